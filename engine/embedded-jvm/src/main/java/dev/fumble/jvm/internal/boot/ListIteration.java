package dev.fumble.jvm.internal.boot;

import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Vector;
import org.jspecify.annotations.Nullable;

/**
 * Iterates over an {@link ArrayList} or a {@link Vector} as Android does. Its iterator ends at the size that the list
 * had at the start, and the JDK's at the present size. So a loop that changes the list in its last round fails only on
 * the JDK, and one that removes an element in its last round but one fails only on Android.
 */
public final class ListIteration<E> implements Iterator<E> {
    private static final Field LIST = listField(new ArrayList<>());

    @SuppressWarnings("JdkObsolete") // Apps use it.
    private static final Field VECTOR = listField(new Vector<>());

    private final Iterator<E> real;
    private int remaining;

    private ListIteration(Iterator<E> real, int size) {
        this.real = real;
        this.remaining = size;
    }

    /** Takes what a call of {@code iterator()} in the app has returned. */
    public static <E> @Nullable Iterator<E> asOnAndroid(@Nullable Iterator<E> iterator) throws IllegalAccessException {
        if (iterator == null || !Libcore.isOn()) {
            return iterator;
        }
        Field list = iterator.getClass() == LIST.getDeclaringClass() ? LIST : VECTOR;
        return iterator.getClass() == list.getDeclaringClass()
                ? new ListIteration<>(iterator, ((List<?>) list.get(iterator)).size())
                : iterator;
    }

    @Override
    public boolean hasNext() {
        return remaining > 0;
    }

    @Override
    public E next() {
        E next = real.next();
        remaining--;
        return next;
    }

    @Override
    public void remove() {
        real.remove();
    }

    private static Field listField(List<?> example) {
        try {
            Field list = example.iterator().getClass().getDeclaredField("this$0");
            list.setAccessible(true);
            return list;
        } catch (NoSuchFieldException e) {
            throw new LinkageError(
                    "Fumble does not know this JDK's " + example.getClass().getSimpleName(), e);
        }
    }
}
