package dev.fumble.core.screen;

import dev.fumble.core.screen.Widget.Trait;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** Names widgets: by id if that is enough, then by what they say, and by position only when nothing else does. */
final class SelectorMaker {
    /** Longer texts are content rather than names, and would make a sequence unreadable. */
    private static final int LONGEST_NAME = 60;

    /** A time of day, a stopwatch or an age. */
    private static final Pattern CLOCK =
            Pattern.compile("(?i)\\p{Nd}(:\\p{Nd}{2}|\\h*(ms|s|secs?|seconds?|mins?|minutes?)\\b)");

    private final Screen screen;

    SelectorMaker(Screen screen) {
        this.screen = screen;
    }

    Selector exactly(Widget widget) {
        return uniqueName(widget).orElseGet(() -> byPosition(widget));
    }

    Selector toPress(Widget widget) {
        return uniqueName(widget).or(() -> nameInside(widget)).orElseGet(() -> byPosition(widget));
    }

    private Optional<Selector> uniqueName(Widget widget) {
        Selector byId = Selector.id(widget.id());
        return !widget.id().isEmpty() && isUnique(byId) ? Optional.of(byId) : firstUnique(spokenNames(widget));
    }

    private Optional<Selector> firstUnique(List<Selector> names) {
        for (Selector name : names) {
            if (isUnique(name)) {
                return Optional.of(name);
            }
        }
        return Optional.empty();
    }

    private List<Selector> spokenNames(Widget widget) {
        List<Selector> names = new ArrayList<>();
        // What a field holds changes as soon as someone types.
        String text = widget.is(Trait.EDITABLE) ? widget.hint() : widget.text();
        if (isName(text, widget)) {
            names.add(Selector.text(text));
        }
        if (isName(widget.description(), widget)) {
            names.add(Selector.description(widget.description()));
        }
        for (Selector name : List.copyOf(names)) {
            names.add(widget.id().isEmpty() ? name.withType(shortType(widget)) : name.withId(widget.id()));
        }
        return names;
    }

    private Optional<Selector> nameInside(Widget widget) {
        List<Selector> names = new ArrayList<>();
        collectPassiveNames(widget, names);
        // Digits are mostly dates and counts, which differ once other events are taken out of a sequence.
        names.sort(Comparator.comparing(name -> hasDigit(name.text())));
        return firstUnique(names);
    }

    private static boolean hasDigit(String text) {
        for (int i = 0; i < text.length(); i++) {
            if (Character.isDigit(text.charAt(i))) {
                return true;
            }
        }
        return false;
    }

    /** Only a widget that lets a touch through to its parent can stand for it. */
    private void collectPassiveNames(Widget parent, List<Selector> into) {
        for (Widget child : parent.children()) {
            boolean takesTouch = child.is(Trait.CLICKABLE)
                    || child.is(Trait.LONG_CLICKABLE)
                    || child.is(Trait.EDITABLE)
                    || child.is(Trait.TOUCHABLE)
                    || child.is(Trait.LIST);
            if (!takesTouch && !child.is(Trait.COVERED) && !child.is(Trait.DISABLED)) {
                into.addAll(spokenNames(child));
                collectPassiveNames(child, into);
            }
        }
    }

    private Selector byPosition(Widget widget) {
        Selector selector = widget.id().isEmpty()
                ? spokenNames(widget).stream().findFirst().orElseGet(() -> Selector.type(shortType(widget)))
                : Selector.id(widget.id());
        int index = screen.widgets().stream().filter(selector::matches).toList().indexOf(widget);
        if (index < 0) {
            throw new IllegalArgumentException(widget + " is not on this screen");
        }
        return selector.withIndex(index);
    }

    private boolean isUnique(Selector selector) {
        return screen.names().match(selector, 1) == null && screen.names().match(selector, 0) != null;
    }

    private boolean isName(String text, Widget widget) {
        return !text.isBlank() && text.length() <= LONGEST_NAME && !mayBeAClock(text, widget);
    }

    /**
     * A clock reads differently once a step is taken out, and in every replay on a phone. In a dialog, in a menu or beside
     * a tick box, such a text is an option and stays as it is.
     */
    private boolean mayBeAClock(String text, Widget widget) {
        return screen.layer() == Screen.Layer.ACTIVITY
                && !widget.is(Trait.CHECKABLE)
                && CLOCK.matcher(text).find();
    }

    private static String shortType(Widget widget) {
        return widget.type().substring(widget.type().lastIndexOf('.') + 1);
    }
}
