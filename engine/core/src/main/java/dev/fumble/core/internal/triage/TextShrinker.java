package dev.fumble.core.internal.triage;

import dev.fumble.core.event.Event;
import dev.fumble.core.internal.device.Events;
import dev.fumble.core.internal.observe.Route;
import dev.fumble.core.screen.Selector;
import java.util.Arrays;
import java.util.Map;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Makes a typed text as plain as it can be while the finding stays, so that what is left of it points at the cause. */
final class TextShrinker {
    /** A word or two of this kind distracts nobody, and is not worth a replay. */
    private static final Pattern PLAIN = Pattern.compile("[A-Za-z0-9 ]{0,16}");

    /** Enough to find one character among a thousand. A text whose length is the cause would take replays without end. */
    private static final int MOST_TRIES = 24;

    private TextShrinker() {}

    /** The route with another text typed at a step. Later steps that name an item by the old text name it by the new. */
    static Route retyped(Route route, int step, String text) {
        Event typing = route.events().get(step);
        // A replay passes over events whose widget has gone, so another may have moved up to this step.
        if (!typing.kind().equals("type")) {
            return route;
        }
        String old = typing.arguments().get("value");
        Route changed = route.with(step, Events.changed(typing, typing.target().orElseThrow(), Map.of("value", text)));
        for (int i = step + 1; i < route.size() && !text.isBlank(); i++) {
            Event later = route.events().get(i);
            Selector target = later.target().orElse(null);
            if (target != null && target.text().equals(old)) {
                changed = changed.with(i, Events.aimedAt(later, target.withText(text)));
            }
        }
        return changed;
    }

    /** {@code shows} is offered ever simpler texts, and says of each whether the finding is still there. */
    static void shrink(String text, Predicate<String> shows) {
        if (PLAIN.matcher(text).matches() || shows.test(text.matches("[-+0-9.,]+") ? "1" : "a")) {
            return;
        }
        int[] best = text.codePoints().toArray();
        int size = best.length / 2;
        int from = 0;
        for (int tries = 0; tries < MOST_TRIES && size > 0; tries++) {
            int[] rest = IntStream.concat(
                            Arrays.stream(best, 0, from),
                            Arrays.stream(best, Math.min(from + size, best.length), best.length))
                    .toArray();
            if (shows.test(new String(rest, 0, rest.length))) {
                best = rest;
                size = Math.min(size, best.length / 2);
            } else {
                from += size;
            }
            if (from >= best.length) {
                size /= 2;
                from = 0;
            }
        }
    }
}
