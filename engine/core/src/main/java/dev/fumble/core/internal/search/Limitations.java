package dev.fumble.core.internal.search;

import dev.fumble.core.device.Ending;
import dev.fumble.core.device.Failure;
import dev.fumble.core.device.Limitation;
import dev.fumble.core.device.Observation;
import dev.fumble.core.internal.observe.Endings;
import dev.fumble.core.report.LimitationCount;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Counts limitations by title. Safe for several threads. */
public final class Limitations {
    /** Titles may hold text from the app, so their number needs a bound. */
    private static final int MOST_TITLES = 200;

    private final Map<String, Count> counts = new LinkedHashMap<>();

    private record Count(String title, int count, int runsEnded, String remedy, String example)
            implements LimitationCount {}

    /** {@code explained} says that an oracle has made a finding of how it ended. */
    public synchronized void add(Observation observation, boolean explained) {
        Limitation cause = Endings.cause(observation).orElse(null);
        for (Limitation limitation : observation.limitations()) {
            add(limitation, limitation.equals(cause));
        }
        if (observation.ending() == Ending.APP_HUNG && !explained) {
            add(
                    new Limitation(
                            "The app stopped responding",
                            "A hang is a finding only under the oracle anr, and once the app has started. Read the stack.",
                            observation.failure().map(Failure::stack).orElse("")),
                    true);
        }
    }

    private void add(Limitation limitation, boolean endedRun) {
        boolean room = counts.size() < MOST_TITLES || counts.containsKey(limitation.title());
        String title = room ? limitation.title() : "Other limitations";
        counts.merge(
                title,
                new Count(title, 1, endedRun ? 1 : 0, limitation.remedy(), limitation.detail()),
                (old, one) -> new Count(
                        title, old.count() + 1, old.runsEnded() + one.runsEnded(), old.remedy(), old.example()));
    }

    /** Those that ended the most runs come first. */
    public synchronized List<LimitationCount> all() {
        List<LimitationCount> all = new ArrayList<>(counts.values());
        all.sort(Comparator.comparingInt(LimitationCount::runsEnded)
                .thenComparingInt(LimitationCount::count)
                .reversed());
        return List.copyOf(all);
    }
}
