package dev.fumble.os.internal.storage;

import static dev.fumble.os.internal.storage.Bytes.ascii;
import static dev.fumble.os.internal.storage.Bytes.integers;

import android.graphics.Bitmap;
import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Locale;

/** Makes small pictures: a gradient, with EXIF as a camera writes it. */
final class Pictures {
    /** Whole degrees north and east, in the open sea. */
    static final int LATITUDE = 35;

    static final int LONGITUDE = 18;

    private static final int QUALITY = 80;
    private static final int ASCII = 2;
    private static final int SHORT = 3;
    private static final int LONG = 4;
    private static final int RATIONAL = 5;

    /** Where the three directories of tags start. Each has room for its entries and their values. */
    private static final int MAIN = 8;

    private static final int DETAILS = 160;
    private static final int PLACE = 256;
    private static final int END = 384;

    private Pictures() {}

    static byte[] jpeg(int width, int height, int variant) {
        return encode(width, height, variant, Bitmap.CompressFormat.JPEG);
    }

    static byte[] png(int width, int height) {
        return encode(width, height, 0, Bitmap.CompressFormat.PNG);
    }

    private static byte[] encode(int width, int height, int variant, Bitmap.CompressFormat format) {
        int[] pixels = new int[width * height];
        for (int i = 0; i < pixels.length; i++) {
            int red = i % width * 255 / width;
            int green = i / width * 255 / height;
            pixels[i] = 0xff000000 | red << 16 | green << 8 | (variant * 100 & 0xff);
        }
        Bitmap bitmap = Bitmap.createBitmap(pixels, width, height, Bitmap.Config.ARGB_8888);
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        bitmap.compress(format, QUALITY, out);
        bitmap.recycle();
        return out.toByteArray();
    }

    /** {@code degrees} is 0, or 90 for a photo that a viewer must turn. */
    static byte[] withExif(byte[] jpeg, Instant taken, int degrees) {
        String date =
                DateTimeFormatter.ofPattern("uuuu:MM:dd HH:mm:ss", Locale.ROOT).format(taken.atOffset(ZoneOffset.UTC));
        ByteBuffer tiff = ByteBuffer.allocate(END).put(ascii("MM\0*")).putInt(MAIN);
        new Directory(tiff, MAIN, 6)
                .text(0x010f, "Fumble")
                .text(0x0110, "Embedded")
                .add(0x0112, SHORT, 1, new byte[] {0, (byte) (degrees == 0 ? 1 : 6)})
                .text(0x0132, date)
                .add(0x8769, LONG, 1, integers(DETAILS))
                .add(0x8825, LONG, 1, integers(PLACE));
        new Directory(tiff, DETAILS, 2).text(0x9003, date).text(0x9004, date);
        new Directory(tiff, PLACE, 4)
                .text(1, "N")
                .add(2, RATIONAL, 3, integers(LATITUDE, 1, 0, 1, 0, 1))
                .text(3, "E")
                .add(4, RATIONAL, 3, integers(LONGITUDE, 1, 0, 1, 0, 1));
        byte[] name = ascii("Exif\0\0");
        int segment = Short.BYTES + name.length + END;
        return ByteBuffer.allocate(jpeg.length + Short.BYTES + segment)
                .put(jpeg, 0, 2)
                .putShort((short) 0xffe1)
                .putShort((short) segment)
                .put(name)
                .put(tiff.array())
                .put(jpeg, 2, jpeg.length - 2)
                .array();
    }

    /** A TIFF directory: a count, the entries, a link to the next that stays zero, and the values too long for an entry. */
    private static final class Directory {
        private static final int ENTRY_BYTES = 12;

        private final ByteBuffer tiff;
        private int nextEntry;
        private int nextValue;

        Directory(ByteBuffer tiff, int start, int entries) {
            this.tiff = tiff.putShort(start, (short) entries);
            nextEntry = start + Short.BYTES;
            nextValue = nextEntry + entries * ENTRY_BYTES + Integer.BYTES;
        }

        Directory text(int tag, String value) {
            return add(tag, ASCII, value.length() + 1, ascii(value + "\0"));
        }

        Directory add(int tag, int type, int count, byte[] value) {
            tiff.position(nextEntry)
                    .putShort((short) tag)
                    .putShort((short) type)
                    .putInt(count);
            nextEntry += ENTRY_BYTES;
            if (value.length > Integer.BYTES) {
                tiff.putInt(nextValue).position(nextValue);
                nextValue += value.length + value.length % 2;
            }
            tiff.put(value);
            return this;
        }
    }
}
