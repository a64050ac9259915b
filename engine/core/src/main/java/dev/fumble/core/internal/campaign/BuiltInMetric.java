package dev.fumble.core.internal.campaign;

import dev.fumble.core.extension.Metric;
import dev.fumble.core.internal.observe.Situations;
import dev.fumble.core.trace.Step;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The metrics that every campaign can use. They keep no state. */
public record BuiltInMetric(String name, Function<Step, Stream<String>> items) implements Metric {
    /** The app's activities that were resumed. */
    public static final Metric ACTIVITY =
            new BuiltInMetric("activity", step -> step.observation().activities().stream());

    /** The app's methods that ran. */
    public static final Metric METHOD = new BuiltInMetric("method", step -> step.methods().stream());

    /** JaCoCo's probes, each of which proves that a stretch of instructions ran. */
    public static final Metric INSTRUCTION = new BuiltInMetric(
            "instruction", step -> IntStream.of(step.observation().newProbes()).mapToObj(Integer::toString));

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

    @Override
    public Set<String> covered(Step step) {
        return items.apply(step).collect(Collectors.toSet());
    }
}
