package dev.fumble.core.internal.triage;

import dev.fumble.core.event.Event;
import dev.fumble.core.internal.device.Events;
import dev.fumble.core.internal.device.Seat;
import dev.fumble.core.internal.observe.ScreenIdentity;
import dev.fumble.core.screen.Screen;
import dev.fumble.core.screen.Selector;
import dev.fumble.core.screen.Widget;
import dev.fumble.core.trace.Step;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/**
 * Finds a widget again whose words have changed, by where it stood. Otherwise no step could be taken out that later ones
 * depend on only for their names, such as a change of language. Safe for several threads.
 */
final class Counterparts {
    /** Names hold the app's texts, so their number needs a bound. The next replay teaches what is needed again. */
    private static final int MOST_NAMES = 10_000;

    private final Map<Name, Seat> seats = new HashMap<>();

    /** A selector on the screens of one shape. */
    private record Name(String shape, Selector selector) {}

    /** The event, aimed at what stands in its widget's place if that widget is not on the step's screen. */
    synchronized Event adapt(Event event, Step now) {
        Selector target = event.target().orElse(null);
        Screen screen = now.screen().orElse(null);
        if (target == null
                || screen == null
                || (target.text().isEmpty() && target.description().isEmpty())) {
            return event;
        }
        Name name = new Name(ScreenIdentity.shapeOf(now.screenId()), target);
        Widget found = target.find(screen).orElse(null);
        if (found != null) {
            remember(name, found, screen);
            return event;
        }
        return Optional.ofNullable(seats.get(name))
                .flatMap(seat -> seat.occupant(screen))
                .map(widget -> Events.aimedAt(event, screen.selectorOf(widget)))
                .orElse(event);
    }

    private void remember(Name name, Widget widget, Screen screen) {
        if (seats.size() >= MOST_NAMES) {
            seats.clear();
        }
        seats.put(name, Seat.of(widget, screen));
    }
}
