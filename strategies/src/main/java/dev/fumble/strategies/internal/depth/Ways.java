package dev.fumble.strategies.internal.depth;

import dev.fumble.core.event.Event;
import dev.fumble.core.screen.Screen.Layer;
import dev.fumble.core.trace.Step;
import dev.fumble.strategies.internal.common.Events;
import dev.fumble.strategies.internal.common.Places;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.random.RandomGenerator;

/** Which event leads from which screen to which, and how often each place has been seen. */
final class Ways {
    /** A longer way rarely arrives. */
    private static final int LONGEST = 8;

    private static final int MOST_SCREENS = 300;

    private final Map<String, Map<String, Event>> exits = new HashMap<>();
    private final Map<String, String> placeOfScreen = new HashMap<>();
    private final Map<String, Integer> visits = new HashMap<>();

    void learn(Step step) {
        if (step.screen().isEmpty() || !Places.look(step).isEmpty()) {
            return;
        }
        if (step.screen().orElseThrow().layer() == Layer.ACTIVITY) {
            placeOfScreen.put(step.screenId(), Places.of(step));
            visits.merge(Places.of(step), 1, Integer::sum);
            visits.merge(step.screenId(), 1, Integer::sum);
        }
        Step before = step.previous().orElse(null);
        if (before != null && Events.isOrdinary(step) && !before.screenId().equals(step.screenId())) {
            Map<String, Event> from = exits.computeIfAbsent(before.screenId(), unused -> new LinkedHashMap<>());
            Event event = step.events().get(0);
            if (!event.equals(from.get(step.screenId()))) {
                // Only where an event led the last time counts.
                from.values().remove(event);
                from.put(step.screenId(), event);
            }
        }
    }

    /** The shortest known way to the screen that has been seen least, in a place that is not among {@code passed}. */
    List<Event> toRarest(String start, Set<String> passed, RandomGenerator random) {
        List<Event> best = List.of();
        double bestScore = 0;
        for (Map.Entry<String, List<Event>> end : from(start).entrySet()) {
            List<Event> way = end.getValue();
            String place = placeOfScreen.get(end.getKey());
            if (place != null && !way.isEmpty() && !passed.contains(place)) {
                double score = random.nextDouble()
                        / way.size()
                        / Math.sqrt(visits.getOrDefault(place, 1) + visits.getOrDefault(end.getKey(), 1));
                best = score > bestScore ? way : best;
                bestScore = Math.max(bestScore, score);
            }
        }
        return best;
    }

    Optional<List<Event>> between(String start, String end) {
        return Optional.ofNullable(from(start).get(end));
    }

    /** The shortest way to each screen within reach, the nearest first. */
    private Map<String, List<Event>> from(String start) {
        Map<String, List<Event>> ways = new LinkedHashMap<>(Map.of(start, List.of()));
        Deque<String> queue = new ArrayDeque<>(List.of(start));
        while (!queue.isEmpty() && ways.size() < MOST_SCREENS) {
            String screen = queue.remove();
            List<Event> way = ways.getOrDefault(screen, List.of());
            for (Map.Entry<String, Event> exit :
                    exits.getOrDefault(screen, Map.of()).entrySet()) {
                if (way.size() < LONGEST && !ways.containsKey(exit.getKey())) {
                    ways.put(exit.getKey(), Events.join(way, exit.getValue()));
                    queue.add(exit.getKey());
                }
            }
        }
        return ways;
    }
}
