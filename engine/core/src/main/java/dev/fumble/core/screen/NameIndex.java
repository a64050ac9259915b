package dev.fumble.core.screen;

import org.jspecify.annotations.Nullable;

/**
 * Finds the widgets that a selector matches. Each has a bit for each of its names, so that most are ruled out without
 * fetching them or their texts.
 */
final class NameIndex {
    private final WidgetList widgets;
    private final long[] names;

    NameIndex(WidgetList widgets) {
        this.widgets = widgets;
        names = new long[widgets.size()];
        for (int i = 0; i < names.length; i++) {
            Widget widget = widgets.get(i);
            names[i] = bitOf(widget.id()) | bitOf(widget.text()) | bitOf(widget.hint()) | bitOf(widget.description());
        }
    }

    /** The match that so many others come before. */
    @Nullable
    Widget match(Selector selector, int before) {
        long wanted = bitOf(selector.id()) | bitOf(selector.text()) | bitOf(selector.description());
        int passed = 0;
        for (int i = 0; i < names.length; i++) {
            if ((names[i] & wanted) == wanted && selector.matches(widgets.get(i)) && passed++ == before) {
                return widgets.get(i);
            }
        }
        return null;
    }

    /** A shift takes only the last six bits of the hash. */
    private static long bitOf(String name) {
        return name.isEmpty() ? 0 : 1L << name.hashCode();
    }
}
