package dev.fumble.core.internal.avoid;

import dev.fumble.core.screen.Bounds;
import dev.fumble.core.screen.Screen;
import dev.fumble.core.screen.Widget;
import dev.fumble.core.screen.Widget.Trait;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Which widgets of one screen a finger must keep off. */
final class Fence {
    /** What would react: each avoided widget or, if that is only a label, the button or row that it labels. */
    private final List<Widget> controls = new ArrayList<>();

    /** The controls and all that is inside them. */
    private final Set<Widget> inside = new HashSet<>();

    /** What holds a control, and what passes its touches on to a holder that takes them. */
    private final Set<Widget> around = new HashSet<>();

    private final Avoided avoided;

    Fence(Screen screen, Avoided avoided) {
        this.avoided = avoided;
        if (avoided.includesActivity(screen.activity())) {
            enclose(screen.root());
        } else {
            search(screen.root(), new ArrayDeque<>());
        }
    }

    private void search(Widget widget, Deque<Widget> holders) {
        if (avoided.includes(widget)) {
            enclose(Stream.concat(Stream.of(widget), holders.stream())
                    .takeWhile(one -> one.equals(widget) || !scrolls(one))
                    .filter(Fence::takesPress)
                    .findFirst()
                    .orElse(widget));
            around.addAll(holders);
            holders.stream()
                    .takeWhile(holder -> !scrolls(holder))
                    .filter(Fence::takesPress)
                    .forEach(this::addPassiveChildren);
        }
        holders.push(widget);
        widget.children().forEach(child -> search(child, holders));
        holders.pop();
    }

    private void enclose(Widget control) {
        controls.add(control);
        addAll(control);
    }

    private void addAll(Widget widget) {
        inside.add(widget);
        widget.children().forEach(this::addAll);
    }

    private void addPassiveChildren(Widget holder) {
        for (Widget child : holder.children()) {
            if (!takesPress(child) && !scrolls(child)) {
                around.add(child);
                addPassiveChildren(child);
            }
        }
    }

    boolean isEmpty() {
        return controls.isEmpty();
    }

    /** Whether a finger that comes down anywhere on this widget could set off one that is avoided. */
    boolean barsTouching(Widget widget) {
        return inside.contains(widget)
                || around.contains(widget)
                || controls.stream()
                        .anyMatch(control -> overlap(control.bounds(), widget.bounds()) && !liesOver(widget, control));
    }

    /** A list takes a drag from its rows once it moves, but not from a slider, and not in a way that it cannot go. */
    boolean barsScrolling(Widget widget, String direction) {
        Trait way = switch (direction) {
            case "up" -> Trait.SCROLLS_UP;
            case "left" -> Trait.SCROLLS_LEFT;
            case "right" -> Trait.SCROLLS_RIGHT;
            default -> Trait.SCROLLS_DOWN;
        };
        boolean safe = widget.is(way)
                && !inside.contains(widget)
                && inside.stream().noneMatch(one -> one.is(Trait.TOUCHABLE) && overlap(one.bounds(), widget.bounds()));
        return !safe && barsTouching(widget);
    }

    /** Whether strategies should take it for disabled. A list that holds an avoided row can still be scrolled. */
    boolean disables(Widget widget) {
        return inside.contains(widget) || (!scrolls(widget) && takesPress(widget) && barsTouching(widget));
    }

    private static boolean liesOver(Widget widget, Widget control) {
        return control.is(Trait.COVERED) && !widget.is(Trait.COVERED) && takesPress(widget);
    }

    private static boolean takesPress(Widget widget) {
        return Stream.of(Trait.CLICKABLE, Trait.LONG_CLICKABLE, Trait.EDITABLE, Trait.TOUCHABLE)
                .anyMatch(widget::is);
    }

    private static boolean scrolls(Widget widget) {
        return Stream.of(Trait.LIST, Trait.SCROLLS_UP, Trait.SCROLLS_DOWN, Trait.SCROLLS_LEFT, Trait.SCROLLS_RIGHT)
                .anyMatch(widget::is);
    }

    private static boolean overlap(Bounds one, Bounds other) {
        return one.left() < other.right()
                && other.left() < one.right()
                && one.top() < other.bottom()
                && other.top() < one.bottom();
    }
}
