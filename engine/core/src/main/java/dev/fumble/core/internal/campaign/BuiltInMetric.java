package dev.fumble.core.internal.campaign;

import dev.fumble.core.extension.Metric;
import dev.fumble.core.internal.observe.Situations;
import dev.fumble.core.trace.Step;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;

/** The metrics that every campaign can use. They keep no state. */
public record BuiltInMetric(String name, Function<Step, Collection<String>> items) implements Metric {
    /** The app's activities that were resumed. */
    public static final Metric ACTIVITY =
            new BuiltInMetric("activity", step -> step.observation().activities());

    /** The app's methods that ran. */
    public static final Metric METHOD = new BuiltInMetric("method", Step::methods);

    /** JaCoCo's probes, each of which proves that a stretch of instructions ran. */
    public static final Metric INSTRUCTION = new BuiltInMetric("instruction", BuiltInMetric::probes);

    /** The screens that were shown. */
    public static final Metric SCREEN = new BuiltInMetric("screen", Situations::screen);

    /** Pairs of successive lifecycle, input and background callbacks. */
    public static final Metric CALLBACK = new BuiltInMetric("callback", Situations::callbackPairs);

    /** Which screen has had which disturbance, and which field which class of text. */
    public static final Metric DISTURBANCE = new BuiltInMetric("disturbance", Situations::disturbances);

    public static List<Metric> all() {
        return List.of(ACTIVITY, METHOD, INSTRUCTION, SCREEN, CALLBACK, DISTURBANCE);
    }

    /**
     * Whether a metric only helps the others among {@code chosen}. The last three have thousands of items that cost nothing
     * to reach, so a new one enters the corpus but is no discovery, and their populations run less often.
     */
    public static boolean isMinor(Metric metric, List<Metric> chosen) {
        List<Metric> minor = List.of(SCREEN, CALLBACK, DISTURBANCE);
        return minor.contains(metric) && !minor.containsAll(chosen);
    }

    private static List<String> probes(Step step) {
        int[] probes = step.observation().newProbes();
        List<String> names = new ArrayList<>(probes.length);
        for (int probe : probes) {
            names.add(Integer.toString(probe));
        }
        return names;
    }

    @Override
    public Set<String> covered(Step step) {
        return new HashSet<>(items.apply(step));
    }
}
