package dev.fumble.os.internal.patch;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Gives arrays a number for their content, so that a key can hold the number. Two contents never share one. */
final class Numbering {
    private static final int RECENT = 256;

    private final int most;
    private final Map<Ints, Entry> known = new HashMap<>();

    /** Placed by length and ends alone, so that the usual look-up passes over an array only once. */
    private final @Nullable Entry[] recent = new Entry[RECENT];

    private int last;

    @SuppressWarnings("ArrayRecordComponent") // The array is a private copy, and entries are never compared.
    private record Entry(int[] content, int number) {}

    /** Beyond {@code most} contents all are forgotten, and get new numbers. */
    Numbering(int most) {
        this.most = most;
    }

    int of(int[] content) {
        int length = content.length;
        int place = length == 0 ? 0 : (length * 961 + content[0] * 31 + content[length - 1]) & (RECENT - 1);
        Entry entry = recent[place];
        if (entry == null || !Ints.same(entry.content(), content)) {
            entry = entryOf(content);
            recent[place] = entry;
        }
        return entry.number();
    }

    private Entry entryOf(int[] content) {
        Entry entry = known.get(new Ints(content));
        if (entry == null) {
            if (known.size() == most) {
                known.clear();
            }
            entry = new Entry(Arrays.copyOf(content, content.length), ++last);
            known.put(new Ints(entry.content()), entry);
        }
        return entry;
    }
}
