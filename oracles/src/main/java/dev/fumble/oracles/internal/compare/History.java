package dev.fumble.oracles.internal.compare;

import dev.fumble.core.event.Event;
import dev.fumble.core.screen.Screen;
import dev.fumble.core.screen.Screen.Layer;
import dev.fumble.core.screen.Selector;
import dev.fumble.core.screen.Widget;
import dev.fumble.core.trace.Step;
import java.util.LinkedHashSet;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** What a run did and saw before a step. */
final class History {
    private History() {}

    static Screen screen(Step step) {
        return step.screen().orElseThrow();
    }

    /** The step and those before it, the latest first. */
    static Stream<Step> back(Step step) {
        return Stream.iterate(Optional.of(step), Optional::isPresent, later -> later.flatMap(Step::previous))
                .map(Optional::orElseThrow);
    }

    /** The screens on which the activity of a step stood alone, from that step back. */
    static Stream<Screen> viewsOf(String activity, Step step) {
        return back(step)
                .flatMap(one -> one.screen().stream())
                .filter(screen ->
                        screen.layer() == Layer.ACTIVITY && screen.activity().equals(activity));
    }

    static Set<String> typed(Step step) {
        Set<String> typed = new LinkedHashSet<>();
        for (Step one = step; one != null; one = one.previous().orElse(null)) {
            for (Event event : one.events()) {
                if (event.kind().equals("type")) {
                    typed.add(event.arguments().getOrDefault("value", ""));
                }
            }
        }
        typed.removeIf(String::isBlank);
        return typed;
    }

    /** The widget that the last event of a step acted on. */
    static Optional<Widget> touched(Step step) {
        Selector target =
                step.events().size() == 1 ? step.events().get(0).target().orElse(null) : null;
        Screen before = step.previous().flatMap(Step::screen).orElse(null);
        return target == null || before == null ? Optional.empty() : target.find(before);
    }
}
