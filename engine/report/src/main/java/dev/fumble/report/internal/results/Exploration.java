package dev.fumble.report.internal.results;

import java.util.List;
import java.util.Map;

/**
 * What a campaign records for its page, beyond {@code report.json}.
 *
 * @param apiLevel 0 if it is not known
 * @param loggedIn whether each run began after a login script
 * @param screens those on the map, each after its parent
 */
public record Exploration(
        int apiLevel,
        boolean loggedIn,
        List<Sample> timeline,
        List<Place> screens,
        List<String> reached,
        List<String> neverReached) {
    public static final String FILE = "exploration.json";

    static final Exploration NONE = new Exploration(0, false, List.of(), List.of(), List.of(), List.of());

    /** How much each metric had covered at one moment. */
    public record Sample(double seconds, Map<String, Integer> covered) {}

    /**
     * A screen on the map.
     *
     * @param title the first text of a dialog or a popup, or empty
     * @param parent the index of the screen from which it is reached soonest, or -1
     * @param way the step from there, in words
     * @param picture its file in {@code screens}, or empty
     */
    public record Place(
            String activity, String layer, String title, int visits, int parent, String way, String picture) {}
}
