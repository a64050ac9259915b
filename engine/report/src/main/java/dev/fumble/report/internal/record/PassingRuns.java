package dev.fumble.report.internal.record;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/** The probes of runs in which nothing failed. When there are too many, an even sample of them is kept. */
final class PassingRuns {
    /** At a million probes each, these take 64 MB. */
    private static final int MOST_RUNS = 512;

    private final List<BitSet> runs = new ArrayList<>();
    private long seen;
    private long stride = 1;

    synchronized void add(BitSet probes) {
        if (seen++ % stride == 0) {
            runs.add(probes);
        }
        if (runs.size() == MOST_RUNS) {
            for (int i = MOST_RUNS - 1; i > 0; i -= 2) {
                runs.remove(i);
            }
            stride *= 2;
        }
    }

    synchronized List<BitSet> all() {
        return List.copyOf(runs);
    }
}
