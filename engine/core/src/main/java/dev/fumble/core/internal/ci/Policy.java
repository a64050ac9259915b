package dev.fumble.core.internal.ci;

import dev.fumble.core.internal.observe.Sighting;
import dev.fumble.core.internal.store.FindingRecord;
import dev.fumble.core.report.Progress;
import dev.fumble.core.report.SavedFinding;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/** What fails a build. {@code failOn} is the least sure status that does. */
public record Policy(Baseline baseline, IgnoreList ignored, SavedFinding.Status failOn, Gates gates) {
    /** {@code reached} are the activities that were reached through the app's own screens. */
    public Judgement judge(Progress progress, Collection<String> reached) {
        Set<String> known = new HashSet<>();
        Map<String, String> reasons = new HashMap<>();
        for (SavedFinding finding : progress.findings()) {
            Sighting sighting = ((FindingRecord) finding).sighting();
            if (baseline.has(sighting)) {
                known.add(finding.id());
            }
            ignored.reasonFor(sighting).ifPresent(reason -> reasons.put(finding.id(), reason));
        }
        return new Judgement(
                failOn,
                known,
                reasons,
                gates.missed(reached, progress.coverage()),
                Gates.stuckWarning(progress).stream().toList());
    }
}
