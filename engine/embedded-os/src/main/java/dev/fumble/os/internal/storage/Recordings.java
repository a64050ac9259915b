package dev.fumble.os.internal.storage;

import static dev.fumble.os.internal.storage.Bytes.ascii;

import java.nio.ByteBuffer;

/** Makes songs. */
final class Recordings {
    static final int YEAR = 2024;

    /** MPEG-2 layer III, 8 kbit/s, 16 kHz, mono. A frame of zeros after it is silence. */
    private static final int FRAME_HEADER = 0xfff318c0;

    /** At that rate a frame has as many bytes as it lasts milliseconds. */
    private static final int FRAME_BYTES = 36;

    private static final int TAG_BYTES = 128;

    private Recordings() {}

    /** Silence, with an ID3v1.1 tag. */
    static byte[] mp3(int millis, String title, String artist, String album, int track) {
        int audio = millis / FRAME_BYTES * FRAME_BYTES;
        ByteBuffer file = ByteBuffer.allocate(audio + TAG_BYTES);
        for (int frame = 0; frame < audio; frame += FRAME_BYTES) {
            file.putInt(frame, FRAME_HEADER);
        }
        return file.put(audio, ascii("TAG" + title))
                .put(audio + 33, ascii(artist))
                .put(audio + 63, ascii(album))
                .put(audio + 93, ascii(Integer.toString(YEAR)))
                .put(audio + 126, (byte) track)
                .array();
    }
}
