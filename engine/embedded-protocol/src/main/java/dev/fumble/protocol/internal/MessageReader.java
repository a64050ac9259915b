package dev.fumble.protocol.internal;

import java.io.IOException;
import java.io.StreamCorruptedException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads what a {@link MessageWriter} wrote. The app shares the worker's process, so no size is trusted. */
final class MessageReader {
    /** Reads one value. */
    interface Element<T> {
        T read(MessageReader in) throws IOException;
    }

    private final byte[] message;
    private final Glossary glossary;
    private int position;

    MessageReader(byte[] message, Glossary glossary) {
        this.message = message;
        this.glossary = glossary;
    }

    /** For a message that came within this one. */
    MessageReader inner(byte[] bytes) {
        return new MessageReader(bytes, glossary);
    }

    int number() throws IOException {
        int value = 0;
        for (int shift = 0; shift < Integer.SIZE && position < message.length; shift += 7) {
            byte next = message[position++];
            value |= (next & 0x7f) << shift;
            if (next >= 0) {
                return value;
            }
        }
        throw damaged("a number does not end");
    }

    /** A number of elements, each of which takes at least a byte of what is left. */
    int count() throws IOException {
        int count = number();
        return below(message.length - position + 1, count);
    }

    boolean flag() throws IOException {
        return number() != 0;
    }

    <E extends Enum<E>> E constant(E[] values) throws IOException {
        return values[below(values.length, number())];
    }

    String text() throws IOException {
        int number = number();
        return number == Vocabulary.NONE ? spelling() : glossary.textOf(number);
    }

    String spelling() throws IOException {
        char[] units = new char[count()];
        for (int i = 0; i < units.length; i++) {
            units[i] = (char) number();
        }
        return new String(units);
    }

    byte[] bytes() throws IOException {
        int length = count();
        position += length;
        return Arrays.copyOfRange(message, position - length, position);
    }

    <T> List<T> list(Element<T> element) throws IOException {
        int count = count();
        if (count == 0) {
            return List.of();
        }
        List<T> values = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            values.add(element.read(this));
        }
        return values;
    }

    <T> @Nullable T optional(Element<T> element) throws IOException {
        return flag() ? element.read(this) : null;
    }

    private static int below(int limit, int value) throws IOException {
        if (value < 0 || value >= limit) {
            throw damaged(value + " is out of range");
        }
        return value;
    }

    static IOException damaged(String how) {
        return new StreamCorruptedException("Damaged message: " + how);
    }
}
