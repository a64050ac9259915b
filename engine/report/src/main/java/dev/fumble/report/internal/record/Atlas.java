package dev.fumble.report.internal.record;

import dev.fumble.core.event.Event;
import dev.fumble.core.internal.observe.ScreenIdentity;
import dev.fumble.core.internal.text.Texts;
import dev.fumble.core.screen.Screen;
import dev.fumble.report.internal.words.Wording;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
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

        /** The step, in words, to each screen that this one leads to. */
        final Map<Spot, String> exits = new LinkedHashMap<>();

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

    /** Where a run stands. */
    record Position(Spot spot, Screen screen) {}

    /** A screen on the map, and the one before it. */
    record Stop(Spot spot, @Nullable Spot parent, String way) {}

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
        if (from != null && !batch.isEmpty() && !from.spot.exits.containsKey(spot) && (isNew || isNavigation(batch))) {
            from.spot.exits.put(spot, describe(batch, from.screen));
        }
        return new Position(spot, screen);
    }

    /** Back, an intent or a disturbance would make short cuts that say nothing of how the app is laid out. */
    private static boolean isNavigation(List<Event> batch) {
        return batch.size() == 1
                && (batch.get(0).target().isPresent() || batch.get(0).kind().equals("menu"));
    }

    private static String describe(List<Event> batch, Screen before) {
        if (batch.size() > 1) {
            return Texts.count(batch.size(), "step");
        }
        Event event = batch.get(0);
        return Wording.PLAIN.step(
                event,
                event.target()
                        .flatMap(target -> target.find(before))
                        .map(widget -> Wording.labelOf(widget, event))
                        .orElse(""));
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

    private Map<Spot, Stop> shortestWays() {
        Map<Spot, Stop> tree = new LinkedHashMap<>();
        Deque<Spot> queue = new ArrayDeque<>();
        for (Spot root : spots.values()) {
            if (tree.putIfAbsent(
                            root,
                            new Stop(
                                    root,
                                    null,
                                    root.route.isEmpty() ? "Open the app" : Texts.count(root.route.size(), "step")))
                    == null) {
                queue.add(root);
            }
            while (!queue.isEmpty()) {
                Spot from = queue.remove();
                from.exits.forEach((to, way) -> {
                    if (tree.putIfAbsent(to, new Stop(to, from, way)) == null) {
                        queue.add(to);
                    }
                });
            }
        }
        return tree;
    }
}
