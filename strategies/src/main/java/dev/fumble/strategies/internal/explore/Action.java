package dev.fumble.strategies.internal.explore;

import dev.fumble.core.event.Event;
import dev.fumble.core.screen.Widget;
import dev.fumble.strategies.internal.common.Widgets;
import java.util.List;
import java.util.function.Function;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/**
 * One thing that can be done on the live screen. It may take several events.
 *
 * @param name tells it from the others of its screen
 * @param family shared by actions that are likely to behave alike, such as taps on the rows of one list
 * @param weight how promising it is before anything is known. A tap has 1
 * @param effect what it probably does to the app's settings or stored data
 * @param kind the kind of its event, or {@link #FORM}
 * @param widget what that event acts on
 */
record Action(
        Window window,
        String name,
        String family,
        double weight,
        Effect effect,
        String kind,
        @Nullable Widget widget,
        Function<RandomGenerator, List<Event>> events) {

    static final String BACK = "back";
    static final String FORM = "form";

    enum Effect {
        NONE,
        STORES,
        /** Turns a switch, or picks one of several options. */
        CHOOSES
    }

    /** {@code place} names an activity or one of its dialogs, and {@code title} is what a dialog says at its top. */
    record Window(String place, String title) {}

    /** The same on every screen of an activity or dialog where the same thing can be done. */
    String key() {
        return window.place().concat(name);
    }

    /** The same wherever in the app an action reads like this one. */
    String reading() {
        return window.title().concat(name);
    }

    static String kindOf(Event event) {
        return event.kind().concat(event.arguments().getOrDefault("direction", ""));
    }

    /** Whether an event that someone else chose amounts to this action. {@code target} is what its selector found. */
    boolean isDoneBy(String kindOfEvent, @Nullable Widget target) {
        return kind.equals(kindOfEvent) && (widget == null || Widgets.holds(widget, target));
    }
}
