package dev.fumble.core.internal.triage;

import dev.fumble.core.event.Event;
import dev.fumble.core.internal.observe.Route;
import dev.fumble.core.internal.observe.ScreenIdentity;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Set;

/** Finds the shortest way through a stretch of a route, by leaping ahead to events that could come at once. */
final class DirectWays {
    /** These lead to the same screen wherever they come. */
    private static final Set<String> ENTRANCES = Set.of("intent", "restart");

    // A leap costs less than any event, and more the likelier it is to fail.
    private static final int EVENT = 100;
    private static final int TO_THE_SAME_SCREEN = 0;
    private static final int TO_A_LIKE_SCREEN = 30;
    private static final int TO_THE_SAME_EVENT = 60;
    private static final int NO_LEAP = -1;

    private final Route route;
    private final List<String> shapes;

    private DirectWays(Route route) {
        this.route = route;
        shapes = route.screens().stream().map(ScreenIdentity::shapeOf).toList();
    }

    /** The route with only those events from {@code from} up to {@code to} that lead to the one at {@code to}. */
    static Route through(Route route, int from, int to) {
        DirectWays ways = new DirectWays(route);
        BitSet kept = ways.shortest(from, to);
        kept.set(0, from);
        kept.set(to, route.size());
        ways.addTyping(kept);
        List<Event> events = new ArrayList<>();
        List<String> screens = new ArrayList<>();
        kept.stream().forEach(i -> {
            events.add(route.events().get(i));
            screens.add(route.screens().get(i));
        });
        screens.add(route.screens().get(route.size()));
        return new Route(events, screens);
    }

    /** A place is reached by performing the event before it, so that no leap follows another. */
    private BitSet shortest(int start, int end) {
        int[] costs = new int[end + 2];
        int[] origins = new int[end + 2];
        Arrays.fill(costs, start + 1, costs.length, Integer.MAX_VALUE);
        for (int from = start; from <= end; from++) {
            for (int to = from; to <= end; to++) {
                int leap = leap(from, to);
                if (leap != NO_LEAP && costs[from] + leap + EVENT < costs[to + 1]) {
                    costs[to + 1] = costs[from] + leap + EVENT;
                    origins[to + 1] = from;
                }
            }
        }
        BitSet way = new BitSet();
        for (int place = end + 1; place > start; place = origins[place]) {
            way.set(place - 1);
        }
        return way;
    }

    private int leap(int from, int to) {
        if (from == to || route.isLoop(from, to)) {
            return TO_THE_SAME_SCREEN;
        }
        if (shapes.get(from).isEmpty() || shapes.get(to).isEmpty()) {
            return NO_LEAP;
        }
        Event event = route.events().get(to);
        if (shapes.get(from).equals(shapes.get(to)) || ENTRANCES.contains(event.kind())) {
            return TO_A_LIKE_SCREEN;
        }
        // Its widget is on both screens, as a drawer is.
        boolean sameWidget =
                event.target().isPresent() && event.equals(route.events().get(from));
        return sameWidget ? TO_THE_SAME_EVENT : NO_LEAP;
    }

    /** Filling in a form seems to lead nowhere, but its button does something else without it. */
    private void addTyping(BitSet kept) {
        for (int i = route.size() - 1; i > 0; i--) {
            boolean afterTyping = route.events().get(i - 1).kind().equals("type");
            if (kept.get(i) && afterTyping && shapes.get(i - 1).equals(shapes.get(i))) {
                kept.set(i - 1);
            }
        }
    }
}
