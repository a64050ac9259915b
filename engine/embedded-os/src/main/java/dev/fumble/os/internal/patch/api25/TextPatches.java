package dev.fumble.os.internal.patch.api25;

import android.content.res.AssetManager;
import android.graphics.FontFamily;
import android.graphics.Paint;
import android.graphics.Rect;
import android.graphics.Typeface;
import dev.fumble.os.internal.graphics.Pen;
import dev.fumble.os.internal.link.Patch;
import dev.fumble.os.internal.util.Reflect;
import java.awt.Rectangle;
import java.io.IOException;
import java.nio.CharBuffer;
import java.util.HashMap;
import org.jspecify.annotations.Nullable;

/** Measures text. Every typeface has the widths of Roboto. */
public final class TextPatches {
    private static final String PAINT = "android.graphics.Paint";
    private static final String TYPEFACE = "android.graphics.Typeface";

    private TextPatches() {}

    @Patch(value = TYPEFACE, methods = "init")
    public static void loadSystemFonts() {
        Reflect.set(Typeface.class, "sSystemFontMap", new HashMap<String, Typeface>());
        Reflect.set(Typeface.class, "sFallbackFonts", new FontFamily[0]);
    }

    /** A typeface has nothing but its style, so its handle is that plus one. */
    @Patch(TYPEFACE)
    public static long nativeCreateFromTypeface(int style) {
        return style + 1L;
    }

    @Patch(TYPEFACE)
    public static int nativeGetStyle(long typeface) {
        return (int) typeface - 1;
    }

    @Patch("android.graphics.FontFamily")
    public static boolean nAddFontFromAsset(AssetManager assets, String path) {
        try {
            assets.open(path).close();
            return true;
        } catch (IOException e) {
            return false;
        }
    }

    @Patch(PAINT)
    public static float nAscent(long paint) {
        return Pen.of(paint).ascent();
    }

    @Patch(PAINT)
    public static float nDescent(long paint) {
        return Pen.of(paint).descent();
    }

    @Patch(PAINT)
    public static float nGetFontMetrics(long paint, Paint.@Nullable FontMetrics metrics) {
        Pen pen = Pen.of(paint);
        if (metrics != null) {
            metrics.top = pen.top();
            metrics.ascent = pen.ascent();
            metrics.descent = pen.descent();
            metrics.bottom = pen.bottom();
            metrics.leading = 0;
        }
        return pen.descent() - pen.ascent();
    }

    @Patch(PAINT)
    public static int nGetFontMetricsInt(long paint, Paint.@Nullable FontMetricsInt metrics) {
        Pen pen = Pen.of(paint);
        if (metrics != null) {
            metrics.top = (int) Math.floor(pen.top());
            metrics.ascent = Math.round(pen.ascent());
            metrics.descent = Math.round(pen.descent());
            metrics.bottom = (int) Math.ceil(pen.bottom());
            metrics.leading = 0;
        }
        return Math.round(pen.descent()) - Math.round(pen.ascent());
    }

    @Patch(PAINT)
    public static float nGetTextAdvances(
            long paint, char[] text, int start, int count, float @Nullable [] advances, int at) {
        return Pen.of(paint).measure(CharBuffer.wrap(text, start, count), advances, at);
    }

    @Patch(PAINT)
    public static float nGetTextAdvances(
            long paint, String text, int start, int end, float @Nullable [] advances, int at) {
        return Pen.of(paint).measure(text.substring(start, end), advances, at);
    }

    @Patch(PAINT)
    public static float nGetRunAdvance(long paint, char[] text, int start, boolean rightToLeft, int offset) {
        return Pen.of(paint).width(CharBuffer.wrap(text, start, offset - start));
    }

    @Patch(PAINT)
    public static int nGetOffsetForAdvance(long paint, char[] text, int start, int end, float advance) {
        return start + Pen.of(paint).fitting(CharBuffer.wrap(text, start, end - start), true, advance);
    }

    /** A negative count measures from the end. */
    @Patch(PAINT)
    public static int nBreakText(long paint, char[] text, int start, int count, float room, float @Nullable [] used) {
        return nBreakText(paint, new String(text, start, Math.abs(count)), count >= 0, room, used);
    }

    @Patch(PAINT)
    public static int nBreakText(long paint, String text, boolean forwards, float room, float @Nullable [] used) {
        int count = Pen.of(paint).fitting(text, forwards, room);
        if (used != null && used.length > 0) {
            used[0] = Pen.of(paint).width(forwards ? text.substring(0, count) : text.substring(text.length() - count));
        }
        return count;
    }

    @Patch(PAINT)
    public static int nGetTextRunCursor(char[] text, int start, int count, int direction, int offset, int move) {
        return cursor(CharBuffer.wrap(text), start, start + count, offset, move);
    }

    @Patch(PAINT)
    public static int nGetTextRunCursor(String text, int start, int end, int direction, int offset, int move) {
        return cursor(text, start, end, offset, move);
    }

    private static int cursor(CharSequence text, int start, int end, int offset, int move) {
        int step = move == Paint.CURSOR_AFTER || move == Paint.CURSOR_AT_OR_AFTER ? 1 : -1;
        int at = move == Paint.CURSOR_AFTER || move == Paint.CURSOR_BEFORE ? offset + step : offset;
        while (at > start && at < end && !Pen.startsCluster(text.charAt(at))) {
            at += step;
        }
        return move == Paint.CURSOR_AT && at != offset ? -1 : Math.max(start, Math.min(end, at));
    }

    @Patch(PAINT)
    public static void nGetStringBounds(long paint, String text, int start, int end, Rect bounds) {
        Pen fromTheLeft = Pen.of(paint).copy();
        fromTheLeft.align = 0;
        Rectangle box = fromTheLeft.outline(text.substring(start, end), 0, 0).getBounds();
        bounds.set(box.x, box.y, box.x + box.width, box.y + box.height);
    }

    @Patch(PAINT)
    public static void nGetCharArrayBounds(long paint, char[] text, int start, int count, Rect bounds) {
        nGetStringBounds(paint, new String(text, start, count), 0, count, bounds);
    }
}
