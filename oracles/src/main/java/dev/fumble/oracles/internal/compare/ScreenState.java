package dev.fumble.oracles.internal.compare;

import dev.fumble.core.screen.Screen;
import dev.fumble.core.screen.Screen.Layer;
import dev.fumble.core.screen.Selector;
import dev.fumble.core.screen.Widget;
import dev.fumble.core.screen.Widget.Trait;
import java.util.LinkedHashMap;
import java.util.Map;

/** The state that a user puts on a screen. */
final class ScreenState {
    private static final Selector SELECTION_BAR = Selector.id("action_mode_bar");

    private ScreenState() {}

    /**
     * The text of each field. Passwords are left out, because apps clear them on purpose. So are the hidden fields of number
     * pickers, which share an id, so that Android restores one's text into all.
     */
    static Map<String, String> fields(Screen screen) {
        Map<String, String> texts = new LinkedHashMap<>();
        if (screen.widgetsWith(Trait.EDITABLE).isEmpty()) {
            return texts;
        }
        Names.of(
                        screen,
                        true,
                        widget -> widget.is(Trait.EDITABLE)
                                && !widget.is(Trait.PASSWORD)
                                && !widget.id().equals("numberpicker_input"))
                .forEach((name, field) -> texts.put(name, field.text()));
        return texts;
    }

    /** What is ticked, what each drop-down list shows, and whether items are being selected. */
    static Map<String, String> selections(Screen screen) {
        Map<String, String> chosen = new LinkedHashMap<>();
        boolean selecting = SELECTION_BAR.find(screen).isPresent();
        chosen.put("the selection bar", selecting ? "shown" : "hidden");
        Names.of(
                        screen,
                        true,
                        widget -> !widget.is(Trait.COVERED)
                                && (widget.is(Trait.CHECKABLE) || isSpinner(widget) || isTab(widget)))
                .forEach((name, widget) -> chosen.put(name, state(widget)));
        return chosen;
    }

    /** Android itself shows some menus and its search bar as dialogs, and closes them when the phone is turned. */
    static boolean isAndroidsOwn(Screen screen) {
        return screen.layer() == Layer.DIALOG
                && screen.widgets().stream()
                        .anyMatch(widget -> widget.id().equals("expanded_menu")
                                || (widget.id().equals("search_bar") && holdsId(widget, "search_view"))
                                || (widget.id().equals("select_dialog_listview") && holdsId(widget, "title")));
    }

    private static String state(Widget widget) {
        if (isSpinner(widget)) {
            return Names.quote(Names.timeless(widget.label()));
        }
        if (isTab(widget)) {
            return widget.is(Trait.SELECTED) ? "selected" : "unselected";
        }
        return widget.is(Trait.CHECKED) ? "ticked" : "unticked";
    }

    private static boolean isSpinner(Widget widget) {
        return widget.type().endsWith("Spinner");
    }

    private static boolean isTab(Widget widget) {
        return widget.type().endsWith("$Tab");
    }

    private static boolean holdsId(Widget widget, String id) {
        return widget.id().equals(id) || widget.children().stream().anyMatch(child -> holdsId(child, id));
    }
}
