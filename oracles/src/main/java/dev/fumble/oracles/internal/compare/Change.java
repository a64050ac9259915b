package dev.fumble.oracles.internal.compare;

import dev.fumble.core.extension.Check;
import dev.fumble.core.screen.Screen;
import dev.fumble.core.screen.Screen.Layer;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A fact about the screen that a treatment changed, and that nothing else explains.
 *
 * @param was null if the screen had no such fact before
 * @param now null if it has none afterwards
 */
record Change(String key, @Nullable String was, @Nullable String now) {
    /** Leaves out what the control changes too, and what comes out differently after each treatment. */
    static List<Change> among(Check.Moments moments, Function<Screen, Map<String, String>> facts) {
        Map<String, String> before = facts.apply(History.screen(moments.before()));
        Map<String, String> control = facts.apply(History.screen(moments.control()));
        Map<String, String> treated = facts.apply(History.screen(moments.treated()));
        Map<String, String> again = facts.apply(History.screen(moments.treatedAgain()));
        return Stream.concat(before.keySet().stream(), treated.keySet().stream())
                .distinct()
                .filter(key -> Objects.equals(before.get(key), control.get(key)))
                .filter(key -> Objects.equals(treated.get(key), again.get(key)))
                .filter(key -> !Objects.equals(before.get(key), treated.get(key)))
                .map(key -> new Change(key, before.get(key), treated.get(key)))
                .toList();
    }

    /** Whether all four moments show one activity. An app may well lock itself or start afresh when it is left. */
    static boolean isWithinOneActivity(Check.Moments moments) {
        String activity = History.screen(moments.before()).activity();
        return screens(moments)
                .allMatch(screen -> screen.activity().equals(activity) && screen.layer() != Layer.FOREIGN);
    }

    static Stream<Screen> screens(Check.Moments moments) {
        return Stream.of(moments.before(), moments.control(), moments.treated(), moments.treatedAgain())
                .map(History::screen);
    }
}
