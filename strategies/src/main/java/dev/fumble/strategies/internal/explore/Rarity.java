package dev.fumble.strategies.internal.explore;

import java.util.ArrayList;
import java.util.List;

/**
 * Whether a place brought something new and few runs have reached it since. Such a place often needs what a run has stored
 * on the way, so the map cannot lead another run there, and what is left untried stays so.
 */
final class Rarity {
    private static final int FEW_RUNS = 3;

    /** Empty for a place that brought nothing new, or that has proved common. */
    private List<Object> visitors = List.of();

    /** Takes the run whose step to the place was the first ever, and found something. */
    void noteDiscovery(Journey journey) {
        visitors = List.of(journey.token());
    }

    void countVisit(Journey journey) {
        if (visitors.isEmpty() || isAChanceFor(journey)) {
            return;
        }
        List<Object> more = new ArrayList<>(visitors);
        more.add(journey.token());
        visitors = more.size() > FEW_RUNS ? List.of() : more;
    }

    /** Whether the place is rare, and this run has shown that it can get there. */
    boolean isAChanceFor(Journey journey) {
        return visitors.contains(journey.token());
    }
}
