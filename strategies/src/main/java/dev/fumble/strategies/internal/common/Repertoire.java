package dev.fumble.strategies.internal.common;

import dev.fumble.core.event.Event;
import dev.fumble.core.extension.Run;
import dev.fumble.core.screen.Screen;
import dev.fumble.core.screen.Screen.Layer;
import dev.fumble.core.screen.Widget;
import dev.fumble.core.trace.Step;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Actions that proved worth repeating under a disturbance, by the place where they can be done. */
public final class Repertoire {
    /** For what is worked out for an act: those of about forty places. */
    public static final int ACTS_WORTH_REMEMBERING = 1000;

    /** The oldest are forgotten, so that looking through a place stays cheap. */
    private static final int MOST_PER_PLACE = 24;

    private static final Set<String> NO_PRESSES = Set.of("type", "scroll", "hold");

    private final Map<String, Deque<Act>> acts = new HashMap<>();
    private int learned;

    /**
     * A press, with the typing that led up to it.
     *
     * @param number tells it from the other acts of its repertoire
     */
    public record Act(String name, List<Event> typing, Event press, int number) {
        /** Types, presses, and goes on before the app has settled. */
        public List<Event> interruptedBy(Event... events) {
            return Events.join(Events.join(typing, press.withoutSettling()), events);
        }
    }

    /** Takes the step's event, if that is a press on a widget of the app. */
    public Optional<Act> add(Step step) {
        Step before = step.previous().orElse(null);
        if (before == null
                || step.events().size() != 1
                || before.screen().orElseThrow().layer() == Layer.FOREIGN) {
            return Optional.empty();
        }
        Event press = step.events().get(0);
        if (press.target().isEmpty() || NO_PRESSES.contains(press.kind())) {
            return Optional.empty();
        }
        List<Event> typing = new ArrayList<>();
        for (Step back = before;
                back.events().size() == 1 && back.events().get(0).kind().equals("type");
                back = back.previous().orElseThrow()) {
            typing.add(0, back.events().get(0));
        }
        Deque<Act> here = acts.computeIfAbsent(Places.of(before), unused -> new ArrayDeque<>());
        Act known = remove(press, here);
        here.addFirst(
                known != null && known.typing().equals(typing)
                        ? known
                        : new Act(press.toString(), typing, press, learned++));
        if (here.size() > MOST_PER_PLACE) {
            here.removeLast();
        }
        return Optional.of(here.getFirst());
    }

    private static @Nullable Act remove(Event press, Deque<Act> from) {
        for (Iterator<Act> acts = from.iterator(); acts.hasNext(); ) {
            Act act = acts.next();
            if (act.press().equals(press)) {
                acts.remove();
                return act;
            }
        }
        return null;
    }

    /** Those that can be done on the live screen, the latest first. */
    public List<Act> available(Run run) {
        Screen screen = Places.screen(run);
        Deque<Act> here = acts.get(Places.of(run.lastStep()));
        if (here == null) {
            return List.of();
        }
        List<Act> available = new ArrayList<>();
        for (Act act : here) {
            Widget target = act.press().target().orElseThrow().find(screen).orElse(null);
            if (target != null && Widgets.isUsable(target)) {
                available.add(act);
            }
        }
        return available;
    }
}
