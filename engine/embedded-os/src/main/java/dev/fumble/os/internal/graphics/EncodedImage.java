package dev.fumble.os.internal.graphics;

import java.awt.Dimension;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Iterator;
import java.util.Optional;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import org.jspecify.annotations.Nullable;

/** The bytes of a picture whose header has been read. The JDK decodes all of Android's formats but WebP. */
public final class EncodedImage {
    private static final int GREY = 0xff808080;

    private final byte[] bytes;
    private final String mimeType;
    private final Dimension size;

    private EncodedImage(byte[] bytes, String mimeType, Dimension size) {
        this.bytes = bytes;
        this.mimeType = mimeType;
        this.size = size;
    }

    /** Empty if the bytes are no picture. */
    public static Optional<EncodedImage> of(byte[] bytes) {
        try {
            return Optional.ofNullable(readHeader(bytes)).filter(image -> image.width() > 0 && image.height() > 0);
        } catch (IOException | IndexOutOfBoundsException e) {
            return Optional.empty();
        }
    }

    private static @Nullable EncodedImage readHeader(byte[] bytes) throws IOException {
        if (has(bytes, 1, "PNG")) {
            ByteBuffer png = ByteBuffer.wrap(bytes);
            return new EncodedImage(bytes, "image/png", new Dimension(png.getInt(16), png.getInt(20)));
        }
        if (has(bytes, 8, "WEBP")) {
            return new EncodedImage(bytes, "image/webp", webpSize(bytes));
        }
        ImageReader reader = reader(bytes);
        if (reader == null) {
            return null;
        }
        try {
            String type = reader.getOriginatingProvider().getMIMETypes()[0];
            return new EncodedImage(bytes, type, new Dimension(reader.getWidth(0), reader.getHeight(0)));
        } finally {
            reader.dispose();
        }
    }

    private static Dimension webpSize(byte[] bytes) {
        ByteBuffer in = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
        if (has(bytes, 12, "VP8X")) {
            return new Dimension((in.getInt(23) >>> 8) + 1, (in.getInt(26) >>> 8) + 1);
        }
        if (has(bytes, 12, "VP8L")) {
            return new Dimension((in.getInt(21) & 0x3fff) + 1, (in.getInt(21) >> 14 & 0x3fff) + 1);
        }
        return new Dimension(in.getChar(26) & 0x3fff, in.getChar(28) & 0x3fff);
    }

    private static @Nullable ImageReader reader(byte[] bytes) {
        ImageInputStream in = new MemoryCacheImageInputStream(new ByteArrayInputStream(bytes));
        Iterator<ImageReader> readers = ImageIO.getImageReaders(in);
        if (!readers.hasNext()) {
            return null;
        }
        ImageReader reader = readers.next();
        reader.setInput(in, true, true);
        return reader;
    }

    public String mimeType() {
        return mimeType;
    }

    public int width() {
        return size.width;
    }

    public int height() {
        return size.height;
    }

    public byte @Nullable [] ninePatchChunk() {
        ByteBuffer in = ByteBuffer.wrap(bytes);
        // A chunk of a PNG file is its length, its name, its content and a checksum.
        for (int at = 8; has(bytes, 1, "PNG") && at + 12 <= bytes.length; at += 12 + in.getInt(at)) {
            if (in.getInt(at) < 0 || in.getInt(at) > bytes.length - at - 12) {
                break;
            }
            if (has(bytes, at + 4, "npTc") && in.getInt(at) >= NineSlices.HEADER_BYTES) {
                return Arrays.copyOfRange(bytes, at + 8, at + 8 + in.getInt(at));
            }
        }
        return null;
    }

    /** What cannot be decoded is grey. Android too returns a picture for a file that is cut short. */
    public BufferedImage decode() {
        ImageReader reader = reader(bytes);
        if (reader == null) {
            return grey();
        }
        try {
            return reader.read(0);
        } catch (IOException | IllegalArgumentException e) {
            return grey();
        } finally {
            reader.dispose();
        }
    }

    private static BufferedImage grey() {
        BufferedImage grey = new BufferedImage(1, 1, BufferedImage.TYPE_INT_ARGB);
        grey.setRGB(0, 0, GREY);
        return grey;
    }

    /** {@code format} is "png" or "jpeg". */
    public static byte[] encode(Pixels pixels, String format) throws IOException {
        BufferedImage image = pixels.image();
        if (format.equals("jpeg")) {
            image = new BufferedImage(pixels.width(), pixels.height(), BufferedImage.TYPE_INT_RGB);
            image.createGraphics().drawImage(pixels.image(), 0, 0, null);
        }
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ImageOutputStream out = new MemoryCacheImageOutputStream(bytes)) {
            ImageIO.write(image, format, out);
        }
        return bytes.toByteArray();
    }

    private static boolean has(byte[] bytes, int at, String name) {
        return at + name.length() <= bytes.length
                && new String(bytes, at, name.length(), StandardCharsets.US_ASCII).equals(name);
    }
}
