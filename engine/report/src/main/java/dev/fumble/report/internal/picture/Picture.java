package dev.fumble.report.internal.picture;

import ar.com.hjg.pngj.FilterType;
import ar.com.hjg.pngj.ImageInfo;
import ar.com.hjg.pngj.ImageLineHelper;
import ar.com.hjg.pngj.ImageLineInt;
import ar.com.hjg.pngj.PngReaderInt;
import ar.com.hjg.pngj.PngWriter;
import ar.com.hjg.pngj.chunks.PngChunkPLTE;
import dev.fumble.core.internal.store.AtomicFiles;
import dev.fumble.core.screen.Bounds;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

/** The pixels of a screenshot, as {@code 0xRRGGBB} row by row. */
public final class Picture {
    /** Few apps have a control of this colour, and it shows on light and dark. */
    public static final int MARK = 0xff2d87;

    private static final int MARK_WIDTH = 4;

    /** Twice an 8K display. A file that claims more would only use up memory. */
    private static final long MOST_PIXELS = 1 << 26;

    private final int width;
    private final int height;
    private final int[] pixels;

    public Picture(int width, int height, int[] pixels) {
        this.width = width;
        this.height = height;
        this.pixels = pixels.clone();
    }

    /** Empty if the bytes are not a PNG image in colour, as from a device that cannot draw. */
    public static Optional<Picture> decode(byte[] png) {
        try {
            PngReaderInt reader = new PngReaderInt(new ByteArrayInputStream(png));
            try {
                ImageInfo info = reader.imgInfo;
                return info.greyscale || (long) info.cols * info.rows > MOST_PIXELS
                        ? Optional.empty()
                        : Optional.of(decode(reader));
            } finally {
                reader.close();
            }
        } catch (RuntimeException notAnImage) {
            return Optional.empty();
        }
    }

    private static Picture decode(PngReaderInt reader) {
        ImageInfo info = reader.imgInfo;
        int[] pixels = new int[info.cols * info.rows];
        int channels = info.indexed ? 3 : info.channels;
        int shift = info.bitDepth == 16 ? 8 : 0;
        for (int y = 0; y < info.rows; y++) {
            ImageLineInt line = reader.readRowInt();
            int[] samples = info.indexed
                    ? ImageLineHelper.palette2rgb(line, reader.getMetadata().getPLTE(), null)
                    : line.getScanline();
            for (int x = 0; x < info.cols; x++) {
                int at = x * channels;
                pixels[y * info.cols + x] =
                        Palette.rgb(samples[at] >> shift, samples[at + 1] >> shift, samples[at + 2] >> shift);
            }
        }
        return new Picture(info.cols, info.rows, pixels);
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    public int pixel(int x, int y) {
        return pixels[y * width + x];
    }

    /** Smaller by a whole factor, so that no side is longer than {@code side}. */
    public Picture within(int side) {
        int factor = factorFor(side);
        int newWidth = Math.max(1, width / factor);
        int newHeight = Math.max(1, height / factor);
        int[] small = new int[newWidth * newHeight];
        for (int i = 0; i < small.length; i++) {
            small[i] = mean(i % newWidth * factor, i / newWidth * factor, factor);
        }
        return new Picture(newWidth, newHeight, small);
    }

    /** The same, with a frame around a widget. */
    public Picture within(int side, Bounds widget) {
        int factor = factorFor(side);
        Picture small = within(side);
        int left = Math.max(0, widget.left() / factor - MARK_WIDTH);
        int top = Math.max(0, widget.top() / factor - MARK_WIDTH);
        int right = Math.min(small.width, widget.right() / factor + MARK_WIDTH);
        int bottom = Math.min(small.height, widget.bottom() / factor + MARK_WIDTH);
        for (int y = top; y < bottom; y++) {
            for (int x = left; x < right; x++) {
                if (Math.min(Math.min(x - left, right - 1 - x), Math.min(y - top, bottom - 1 - y)) < MARK_WIDTH) {
                    small.pixels[y * small.width + x] = MARK;
                }
            }
        }
        return small;
    }

    private int factorFor(int side) {
        return (Math.max(width, height) + side - 1) / side;
    }

    private int mean(int left, int top, int size) {
        int red = 0;
        int green = 0;
        int blue = 0;
        int count = 0;
        for (int y = top; y < Math.min(height, top + size); y++) {
            for (int x = left; x < Math.min(width, left + size); x++) {
                int colour = pixel(x, y);
                red += colour >> 16;
                green += (colour >> 8) & 0xff;
                blue += colour & 0xff;
                count++;
            }
        }
        return Palette.rgb(red / count, green / count, blue / count);
    }

    /** A PNG file with a palette, which for an app's screen is a third of the size of one in full colour. */
    public byte[] encode() {
        Palette palette = new Palette(pixels);
        ImageInfo info = new ImageInfo(width, height, 8, false, false, true);
        ByteArrayOutputStream png = new ByteArrayOutputStream();
        PngWriter writer = new PngWriter(png, info);
        writer.setCompLevel(6);
        writer.setFilterType(FilterType.FILTER_NONE);
        PngChunkPLTE chunk = writer.getMetadata().createPLTEChunk();
        chunk.setNentries(palette.size());
        for (int i = 0; i < palette.size(); i++) {
            int colour = palette.colour(i);
            chunk.setEntry(i, colour >> 16, (colour >> 8) & 0xff, colour & 0xff);
        }
        int[] row = new int[width];
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                row[x] = palette.indexOf(pixel(x, y));
            }
            writer.writeRowInt(row);
        }
        writer.end();
        return png.toByteArray();
    }

    public void write(Path file) {
        byte[] png = encode();
        AtomicFiles.write(file, partial -> Files.write(partial, png));
    }
}
