package dev.fumble.core.internal.device;

import dev.fumble.core.screen.Screen;
import dev.fumble.core.screen.Widget;
import java.util.function.BiConsumer;

/** Makes changed copies of screens, for devices that wrap another. */
public final class Widgets {
    private Widgets() {}

    /** The same tree, after {@code change} has been given each widget and a builder that holds its properties. */
    public static Screen changed(Screen screen, BiConsumer<Widget, Widget.Builder> change) {
        return Screen.of(screen.activity(), screen.layer(), changed(screen.root(), change));
    }

    private static Widget changed(Widget widget, BiConsumer<Widget, Widget.Builder> change) {
        Widget.Builder copy = Widget.builder(widget.type())
                .id(widget.id())
                .text(widget.text())
                .hint(widget.hint())
                .description(widget.description())
                .inputType(widget.inputType())
                .bounds(widget.bounds());
        widget.traits().forEach(trait -> copy.trait(trait, true));
        widget.children().forEach(child -> copy.child(changed(child, change)));
        change.accept(widget, copy);
        return copy.build();
    }
}
