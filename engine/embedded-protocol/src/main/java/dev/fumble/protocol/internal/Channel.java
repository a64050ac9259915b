package dev.fumble.protocol.internal;

import java.io.BufferedInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/** Carries whole messages over a pair of streams. */
final class Channel {
    /**
     * The JVM and native libraries write to standard output past {@code System.out}, so each message begins with two
     * bytes that UTF-8 text never holds, and whatever lies between messages is set aside.
     */
    private static final int FIRST_MARK = 0xf5;

    private static final int SECOND_MARK = 0xfb;

    /** Far above any screen or screenshot, yet too small for a damaged length to exhaust the host's memory. */
    private static final int MAX_MESSAGE_BYTES = 128 << 20;

    private final DataInputStream in;
    private final OutputStream out;
    private final OutputStream noise;
    private final Vocabulary vocabulary = new Vocabulary();
    private final Glossary glossary = new Glossary();

    Channel(InputStream in, OutputStream out, OutputStream noise) {
        // A buffer that is filled from another costs two more system calls for each message.
        this.in = new DataInputStream(in instanceof BufferedInputStream ? in : new BufferedInputStream(in));
        this.out = out;
        this.noise = noise;
    }

    MessageWriter newMessage() {
        return new MessageWriter(vocabulary);
    }

    /** Texts that are new go first, also those of a message that was begun and never sent. */
    void send(MessageWriter message) throws IOException {
        byte[] news = vocabulary.takeNews();
        byte[] body = message.toBytes();
        int length = news.length + body.length;
        ByteBuffer frame = ByteBuffer.allocate(2 + Integer.BYTES + length);
        frame.put((byte) FIRST_MARK)
                .put((byte) SECOND_MARK)
                .putInt(length)
                .put(news)
                .put(body);
        out.write(frame.array());
        out.flush();
    }

    /** The next message, or null at the end of input. */
    @Nullable
    MessageReader receive() throws IOException {
        if (!skipToMark()) {
            return null;
        }
        int length = in.readInt();
        if (length < 0 || length > MAX_MESSAGE_BYTES) {
            throw MessageReader.damaged("it claims " + length + " bytes");
        }
        byte[] body = new byte[length];
        in.readFully(body);
        MessageReader message = new MessageReader(body, glossary);
        glossary.learnNews(message);
        return message;
    }

    private boolean skipToMark() throws IOException {
        int previous = 0;
        for (int next = in.read(); next >= 0; next = in.read()) {
            if (previous == FIRST_MARK && next == SECOND_MARK) {
                return true;
            }
            if (next != FIRST_MARK) {
                noise.write(next);
            }
            previous = next;
        }
        return false;
    }
}
