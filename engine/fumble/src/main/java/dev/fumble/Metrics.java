package dev.fumble;

import dev.fumble.core.extension.Metric;
import dev.fumble.core.internal.campaign.BuiltInMetric;
import dev.fumble.internal.Plugins;
import java.util.List;

/** The metrics that come with Fumble. */
public final class Metrics {
    private Metrics() {}

    /** These metrics, and those on the class path. Plugin jars are reached by {@link Fumble#metricsNamed}. */
    public static List<Metric> all() {
        return Plugins.installedMetrics();
    }

    /** The app's activities that were resumed. */
    public static Metric activity() {
        return BuiltInMetric.ACTIVITY;
    }

    /** The app's methods that ran. */
    public static Metric method() {
        return BuiltInMetric.METHOD;
    }

    /** The app's instructions that ran, as JaCoCo's probes prove it. */
    public static Metric instruction() {
        return BuiltInMetric.INSTRUCTION;
    }

    /** The screens that were shown. */
    public static Metric screen() {
        return BuiltInMetric.SCREEN;
    }

    /** Pairs of successive lifecycle, input and background callbacks. */
    public static Metric callback() {
        return BuiltInMetric.CALLBACK;
    }

    /** Which screen has had which disturbance, and which field which class of text. */
    public static Metric disturbance() {
        return BuiltInMetric.DISTURBANCE;
    }
}
