package dev.fumble.strategies.internal.explore;

import dev.fumble.core.event.Event;
import dev.fumble.core.screen.Screen;
import dev.fumble.core.screen.Widget;
import dev.fumble.core.screen.Widget.Trait;
import java.util.List;
import java.util.Map;

/** Swipes from the side of a widget, which reach what no tap does. */
record EdgeSwipes(Screen screen, Action.Window window) {
    List<Action> on(Widget widget, boolean inList) {
        if (widget.type().endsWith("DrawerLayout") && widget.children().size() == 1) {
            // Some apps have no button for their drawer. Each activity may fill it differently, so it has no lookalike.
            return List.of(swipe(widget, "right", " drawer of " + window.place(), " drawer", 1));
        }
        if (inList || !isCanvas(widget)) {
            return List.of();
        }
        // The handles of a range or a frame rest at its sides, and a touch anywhere else does nothing.
        String family = " swipe " + widget.id();
        return List.of(
                swipe(widget, "right", family + " right", family, Actions.TOUCH),
                swipe(widget, "left", family + " left", family, Actions.TOUCH));
    }

    /** A view that is none of Android's widgets, and reads touches itself. */
    private static boolean isCanvas(Widget widget) {
        return widget.is(Trait.TOUCHABLE) && widget.type().equals("android.view.View");
    }

    private Action swipe(Widget widget, String way, String name, String family, double weight) {
        return new Action(
                window,
                name,
                window.place() + family,
                weight,
                Action.Effect.NONE,
                "swipe" + way,
                widget,
                random -> List.of(
                        Event.of("swipe", screen.selectorOf(widget), Map.of("direction", way, "from", "edge"))));
    }
}
