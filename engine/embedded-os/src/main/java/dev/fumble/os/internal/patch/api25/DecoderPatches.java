package dev.fumble.os.internal.patch.api25;

import android.graphics.Bitmap;
import android.graphics.BitmapFactory;
import android.graphics.Rect;
import dev.fumble.os.internal.graphics.EncodedImage;
import dev.fumble.os.internal.graphics.NineSlices;
import dev.fumble.os.internal.graphics.Pixels;
import dev.fumble.os.internal.link.Patch;
import java.awt.Insets;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.robolectric.res.android.Asset;
import org.robolectric.res.android.Registries;

/** Decodes bitmaps at the size that Android would give them. */
public final class DecoderPatches {
    private static final String FACTORY = "android.graphics.BitmapFactory";

    private DecoderPatches() {}

    @Patch(FACTORY)
    public static @Nullable Bitmap nativeDecodeStream(
            InputStream in, @Nullable Rect padding, BitmapFactory.@Nullable Options options) {
        byte[] bytes;
        try {
            bytes = in.readAllBytes();
        } catch (IOException e) {
            bytes = new byte[0];
        }
        return decode(bytes, padding, options);
    }

    @Patch(FACTORY)
    public static @Nullable Bitmap nativeDecodeAsset(
            long handle, @Nullable Rect padding, BitmapFactory.@Nullable Options options) {
        Asset asset = Registries.NATIVE_ASSET_REGISTRY.getNativeObject(handle);
        return decode(asset.getBuffer(false), padding, options);
    }

    @Patch(FACTORY)
    public static @Nullable Bitmap nativeDecodeByteArray(
            byte[] bytes, int start, int count, BitmapFactory.@Nullable Options options) {
        return decode(Arrays.copyOfRange(bytes, start, start + count), null, options);
    }

    /** Leaves the descriptor open and where it was, because apps decode twice: first for the size. */
    @Patch(FACTORY)
    public static @Nullable Bitmap decodeFileDescriptor(
            FileDescriptor file, @Nullable Rect padding, BitmapFactory.@Nullable Options options) {
        try {
            FileInputStream in = new FileInputStream(file);
            long position = in.getChannel().position();
            Bitmap bitmap = nativeDecodeStream(in, padding, options);
            in.getChannel().position(position);
            return bitmap;
        } catch (IOException e) {
            return decode(new byte[0], padding, options);
        }
    }

    @Patch("android.graphics.NinePatch")
    public static boolean isNinePatchChunk(byte @Nullable [] chunk) {
        return chunk != null && chunk.length >= NineSlices.HEADER_BYTES;
    }

    private static @Nullable Bitmap decode(
            byte[] bytes, @Nullable Rect padding, BitmapFactory.@Nullable Options given) {
        BitmapFactory.Options options = given == null ? new BitmapFactory.Options() : given;
        EncodedImage image = EncodedImage.of(bytes).orElse(null);
        options.outMimeType = image == null ? null : image.mimeType();
        int sample = Math.max(1, options.inSampleSize);
        options.outWidth = image == null ? -1 : Math.max(1, image.width() / sample);
        options.outHeight = image == null ? -1 : Math.max(1, image.height() / sample);
        if (image == null || options.inJustDecodeBounds) {
            return null;
        }
        float scale = scale(options);
        options.outWidth = Math.max(1, Math.round(options.outWidth * scale));
        options.outHeight = Math.max(1, Math.round(options.outHeight * scale));
        boolean opaque = image.mimeType().equals("image/jpeg");
        boolean compact = opaque && options.inPreferredConfig == Bitmap.Config.RGB_565;
        Pixels pixels = new Pixels(options.outWidth, options.outHeight, compact ? Pixels.RGB_565 : Pixels.ARGB_8888);
        pixels.hasAlpha = !opaque;
        byte[] chunk = image.ninePatchChunk();
        NineSlices slices = chunk == null ? null : NineSlices.read(chunk, image.width(), image.height(), scale);
        pixels.fillFrom(image::decode, slices);
        if (padding != null) {
            Insets insets = slices == null ? new Insets(-1, -1, -1, -1) : slices.padding();
            padding.set(insets.left, insets.top, insets.right, insets.bottom);
        }
        return pixels.toBitmap(options.inMutable, -1, chunk);
    }

    private static float scale(BitmapFactory.Options options) {
        boolean scaled = options.inScaled
                && options.inDensity != 0
                && options.inTargetDensity != 0
                && options.inDensity != options.inScreenDensity;
        return scaled ? (float) options.inTargetDensity / options.inDensity : 1;
    }
}
