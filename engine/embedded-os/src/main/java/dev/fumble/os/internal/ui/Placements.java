package dev.fumble.os.internal.ui;

import android.view.View;
import dev.fumble.core.screen.Widget;
import dev.fumble.os.internal.wm.AppWindow;
import org.jspecify.annotations.Nullable;

/** The view behind each widget of a screen. Every widget is added and one is asked for, so a map would not pay. */
final class Placements {
    private record Link(
            Widget widget,
            AppWindow window,
            View view,
            @Nullable Link earlier) {}

    private @Nullable Link last;

    void add(Widget widget, AppWindow window, View view) {
        last = new Link(widget, window, view, last);
    }

    @Nullable
    Placement of(Widget widget) {
        for (Link link = last; link != null; link = link.earlier()) {
            if (link.widget().equals(widget)) {
                return new Placement(link.window(), link.view());
            }
        }
        return null;
    }
}
