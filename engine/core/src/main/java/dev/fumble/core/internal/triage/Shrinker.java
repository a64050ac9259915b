package dev.fumble.core.internal.triage;

import dev.fumble.core.event.Event;
import dev.fumble.core.internal.observe.Route;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.BooleanSupplier;

/** Takes events out of a route, and simplifies what it types, for as long as it still shows its finding. */
final class Shrinker {
    /** Up to this length every run of neighbouring events is tried, which catches a detour and its way back. */
    private static final int SHORT_ROUTE = 16;

    /** Replays candidates. */
    interface Judge {
        /** After how many of its events a candidate shows the finding, or nothing if it does not. */
        OptionalInt showsAfter(Route candidate);
    }

    private final Judge judge;
    private final BooleanSupplier mayGoOn;
    private final Set<List<Event>> rejected = new HashSet<>();
    private Route best;

    private Shrinker(Route route, Judge judge, BooleanSupplier mayGoOn) {
        this.best = route;
        this.judge = judge;
        this.mayGoOn = mayGoOn;
    }

    static Route shrink(Route route, Judge judge, BooleanSupplier mayGoOn) {
        Shrinker shrinker = new Shrinker(route, judge, mayGoOn);
        shrinker.takeShortcut();
        // Shrinking a route that does not replay would spend the whole budget on misses.
        if (shrinker.best.size() == route.size()
                && !(mayGoOn.getAsBoolean() && judge.showsAfter(route).isPresent())) {
            return route;
        }
        shrinker.removeAllThatCanGo();
        Route withOwnTexts = shrinker.best;
        shrinker.simplifyPresses();
        shrinker.simplifyTexts();
        if (!shrinker.best.equals(withOwnTexts)) {
            shrinker.removeAllThatCanGo();
        }
        return shrinker.best;
    }

    /** Ends with a round in which no single event could go, unless the budget ends first. */
    private void removeAllThatCanGo() {
        int before;
        do {
            before = best.size();
            removeLoops();
            removeChunks();
        } while (best.size() < before);
    }

    /** A step that says more than the bug needs sends its reader after a race that is not there. */
    private void simplifyPresses() {
        for (int i = 0; i < best.size(); i++) {
            Event event = best.events().get(i);
            boolean tap = event.kind().equals("tap") || event.kind().equals("doubleTap");
            Event plain = tap
                    ? Event.tap(event.target().orElseThrow())
                    : Event.of(event.kind(), event.target().orElse(null), event.arguments());
            if (!plain.equals(event)) {
                List<Event> events = new ArrayList<>(best.events());
                events.set(i, plain);
                tryInstead(new Route(events, best.screens()));
            }
        }
    }

    private void simplifyTexts() {
        for (int i = 0; i < best.size(); i++) {
            int step = i;
            Event event = best.events().get(step);
            if (event.kind().equals("type")) {
                TextShrinker.shrink(
                        event.arguments().getOrDefault("value", ""),
                        text -> step < best.size() && tryTyping(step, event, text));
            }
        }
    }

    private boolean tryTyping(int step, Event original, String text) {
        Event typing = Event.type(original.target().orElseThrow(), text);
        List<Event> events = new ArrayList<>(best.events());
        events.set(step, original.settles() ? typing : typing.withoutSettling());
        return tryInstead(new Route(events, best.screens()));
    }

    /**
     * Most bugs need only the way to their screen and the last few events. Trying that first, with ever more of the last
     * events, costs a few short replays where removing chunks costs many long ones.
     */
    private void takeShortcut() {
        for (int kept = 1; kept < best.size() / 2; kept *= 2) {
            if (tryInstead(withoutLoopsBefore(best.size() - kept))) {
                return;
            }
        }
    }

    private Route withoutLoopsBefore(int end) {
        Route route = best;
        int last = end;
        for (int from = 0; from < last; from++) {
            String screen = route.screens().get(from);
            int to = screen.isEmpty()
                    ? from
                    : route.screens().subList(0, last + 1).lastIndexOf(screen);
            route = route.without(from, to);
            last -= to - from;
        }
        return route;
    }

    /** Events that lead from a screen back to it can go without losing the way, so they are tried first. */
    private void removeLoops() {
        for (int longest = best.size(); longest >= 1; longest /= 2) {
            int from = 0;
            while (from < best.size()) {
                int to = loopEnd(from, longest);
                if (to - from <= longest / 2) {
                    from++;
                } else if (!tryWithout(from, to)) {
                    from = to;
                }
            }
        }
    }

    private int loopEnd(int from, int longest) {
        String screen = best.screens().get(from);
        int to = Math.min(from + longest, best.size() - 1);
        while (to > from && (screen.isEmpty() || !screen.equals(best.screens().get(to)))) {
            to--;
        }
        return to;
    }

    private void removeChunks() {
        int size = Math.max(1, best.size() / 2);
        while (size >= 1) {
            int from = 0;
            while (from + size <= best.size()) {
                if (!tryWithout(from, from + size)) {
                    from += best.size() <= SHORT_ROUTE ? 1 : size;
                }
            }
            size = best.size() <= SHORT_ROUTE ? Math.min(size - 1, best.size()) : size / 2;
        }
    }

    private boolean tryWithout(int from, int to) {
        return tryInstead(best.without(from, to));
    }

    private boolean tryInstead(Route candidate) {
        if (candidate.events().equals(best.events())
                || !mayGoOn.getAsBoolean()
                || rejected.contains(candidate.events())) {
            return false;
        }
        OptionalInt length = judge.showsAfter(candidate);
        if (length.isEmpty()) {
            rejected.add(candidate.events());
            return false;
        }
        best = candidate.first(length.getAsInt());
        return true;
    }
}
