package dev.fumble.os.internal.storage;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;

/** The parts that binary files are made of. */
final class Bytes {
    private Bytes() {}

    static byte[] ascii(String text) {
        return text.getBytes(StandardCharsets.US_ASCII);
    }

    /** Big-endian. */
    static byte[] integers(int... values) {
        ByteBuffer bytes = ByteBuffer.allocate(values.length * Integer.BYTES);
        bytes.asIntBuffer().put(values);
        return bytes.array();
    }
}
