package dev.fumble.core.internal.search;

import dev.fumble.core.extension.Metric;
import dev.fumble.core.extension.Strategy;
import dev.fumble.core.report.Earning;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What each strategy and each metric's population spent and found. Safe for several threads. */
public final class Earnings {
    private final Map<String, Counters> strategies = new LinkedHashMap<>();
    private final Map<String, Counters> metrics = new LinkedHashMap<>();
    private final Map<String, Integer> runs = new HashMap<>();

    private static final class Counters {
        long events;
        int discoveries;
        int findings;
    }

    public Earnings(List<Strategy> chosenStrategies, List<Metric> chosenMetrics) {
        chosenStrategies.forEach(one -> strategies.put(one.name(), new Counters()));
        chosenMetrics.forEach(one -> metrics.put(one.name(), new Counters()));
    }

    synchronized void countRun(String metric) {
        runs.merge(metric, 1, Integer::sum);
    }

    /** A name that is not known, as for a replayed prefix, earns nothing. */
    synchronized void count(String strategy, String metric, int events, boolean discovered, int findings) {
        add(strategies.get(strategy), events, discovered, findings);
        add(metrics.get(metric), events, discovered, findings);
    }

    private static void add(@Nullable Counters to, int events, boolean discovered, int findings) {
        if (to != null) {
            to.events += events;
            to.discoveries += discovered ? 1 : 0;
            to.findings += findings;
        }
    }

    /** What one strategy or metric has earned so far. */
    public record Account(String name, long events, int discoveries, int findings) implements Earning {}

    /** The accounts at one moment. */
    public record Statement(List<Earning> strategies, List<Earning> metrics, Map<String, Integer> runsByMetric) {
        public static final Statement EMPTY = new Statement(List.of(), List.of(), Map.of());
    }

    public synchronized Statement statement() {
        return new Statement(accounts(strategies), accounts(metrics), Map.copyOf(runs));
    }

    private static List<Earning> accounts(Map<String, Counters> byName) {
        List<Earning> accounts = new ArrayList<>();
        byName.forEach((name, sum) -> accounts.add(new Account(name, sum.events, sum.discoveries, sum.findings)));
        return List.copyOf(accounts);
    }
}
