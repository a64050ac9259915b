package dev.fumble.core.internal.login;

import dev.fumble.core.screen.Screen;
import dev.fumble.core.screen.Widget;
import dev.fumble.core.screen.Widget.Trait;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * A screen of the login, known again by its controls. Plain texts do not count, and more controls may have come, since
 * an app that has logged its user out often says why.
 */
record Landmark(String activity, Screen.Layer layer, Set<List<String>> controls) {
    static Landmark of(Screen screen) {
        return new Landmark(
                screen.activity(),
                screen.layer(),
                screen.widgets().stream()
                        .filter(widget -> widget.is(Trait.CLICKABLE) || widget.is(Trait.EDITABLE))
                        .map(Landmark::name)
                        .collect(Collectors.toSet()));
    }

    private static List<String> name(Widget control) {
        return List.of(control.type(), control.id().isEmpty() ? control.label() : control.id());
    }

    boolean matches(Screen screen) {
        return activity.equals(screen.activity())
                && layer == screen.layer()
                && !controls.isEmpty()
                && of(screen).controls.containsAll(controls);
    }
}
