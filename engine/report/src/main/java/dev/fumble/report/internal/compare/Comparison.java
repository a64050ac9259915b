package dev.fumble.report.internal.compare;

import dev.fumble.core.InputException;
import dev.fumble.report.internal.results.ClassCoverage;
import dev.fumble.report.internal.results.Exploration;
import dev.fumble.report.internal.results.Outline;
import dev.fumble.report.internal.results.Results;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** Which methods, activities and findings each run has, which only it has, and which runs together have most. */
public final class Comparison {
    /** Every combination is tried, and each further run doubles their number. */
    public static final int MOST_RUNS = 16;

    /** What is compared. */
    public enum Kind {
        METHODS,
        ACTIVITIES,
        FINDINGS
    }

    /** Some runs, by their positions, and how many items they have together. */
    public record Combination(List<Integer> runs, int covered) {}

    /** For each item, one bit for each run that has it. */
    private final Map<Kind, SortedMap<String, Integer>> owners = new EnumMap<>(Kind.class);

    private final Map<String, String> titles = new HashMap<>();
    private final Set<String> builds = new HashSet<>();
    private final int runs;

    public Comparison(List<Path> folders) {
        runs = folders.size();
        if (runs < 2 || runs > MOST_RUNS) {
            throw new InputException("Name from 2 to %d output folders, not %d.".formatted(MOST_RUNS, runs));
        }
        List<Results> all = folders.stream().map(Results::read).toList();
        String app = all.get(0).outline().app().packageName();
        for (int run = 0; run < runs; run++) {
            Results results = all.get(run);
            if (!results.outline().app().packageName().equals(app)) {
                throw new InputException("%s is a campaign on %s, and %s is one on %s. Compare runs of one app."
                        .formatted(
                                folders.get(0),
                                app,
                                results.folder(),
                                results.outline().app().packageName()));
            }
            add(run, results);
        }
    }

    private void add(int run, Results results) {
        for (String file : List.of("jacoco.xml", Exploration.FILE)) {
            if (!Files.exists(results.folder().resolve(file))) {
                throw new InputException(
                        "%s holds no %s, which a campaign writes as it ends. Resume it for a moment, and compare again."
                                .formatted(results.folder(), file));
            }
        }
        builds.add(results.outline().app().sha256());
        for (ClassCoverage type : ClassCoverage.read(results.folder())) {
            type.methods().forEach(method -> own(Kind.METHODS, type.name() + "." + method, run));
        }
        results.exploration().reached().forEach(activity -> own(Kind.ACTIVITIES, activity, run));
        for (Outline.Entry finding : results.outline().findings()) {
            if (finding.status().equals("confirmed")) {
                own(Kind.FINDINGS, finding.id(), run);
                titles.putIfAbsent(finding.id(), finding.id() + " " + finding.title());
            }
        }
    }

    private void own(Kind kind, String item, int run) {
        ownersOf(kind).merge(item, 1 << run, (before, added) -> before | added);
    }

    private SortedMap<String, Integer> ownersOf(Kind kind) {
        return owners.computeIfAbsent(kind, key -> new TreeMap<>());
    }

    public boolean isOneBuild() {
        return builds.size() == 1;
    }

    public int total(Kind kind) {
        return ownersOf(kind).size();
    }

    public long count(Kind kind, int run) {
        return ownersOf(kind).values().stream()
                .filter(set -> (set & (1 << run)) != 0)
                .count();
    }

    public List<String> only(Kind kind, int run) {
        return ownersOf(kind).entrySet().stream()
                .filter(item -> item.getValue() == 1 << run)
                .map(item -> titles.getOrDefault(item.getKey(), item.getKey()))
                .toList();
    }

    /** The best single run, the best two and so on, until nothing is left to add. Ties go to the earlier runs. */
    public List<Combination> best(Kind kind) {
        int everyone = (1 << runs) - 1;
        // How many items are had by nobody outside each set of runs. A combination misses those of its complement.
        int[] within = new int[everyone + 1];
        ownersOf(kind).values().forEach(set -> within[set]++);
        for (int run = 0; run < runs; run++) {
            for (int set = 0; set <= everyone; set++) {
                within[set] += (set & (1 << run)) == 0 ? 0 : within[set ^ (1 << run)];
            }
        }
        List<Combination> best = new ArrayList<>();
        int covered = 0;
        while (covered < total(kind)) {
            int size = best.size() + 1;
            int winner = IntStream.rangeClosed(1, everyone)
                    .filter(set -> Integer.bitCount(set) == size)
                    .reduce((first, next) -> within[everyone ^ next] < within[everyone ^ first] ? next : first)
                    .orElseThrow();
            covered = total(kind) - within[everyone ^ winner];
            best.add(new Combination(
                    BitSet.valueOf(new long[] {winner}).stream().boxed().toList(), covered));
        }
        return best;
    }
}
