package dev.fumble.os.internal.patch;

import java.util.Map;
import java.util.WeakHashMap;
import org.jspecify.annotations.Nullable;

/**
 * A number for each of some objects, which does not keep them alive. The two that were last asked about are the
 * exception: a theme and its asset manager come again and again, and a weak map's look-up calls into the JVM.
 */
@SuppressWarnings("ReferenceEquality") // The objects have no other equality, and a call of equals costs more.
final class WeakNumbers {
    private final Map<Object, Integer> numbers = new WeakHashMap<>();
    private @Nullable Object newer;
    private @Nullable Object older;
    private int newerNumber;
    private int olderNumber;

    void put(Object subject, int number) {
        numbers.put(subject, number);
        newer = null;
        older = null;
    }

    /** Zero if it has none. */
    int get(Object subject) {
        if (subject != newer) {
            int number = subject == older ? olderNumber : numbers.getOrDefault(subject, 0);
            older = newer;
            olderNumber = newerNumber;
            newer = subject;
            newerNumber = number;
        }
        return newerNumber;
    }
}
