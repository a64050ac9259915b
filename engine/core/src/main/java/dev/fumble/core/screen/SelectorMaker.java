package dev.fumble.core.screen;

import dev.fumble.core.screen.Widget.Trait;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Names widgets: by id if that is enough, then by what they say, and by position only when nothing else does. */
final class SelectorMaker {
    /** Longer texts are content rather than names, and would make a sequence unreadable. */
    private static final int LONGEST_NAME = 60;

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

    private static List<Selector> spokenNames(Widget widget) {
        List<Selector> names = new ArrayList<>();
        // What a field holds changes as soon as someone types.
        String text = widget.is(Trait.EDITABLE) ? widget.hint() : widget.text();
        if (isName(text)) {
            names.add(Selector.text(text));
        }
        if (isName(widget.description())) {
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
        names.sort(Comparator.comparing(name -> name.text().chars().anyMatch(Character::isDigit)));
        return firstUnique(names);
    }

    /** Only a widget that lets a touch through to its parent can stand for it. */
    private static void collectPassiveNames(Widget parent, List<Selector> into) {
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
        int matches = 0;
        for (Widget widget : screen.widgets()) {
            matches += selector.matches(widget) ? 1 : 0;
        }
        return matches == 1;
    }

    private static boolean isName(String text) {
        return !text.isBlank() && text.length() <= LONGEST_NAME;
    }

    private static String shortType(Widget widget) {
        return widget.type().substring(widget.type().lastIndexOf('.') + 1);
    }
}
