package dev.fumble.strategies.internal.common;

import dev.fumble.core.event.Event;
import dev.fumble.core.screen.Screen;
import dev.fumble.core.screen.Widget;
import dev.fumble.core.screen.Widget.Trait;
import java.util.ArrayList;
import java.util.List;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the widgets of a screen that a user can act on. */
public final class Widgets {
    /** An editor takes more than one of these. */
    private static final int PARTS_OF_A_SCREEN = 4;

    private Widgets() {}

    public static boolean isUsable(Widget widget) {
        return !widget.is(Trait.DISABLED) && !widget.is(Trait.COVERED);
    }

    public static List<Widget> with(Screen screen, Trait trait) {
        List<Widget> all = screen.widgetsWith(trait);
        for (int i = 0; i < all.size(); i++) {
            if (!isUsable(all.get(i))) {
                return usable(all);
            }
        }
        return all;
    }

    private static List<Widget> usable(List<Widget> widgets) {
        List<Widget> usable = new ArrayList<>();
        for (Widget widget : widgets) {
            if (isUsable(widget)) {
                usable.add(widget);
            }
        }
        return usable;
    }

    /** What can be tapped, apart from fields and the rows of lists. */
    public static List<Widget> buttons(Screen screen) {
        List<Widget> buttons = new ArrayList<>();
        collectButtons(screen.root(), buttons);
        return buttons;
    }

    /** Those inside a row, or for a list also its rows that take a tap. */
    public static List<Widget> buttonsIn(Widget holder) {
        List<Widget> buttons = new ArrayList<>();
        holder.children().forEach(part -> collectButtons(part, buttons));
        return buttons;
    }

    private static void collectButtons(Widget widget, List<Widget> into) {
        if (widget.is(Trait.CLICKABLE) && !widget.is(Trait.EDITABLE) && isUsable(widget)) {
            into.add(widget);
        }
        if (!widget.is(Trait.LIST)) {
            for (Widget child : widget.children()) {
                collectButtons(child, into);
            }
        }
    }

    /** Whether a field is for writing in. Any field may take several lines, but those of a form are not tall. */
    public static boolean isEditor(Screen screen, Widget field) {
        return field.is(Trait.EDITABLE)
                && Words.hasLines(field)
                && field.bounds().height() * PARTS_OF_A_SCREEN
                        > screen.root().bounds().height();
    }

    public static List<Widget> rows(Widget list) {
        return usable(list.children());
    }

    /** A widget and all that it holds. */
    public static Stream<Widget> within(Widget widget) {
        return Stream.concat(Stream.of(widget), widget.children().stream().flatMap(Widgets::within));
    }

    /** Whether a widget is another, or has it somewhere inside. */
    public static boolean holds(Widget outer, @Nullable Widget inner) {
        for (Widget child : outer.children()) {
            if (holds(child, inner)) {
                return true;
            }
        }
        return outer.equals(inner);
    }

    /** Whether it or something inside it has a trait. */
    public static boolean holdsAny(Widget outer, Trait trait) {
        for (Widget child : outer.children()) {
            if (holdsAny(child, trait)) {
                return true;
            }
        }
        return outer.is(trait);
    }

    /** Types proper text into every empty field but one. */
    public static List<Event> fillOthers(Screen screen, @Nullable Widget spared, RandomGenerator random) {
        return with(screen, Trait.EDITABLE).stream()
                .filter(field -> !field.equals(spared) && field.text().isEmpty())
                .map(field -> Event.type(screen.selectorOf(field), Words.fitting(field, random)))
                .toList();
    }

    /** The buttons that probably send a form: those that say so, or else any that do not say the opposite. */
    public static List<Widget> senders(Screen screen) {
        List<Widget> all = buttons(screen).stream()
                .filter(button -> !button.is(Trait.CHECKABLE) && !Labels.dismisses(button))
                .toList();
        return all.stream().anyMatch(Labels::confirms)
                ? all.stream().filter(Labels::confirms).toList()
                : all;
    }
}
