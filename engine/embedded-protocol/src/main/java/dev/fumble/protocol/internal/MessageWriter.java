package dev.fumble.protocol.internal;

import java.util.Arrays;
import java.util.Collection;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** Builds one message. {@link MessageReader} reads the values back in the same order. */
final class MessageWriter {
    private static final int MOST_NUMBER_BYTES = 5;

    private final Vocabulary vocabulary;
    private byte[] buffer;
    private int size;
    private int recurringTexts;

    MessageWriter(Vocabulary vocabulary) {
        this(vocabulary, 256);
    }

    private MessageWriter(Vocabulary vocabulary, int usualBytes) {
        this.vocabulary = vocabulary;
        buffer = new byte[usualBytes];
    }

    /** For a message within this one, with room for about this many bytes, so that it seldom has to grow. */
    MessageWriter inner(int usualBytes) {
        return new MessageWriter(vocabulary, usualBytes);
    }

    /** Seven bits a byte, lowest first. Negative numbers work, but take five bytes. */
    MessageWriter number(int value) {
        reserve(MOST_NUMBER_BYTES);
        append(value);
        return this;
    }

    private void append(int value) {
        int rest = value;
        while ((rest & ~0x7f) != 0) {
            buffer[size++] = (byte) (rest | 0x80);
            rest >>>= 7;
        }
        buffer[size++] = (byte) rest;
    }

    MessageWriter flag(boolean value) {
        return number(value ? 1 : 0);
    }

    /** Both ends come from one build, so they agree on the order of the constants. */
    @SuppressWarnings("EnumOrdinal")
    MessageWriter constant(Enum<?> value) {
        return number(value.ordinal());
    }

    MessageWriter text(String value) {
        return text(value, vocabulary.numberOf(value));
    }

    /** Writes the same, but sooner if the last message with such texts had this one in the same turn. */
    MessageWriter recurringText(String value) {
        return text(value, vocabulary.numberOf(value, recurringTexts++));
    }

    private MessageWriter text(String value, int number) {
        number(number);
        return number == Vocabulary.NONE ? spelling(value) : this;
    }

    /** Sends UTF-16 units one by one, because a charset would replace a lone surrogate. */
    MessageWriter spelling(String value) {
        number(value.length());
        reserve(MOST_NUMBER_BYTES * value.length());
        for (int i = 0; i < value.length(); i++) {
            append(value.charAt(i));
        }
        return this;
    }

    MessageWriter bytes(byte[] value) {
        number(value.length);
        reserve(value.length);
        System.arraycopy(value, 0, buffer, size, value.length);
        size += value.length;
        return this;
    }

    <T> MessageWriter list(Collection<T> values, BiConsumer<MessageWriter, T> element) {
        number(values.size());
        for (T value : values) {
            element.accept(this, value);
        }
        return this;
    }

    <T> MessageWriter optional(@Nullable T value, BiConsumer<MessageWriter, T> element) {
        flag(value != null);
        if (value != null) {
            element.accept(this, value);
        }
        return this;
    }

    byte[] toBytes() {
        return Arrays.copyOf(buffer, size);
    }

    private void reserve(int count) {
        if (buffer.length - size < count) {
            buffer = Arrays.copyOf(buffer, Math.max(buffer.length * 2, size + count));
        }
    }
}
