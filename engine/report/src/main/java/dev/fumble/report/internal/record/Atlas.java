package dev.fumble.report.internal.record;

import dev.fumble.core.event.Event;
import dev.fumble.core.internal.observe.ScreenIdentity;
import dev.fumble.core.internal.text.Texts;
import dev.fumble.core.screen.Screen;
import dev.fumble.report.internal.words.Wording;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Set;
import java.util.function.Supplier;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** The screens that a campaign saw, the steps between them, and the shortest run to each. Safe for several threads. */
final class Atlas {
    /** Bounds the memory. The map shows far fewer. */
    private static final int MOST_SCREENS = 2000;

    private static final int LONGEST_TITLE = 40;

    private final ScreenIdentity identity = new ScreenIdentity();
    private final Map<String, Spot> spots = new LinkedHashMap<>();

    /** One screen. */
    static final class Spot {
        final String activity;
        final Screen.Layer layer;
        final String title;

        final Map<Spot, Exit> exits = new LinkedHashMap<>();

        List<Event> route;
        int visits;

        private Spot(Screen screen, List<Event> route) {
            activity = screen.activity();
            layer = screen.layer();
            title = layer == Screen.Layer.ACTIVITY
                    ? ""
                    : StringUtils.abbreviate(screen.root().label().strip(), LONGEST_TITLE);
            this.route = List.copyOf(route);
        }
    }

    /** The steps from one screen to another. */
    private record Exit(Event first, String label, int steps) {
        /** A batch hides the screens within it, so a way of single steps is better even if it is longer. */
        int cost() {
            return steps == 1 ? 1 : MOST_SCREENS + steps;
        }

        String words() {
            return steps > 1 ? Texts.count(steps, "step") : Wording.PLAIN.step(first, label);
        }
    }

    /** Where a run stands. */
    record Position(Spot spot, Screen screen) {}

    /** A screen on the map, the one before it, and the cost of the way from the launch. */
    record Stop(Spot spot, @Nullable Spot parent, Supplier<String> wording, int cost) {
        /** Few stops come onto the map, so none is put into words before. */
        String way() {
            return wording.get();
        }
    }

    /** Notes that {@code batch}, the end of {@code route}, led to a screen. */
    synchronized @Nullable Position visit(
            @Nullable Position from, List<Event> batch, List<Event> route, Screen screen) {
        identity.learn(from == null ? null : from.screen, batch, screen);
        String id = identity.identify(screen);
        Spot spot = spots.get(id);
        boolean isNew = spot == null;
        if (spot == null) {
            if (spots.size() == MOST_SCREENS) {
                return null;
            }
            spot = new Spot(screen, route);
            spots.put(id, spot);
        } else if (route.size() < spot.route.size()) {
            spot.route = List.copyOf(route);
        }
        spot.visits++;
        if (from != null && !batch.isEmpty() && (isNew || isNavigation(batch))) {
            Exit known = from.spot.exits.get(spot);
            if (known == null || known.steps > batch.size()) {
                String label = batch.size() == 1 ? labelOf(batch.get(0), from.screen) : "";
                from.spot.exits.put(spot, new Exit(batch.get(0), label, batch.size()));
            }
        }
        return new Position(spot, screen);
    }

    /** Back, an intent or a disturbance would make short cuts that say nothing of how the app is laid out. */
    private static boolean isNavigation(List<Event> batch) {
        return batch.size() == 1
                && (batch.get(0).target().isPresent() || batch.get(0).kind().equals("menu"));
    }

    private static String labelOf(Event event, Screen before) {
        return event.target()
                .flatMap(target -> target.find(before))
                .map(widget -> Wording.labelOf(widget, event))
                .orElse("");
    }

    /**
     * About {@code most} screens, each after its parent: the nearest screen of each activity, then the most visited,
     * and those on the way to them.
     */
    synchronized List<Stop> map(int most) {
        Map<Spot, Stop> tree = shortestWays();
        Set<String> activities = new HashSet<>();
        List<Spot> wanted = new ArrayList<>(tree.keySet().stream()
                .filter(spot -> activities.add(spot.activity))
                .toList());
        wanted.addAll(tree.keySet().stream()
                .sorted(Comparator.comparingInt(spot -> -spot.visits))
                .toList());
        Set<Spot> chosen = new HashSet<>();
        for (Spot spot : wanted) {
            Spot next = chosen.size() < most ? spot : null;
            while (next != null && chosen.add(next)) {
                next = Objects.requireNonNull(tree.get(next)).parent();
            }
        }
        return tree.values().stream()
                .filter(stop -> chosen.contains(stop.spot()))
                .toList();
    }

    /** Dijkstra's algorithm, from the launch and then from each screen that it does not lead to. */
    private Map<Spot, Stop> shortestWays() {
        Map<Spot, Stop> tree = new LinkedHashMap<>();
        Queue<Stop> queue = new PriorityQueue<>(Comparator.comparingInt(Stop::cost));
        for (Spot root : spots.values()) {
            int steps = root.route.size();
            queue.add(new Stop(root, null, () -> steps == 0 ? "Open the app" : Texts.count(steps, "step"), 0));
            while (!queue.isEmpty()) {
                Stop stop = queue.remove();
                if (tree.putIfAbsent(stop.spot, stop) == null) {
                    stop.spot.exits.forEach(
                            (to, exit) -> queue.add(new Stop(to, stop.spot, exit::words, stop.cost + exit.cost())));
                }
            }
        }
        return tree;
    }
}
