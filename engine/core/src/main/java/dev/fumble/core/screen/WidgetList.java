package dev.fumble.core.screen;

import java.util.AbstractList;
import java.util.Iterator;
import java.util.NoSuchElementException;
import java.util.RandomAccess;

/**
 * Widgets that cannot be changed. The JDK has several classes for such lists, and the quick compiler would look each call
 * of a loop up among them.
 */
final class WidgetList extends AbstractList<Widget> implements RandomAccess {
    static final WidgetList EMPTY = new WidgetList(new Widget[0], 0);

    private final Widget[] widgets;
    private final int size;

    /** The first {@code size} of an array, which nobody may change from now on. */
    WidgetList(Widget[] widgets, int size) {
        this.widgets = widgets;
        this.size = size;
    }

    WidgetList with(Widget.Trait trait) {
        int count = 0;
        for (int i = 0; i < size; i++) {
            count += widgets[i].is(trait) ? 1 : 0;
        }
        if (count == 0) {
            return EMPTY;
        }
        Widget[] found = new Widget[count];
        for (int i = size - 1; count > 0; i--) {
            if (widgets[i].is(trait)) {
                found[--count] = widgets[i];
            }
        }
        return new WidgetList(found, found.length);
    }

    @Override
    public Widget get(int index) {
        if (index >= size) {
            throw new IndexOutOfBoundsException(index);
        }
        return widgets[index];
    }

    @Override
    public int size() {
        return size;
    }

    @Override
    public boolean isEmpty() {
        return size == 0;
    }

    @Override
    public Iterator<Widget> iterator() {
        return new Iterator<>() {
            private int next;

            @Override
            public boolean hasNext() {
                return next < size;
            }

            @Override
            public Widget next() {
                if (next >= size) {
                    throw new NoSuchElementException();
                }
                return widgets[next++];
            }
        };
    }
}
