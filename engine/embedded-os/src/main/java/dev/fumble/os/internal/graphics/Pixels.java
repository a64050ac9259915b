package dev.fumble.os.internal.graphics;

import android.graphics.Bitmap;
import dev.fumble.os.internal.util.Reflect;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.util.Arrays;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** What lies behind a {@code Bitmap}. Most are never looked at, so the picture is made at its first use. */
public final class Pixels {
    public static final int ALPHA_8 = 1;
    public static final int RGB_565 = 3;
    public static final int ARGB_8888 = 5;

    public boolean hasAlpha;
    public boolean premultiplied = true;
    private final int allocatedBytes;
    private int width;
    private int height;
    private int config;
    private int generation = 1;
    private @Nullable Supplier<BufferedImage> source;
    private @Nullable BufferedImage image;
    private @Nullable NineSlices slices;

    /** {@code config} is Android's native number. ARGB_4444 has been an alias of ARGB_8888 since Android 4.4. */
    public Pixels(int width, int height, int config) {
        this.width = width;
        this.height = height;
        this.config = config == ALPHA_8 || config == RGB_565 ? config : ARGB_8888;
        this.hasAlpha = config != RGB_565;
        this.allocatedBytes = rowBytes() * height;
    }

    public static Pixels of(long handle) {
        return Handles.get(handle, Pixels.class);
    }

    public static Pixels of(Bitmap bitmap) {
        return of(Reflect.get(bitmap, "mNativePtr", Long.class));
    }

    /** A density of -1 is the display's. */
    public Bitmap toBitmap(boolean mutable, int density, byte @Nullable [] ninePatch) {
        // The framework only asks whether it has a buffer.
        byte[] buffer = {};
        return (Bitmap) Reflect.create(
                Bitmap.class.getName(),
                Handles.add(this),
                buffer,
                width,
                height,
                density,
                mutable,
                premultiplied,
                ninePatch,
                null);
    }

    /** The picture is scaled to this size when it is needed. */
    public void fillFrom(Supplier<BufferedImage> picture, @Nullable NineSlices stretching) {
        source = picture;
        slices = stretching;
    }

    public Pixels copy(int newConfig) {
        Pixels copy = new Pixels(width, height, newConfig);
        copy.hasAlpha &= hasAlpha;
        copy.source = source;
        if (image != null) {
            image.copyData(copy.image().getRaster());
        }
        return copy;
    }

    /** False if the new shape needs more memory than the bitmap was made with. */
    public boolean reshape(int newWidth, int newHeight, int newConfig) {
        Pixels shape = new Pixels(newWidth, newHeight, newConfig);
        if (shape.allocatedBytes > allocatedBytes) {
            return false;
        }
        width = newWidth;
        height = newHeight;
        config = shape.config;
        erase(0);
        return true;
    }

    public void erase(int color) {
        source = null;
        image = null;
        generation++;
        if (color != 0) {
            Arrays.fill(colors(), color);
        }
    }

    /** Row by row, and not premultiplied. Writing to it changes the picture. */
    public int[] colors() {
        return ((java.awt.image.DataBufferInt) image().getRaster().getDataBuffer()).getData();
    }

    public BufferedImage image() {
        if (image == null) {
            image = new BufferedImage(width, height, BufferedImage.TYPE_INT_ARGB);
            if (source != null) {
                Graphics2D graphics = image.createGraphics();
                graphics.setRenderingHint(
                        RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BILINEAR);
                graphics.drawImage(source.get(), 0, 0, width, height, null);
                source = null;
            }
        }
        return image;
    }

    /** For a caller that is about to change the picture. */
    public BufferedImage edit() {
        generation++;
        return image();
    }

    @Nullable
    NineSlices slices() {
        return slices;
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    public int config() {
        return config;
    }

    public int generation() {
        return generation;
    }

    public int rowBytes() {
        return width * (config == ALPHA_8 ? 1 : config == RGB_565 ? 2 : 4);
    }

    public int allocatedBytes() {
        return allocatedBytes;
    }
}
