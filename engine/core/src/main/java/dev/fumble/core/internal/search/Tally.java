package dev.fumble.core.internal.search;

import dev.fumble.core.app.AppModel;
import dev.fumble.core.internal.coverage.CoverageMap;
import dev.fumble.core.report.Coverage;
import java.util.BitSet;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import java.util.TreeSet;

/** The coverage that every report gives, whichever metrics guide the search. Not safe for several threads. */
final class Tally {
    private final CoverageMap map;
    private final Set<String> ownActivities;
    private final Set<String> activities = new TreeSet<>();
    private final Set<String> byIntent = new TreeSet<>();
    private final BitSet probes = new BitSet();
    private final BitSet methods = new BitSet();

    /** Empty once a probe is new. Progress is asked for several times a second, and counting reads every probe. */
    private OptionalInt instructions = OptionalInt.empty();

    Tally(AppModel app, CoverageMap map) {
        this.map = map;
        this.ownActivities = new HashSet<>(app.activities());
    }

    /** An activity that an intent of ours has started in this run does not count as reached. */
    void add(int[] fired, List<String> resumed, Set<String> intentTargets) {
        for (int probe : fired) {
            if (probes.get(probe)) {
                continue;
            }
            probes.set(probe);
            instructions = OptionalInt.empty();
            int method = map.methodOf(probe);
            if (method >= 0) {
                methods.set(method);
            }
        }
        for (String name : resumed) {
            if (ownActivities.contains(name)) {
                (intentTargets.contains(name) ? byIntent : activities).add(name);
            }
        }
    }

    List<String> onlyByIntent() {
        return byIntent.stream().filter(name -> !activities.contains(name)).toList();
    }

    BitSet probes() {
        return (BitSet) probes.clone();
    }

    List<String> activities() {
        return List.copyOf(activities);
    }

    Map<String, Coverage> coverage() {
        Map<String, Coverage> coverage = new LinkedHashMap<>();
        coverage.put("activity", new Coverage(activities.size(), OptionalInt.of(ownActivities.size())));
        coverage.put("method", new Coverage(methods.cardinality(), OptionalInt.of(map.methodCount())));
        if (instructions.isEmpty()) {
            instructions = OptionalInt.of(map.coveredInstructions(probes));
        }
        coverage.put("instruction", new Coverage(instructions.getAsInt(), OptionalInt.of(map.instructionCount())));
        return coverage;
    }
}
