package dev.fumble.report.internal.record;

import dev.fumble.core.report.Progress;
import dev.fumble.report.internal.results.Exploration;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Coverage over time. Whenever it is full, every second sample goes and the interval doubles. */
final class Timeline {
    private static final int MOST_SAMPLES = 200;

    private final List<Exploration.Sample> samples = new ArrayList<>();
    private long intervalNanos = Duration.ofMillis(500).toNanos();
    private long due = System.nanoTime();

    /** True for one caller in each interval. */
    synchronized boolean claim() {
        long now = System.nanoTime();
        if (now - due < 0) {
            return false;
        }
        due = now + intervalNanos;
        return true;
    }

    synchronized void add(Progress progress) {
        Map<String, Integer> covered = new LinkedHashMap<>();
        progress.coverage().forEach((metric, coverage) -> covered.put(metric, coverage.covered()));
        samples.add(new Exploration.Sample(progress.elapsed().toMillis() / 1000.0, covered));
        if (samples.size() > MOST_SAMPLES) {
            for (int i = samples.size() - 2; i > 0; i -= 2) {
                samples.remove(i);
            }
            intervalNanos *= 2;
        }
    }

    synchronized List<Exploration.Sample> samples() {
        return List.copyOf(samples);
    }
}
