package dev.fumble.os.internal.storage;

import static dev.fumble.os.internal.storage.Bytes.ascii;
import static dev.fumble.os.internal.storage.Bytes.integers;

import java.io.ByteArrayOutputStream;

/**
 * Makes a whole MP4 container with one track, since apps cut and join recordings with parsers of their own. Its samples
 * hold nothing: the device decodes none.
 */
public final class Mp4 {
    private static final int TICKS_PER_SECOND = 1000;
    private static final int SAMPLE_MILLIS = 100;
    private static final int SAMPLE_BYTES = 4;
    private static final int BOX_HEADER_BYTES = 8;

    private static final int WIDTH = 640;
    private static final int HEIGHT = 480;
    private static final int SOUND_RATE = 16_000;

    /** In fixed point, as speeds, sizes and matrices are. */
    private static final int ONE = 1 << 16;

    private static final byte[] IDENTITY = integers(ONE, 0, 0, 0, ONE, 0, 0, 0, 1 << 30);

    private Mp4() {}

    public static byte[] video(int millis) {
        // The size, 72 dots to the inch, one frame to a sample, no compressor's name and 24 bits of colour.
        byte[] entry = join(
                integers(0, 1, 0, 0, 0, 0, WIDTH * ONE + HEIGHT, 72 * ONE, 72 * ONE, 0),
                new byte[] {0, 1},
                new byte[32],
                new byte[] {0, 24, -1, -1});
        // Version 1 of baseline H.264 at level 3, with four bytes to a length and no parameter sets.
        byte[] codec = box("avcC", new byte[] {1, 66, 0, 30, (byte) 0xff, (byte) 0xe0, 0});
        byte[] format = box("avc1", entry, codec);
        byte[] media = media(millis, "vide", box("vmhd", integers(1, 0, 0)), format);
        return file("mp42", millis, media, integers(WIDTH * ONE, HEIGHT * ONE));
    }

    public static byte[] sound(int millis) {
        // One channel of 16 bits.
        byte[] format = box("mp4a", integers(0, 1, 0, 0, ONE + 16, 0, SOUND_RATE * ONE));
        return file("M4A ", millis, media(millis, "soun", box("smhd", integers(0, 0)), format), integers(0, 0));
    }

    private static byte[] file(String brand, int millis, byte[] media, byte[] size) {
        int fullVolume = 1 << 24;
        int nextTrack = 2;
        int enabled = 7;
        byte[] timing = integers(0, 0, 0, TICKS_PER_SECOND, millis, ONE, fullVolume, 0, 0);
        byte[] movie = box("mvhd", timing, IDENTITY, integers(0, 0, 0, 0, 0, 0, nextTrack));
        byte[] track = box("tkhd", integers(enabled, 0, 0, 1, 0, millis, 0, 0, 0, 0), IDENTITY, size);
        return join(
                fileType(brand),
                box("mdat", new byte[millis / SAMPLE_MILLIS * SAMPLE_BYTES]),
                box("moov", movie, box("trak", track, media)));
    }

    private static byte[] fileType(String brand) {
        return box("ftyp", ascii(brand), integers(0), ascii("isom" + brand));
    }

    /** All samples are as long and as large, and lie in one chunk straight after the file's type. */
    private static byte[] media(int millis, String handler, byte[] header, byte[] format) {
        int samples = millis / SAMPLE_MILLIS;
        byte[] table = box(
                "stbl",
                box("stsd", integers(0, 1), format),
                box("stts", integers(0, 1, samples, SAMPLE_MILLIS)),
                box("stsc", integers(0, 1, 1, samples, 1)),
                box("stsz", integers(0, SAMPLE_BYTES, samples)),
                box("stco", integers(0, 1, fileType("mp42").length + BOX_HEADER_BYTES)));
        byte[] inThisFile = box("dinf", box("dref", integers(0, 1), box("url ", integers(1))));
        int unknownLanguage = 0x55c4 << 16;
        return box(
                "mdia",
                box("mdhd", integers(0, 0, 0, TICKS_PER_SECOND, millis, unknownLanguage)),
                box("hdlr", integers(0, 0), ascii(handler), integers(0, 0, 0), new byte[1]),
                box("minf", header, inThisFile, table));
    }

    private static byte[] box(String type, byte[]... parts) {
        byte[] content = join(parts);
        return join(integers(BOX_HEADER_BYTES + content.length), ascii(type), content);
    }

    private static byte[] join(byte[]... parts) {
        ByteArrayOutputStream all = new ByteArrayOutputStream();
        for (byte[] part : parts) {
            all.writeBytes(part);
        }
        return all.toByteArray();
    }
}
