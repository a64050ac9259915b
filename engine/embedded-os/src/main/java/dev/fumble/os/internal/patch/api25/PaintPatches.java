package dev.fumble.os.internal.patch.api25;

import android.graphics.Paint;
import dev.fumble.os.internal.graphics.Handles;
import dev.fumble.os.internal.graphics.Pen;
import dev.fumble.os.internal.link.Patch;

/** Connects {@code Paint} to {@link Pen}. */
public final class PaintPatches {
    private static final String PAINT = "android.graphics.Paint";

    private PaintPatches() {}

    @Patch(PAINT)
    public static long nInit() {
        return Handles.add(new Pen());
    }

    @Patch(PAINT)
    public static long nInitWithPaint(long other) {
        return Handles.add(Pen.of(other).copy());
    }

    @Patch(PAINT)
    public static void nSet(long paint, long other) {
        Handles.replace(paint, Pen.of(other).copy());
    }

    @Patch(PAINT)
    public static void nReset(long paint) {
        Handles.replace(paint, new Pen());
    }

    @Patch(PAINT)
    public static int nGetAlpha(long paint) {
        return Pen.of(paint).color >>> 24;
    }

    @Patch(PAINT)
    public static void nSetAlpha(long paint, int alpha) {
        nSetColor(paint, alpha << 24 | (nGetColor(paint) & 0xffffff));
    }

    @Patch(PAINT)
    public static int nGetColor(long paint) {
        return Pen.of(paint).color;
    }

    @Patch(PAINT)
    public static void nSetColor(long paint, int value) {
        Pen.of(paint).color = value;
    }

    @Patch(PAINT)
    public static int nGetFlags(long paint) {
        return Pen.of(paint).flags;
    }

    @Patch(PAINT)
    public static void nSetFlags(long paint, int value) {
        Pen.of(paint).flags = value;
    }

    @Patch(PAINT)
    public static int nGetHinting(long paint) {
        return Pen.of(paint).hinting;
    }

    @Patch(PAINT)
    public static void nSetHinting(long paint, int value) {
        Pen.of(paint).hinting = value;
    }

    @Patch(PAINT)
    public static int nGetStyle(long paint) {
        return Pen.of(paint).style;
    }

    @Patch(PAINT)
    public static void nSetStyle(long paint, int value) {
        Pen.of(paint).style = value;
    }

    @Patch(PAINT)
    public static int nGetStrokeCap(long paint) {
        return Pen.of(paint).cap;
    }

    @Patch(PAINT)
    public static void nSetStrokeCap(long paint, int value) {
        Pen.of(paint).cap = value;
    }

    @Patch(PAINT)
    public static int nGetStrokeJoin(long paint) {
        return Pen.of(paint).join;
    }

    @Patch(PAINT)
    public static void nSetStrokeJoin(long paint, int value) {
        Pen.of(paint).join = value;
    }

    @Patch(PAINT)
    public static float nGetStrokeWidth(long paint) {
        return Pen.of(paint).strokeWidth;
    }

    @Patch(PAINT)
    public static void nSetStrokeWidth(long paint, float value) {
        Pen.of(paint).strokeWidth = value;
    }

    @Patch(PAINT)
    public static float nGetStrokeMiter(long paint) {
        return Pen.of(paint).miter;
    }

    @Patch(PAINT)
    public static void nSetStrokeMiter(long paint, float value) {
        Pen.of(paint).miter = value;
    }

    @Patch(PAINT)
    public static int nGetTextAlign(long paint) {
        return Pen.of(paint).align;
    }

    @Patch(PAINT)
    public static void nSetTextAlign(long paint, int value) {
        Pen.of(paint).align = value;
    }

    @Patch(PAINT)
    public static float nGetTextSize(long paint) {
        return Pen.of(paint).textSize;
    }

    @Patch(PAINT)
    public static void nSetTextSize(long paint, float value) {
        Pen.of(paint).textSize = value;
    }

    @Patch(PAINT)
    public static float nGetTextScaleX(long paint) {
        return Pen.of(paint).textScale;
    }

    @Patch(PAINT)
    public static void nSetTextScaleX(long paint, float value) {
        Pen.of(paint).textScale = value;
    }

    @Patch(PAINT)
    public static float nGetTextSkewX(long paint) {
        return Pen.of(paint).textSkew;
    }

    @Patch(PAINT)
    public static void nSetTextSkewX(long paint, float value) {
        Pen.of(paint).textSkew = value;
    }

    @Patch(PAINT)
    public static float nGetLetterSpacing(long paint) {
        return Pen.of(paint).letterSpacing;
    }

    @Patch(PAINT)
    public static void nSetLetterSpacing(long paint, float value) {
        Pen.of(paint).letterSpacing = value;
    }

    @Patch(PAINT)
    public static void nSetAntiAlias(long paint, boolean on) {
        setFlag(paint, Paint.ANTI_ALIAS_FLAG, on);
    }

    @Patch(PAINT)
    public static void nSetDither(long paint, boolean on) {
        setFlag(paint, Paint.DITHER_FLAG, on);
    }

    @Patch(PAINT)
    public static void nSetFilterBitmap(long paint, boolean on) {
        setFlag(paint, Paint.FILTER_BITMAP_FLAG, on);
    }

    @Patch(PAINT)
    public static void nSetUnderlineText(long paint, boolean on) {
        setFlag(paint, Paint.UNDERLINE_TEXT_FLAG, on);
    }

    @Patch(PAINT)
    public static void nSetStrikeThruText(long paint, boolean on) {
        setFlag(paint, Paint.STRIKE_THRU_TEXT_FLAG, on);
    }

    @Patch(PAINT)
    public static void nSetFakeBoldText(long paint, boolean on) {
        setFlag(paint, Paint.FAKE_BOLD_TEXT_FLAG, on);
    }

    private static void setFlag(long paint, int flag, boolean on) {
        nSetFlags(paint, on ? nGetFlags(paint) | flag : nGetFlags(paint) & ~flag);
    }

    @Patch(PAINT)
    public static void nSetShader(long paint, long shader) {
        Pen.of(paint).shader = shader;
    }

    @Patch(PAINT)
    public static void nSetColorFilter(long paint, long filter) {
        Pen.of(paint).tint = filter;
    }

    @Patch(value = "android.graphics.LinearGradient", methods = "nativeCreate1")
    public static long gradient(int[] colors) {
        return Pen.handleOfColor(colors[0]);
    }

    @Patch(value = "android.graphics.LinearGradient", methods = "nativeCreate2")
    public static long gradient(int firstColor) {
        return Pen.handleOfColor(firstColor);
    }

    @Patch(value = "android.graphics.Shader", methods = "nativeSetLocalMatrix")
    public static long moved(long shader) {
        return shader;
    }

    @Patch(value = "android.graphics.PorterDuffColorFilter", methods = "native_CreatePorterDuffFilter")
    public static long tint(int color) {
        return Pen.handleOfColor(color);
    }
}
