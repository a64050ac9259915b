package dev.fumble.os.internal.patch.api25;

import android.graphics.Bitmap;
import android.graphics.Canvas;
import android.graphics.Matrix;
import android.graphics.Paint;
import android.graphics.Path;
import dev.fumble.os.internal.graphics.Pen;
import dev.fumble.os.internal.graphics.Pixels;
import dev.fumble.os.internal.graphics.Sheet;
import dev.fumble.os.internal.link.Patch;
import dev.fumble.os.internal.util.Reflect;
import java.awt.Rectangle;
import java.awt.Shape;
import java.awt.geom.Arc2D;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Line2D;
import java.awt.geom.RoundRectangle2D;
import org.jspecify.annotations.Nullable;
import org.robolectric.shadow.api.Shadow;

/** Draws shapes, text and bitmaps. Points, meshes and text along a path are left out. */
public final class DrawingPatches {
    private static final String CANVAS = "android.graphics.Canvas";

    private DrawingPatches() {}

    @Patch(value = CANVAS, methods = "native_drawColor")
    public static void color(long canvas, int color, int mode) {
        Sheet.of(canvas).flood(color, mode);
    }

    @Patch(value = CANVAS, methods = "native_drawPaint")
    public static void paint(long canvas, long paint) {
        Sheet.of(canvas).flood(Pen.of(paint));
    }

    @Patch(value = CANVAS, methods = "native_drawLine")
    public static void line(long canvas, float x1, float y1, float x2, float y2, long paint) {
        Sheet.of(canvas).draw(new Line2D.Float(x1, y1, x2, y2), Pen.of(paint));
    }

    @Patch(value = CANVAS, methods = "native_drawRect")
    public static void rectangle(long canvas, float left, float top, float right, float bottom, long paint) {
        Sheet.of(canvas).draw(CanvasPatches.box(left, top, right, bottom), Pen.of(paint));
    }

    @Patch(value = CANVAS, methods = "native_drawRoundRect")
    public static void rounded(
            long canvas, float left, float top, float right, float bottom, float radius, long paint) {
        Shape shape = new RoundRectangle2D.Float(left, top, right - left, bottom - top, 2 * radius, 2 * radius);
        Sheet.of(canvas).draw(shape, Pen.of(paint));
    }

    @Patch(value = CANVAS, methods = "native_drawOval")
    public static void oval(long canvas, float left, float top, float right, float bottom, long paint) {
        Sheet.of(canvas).draw(new Ellipse2D.Float(left, top, right - left, bottom - top), Pen.of(paint));
    }

    @Patch(value = CANVAS, methods = "native_drawCircle")
    public static void circle(long canvas, float x, float y, float radius, long paint) {
        oval(canvas, x - radius, y - radius, x + radius, y + radius, paint);
    }

    @Patch(value = CANVAS, methods = "native_drawArc")
    public static void arc(
            long canvas,
            float left,
            float top,
            float right,
            float bottom,
            float start,
            float sweep,
            boolean pie,
            long paint) {
        Shape shape = new Arc2D.Float(
                CanvasPatches.box(left, top, right, bottom), -start, -sweep, pie ? Arc2D.PIE : Arc2D.OPEN);
        Sheet.of(canvas).draw(shape, Pen.of(paint));
    }

    /** Runs after the framework's method, which throws if it is given null. */
    @Patch(value = CANVAS, mode = Patch.Mode.AFTER)
    public static void drawPath(Canvas canvas, Path path, Paint paint) {
        Sheet sheet = CanvasPatches.sheet(canvas);
        if (!sheet.discards()) {
            sheet.draw((Shape) Reflect.ask(Shadow.extract(path), "getJavaShape"), Pen.of(paint.getNativeInstance()));
        }
    }

    @Patch(
            value = CANVAS,
            methods = {"native_drawText", "native_drawTextRun"})
    public static void text(long canvas, String text, int start, int end, float x, float y, long paint) {
        Sheet sheet = Sheet.of(canvas);
        if (!sheet.discards()) {
            sheet.draw(Pen.of(paint).outline(text.substring(start, end), x, y), Pen.of(paint));
        }
    }

    @Patch(
            value = CANVAS,
            methods = {"native_drawText", "native_drawTextRun"})
    public static void text(long canvas, char[] text, int start, int count, float x, float y, long paint) {
        text(canvas, new String(text, start, count), 0, count, x, y, paint);
    }

    @Patch(value = CANVAS, methods = "native_drawNinePatch")
    public static void ninePatch(
            long canvas, long bitmap, float left, float top, float right, float bottom, long paint) {
        Pixels pixels = Pixels.of(bitmap);
        Sheet.of(canvas).draw(pixels, whole(pixels), rounded(left, top, right, bottom), Pen.of(paint), true);
    }

    @Patch(value = CANVAS, methods = "native_drawBitmap")
    public static void bitmapAt(
            long canvas,
            Bitmap bitmap,
            float x,
            float y,
            long paint,
            int canvasDensity,
            int screenDensity,
            int density) {
        float scale = canvasDensity == 0 || density == 0 ? 1 : (float) canvasDensity / density;
        float width = bitmap.getWidth();
        float height = bitmap.getHeight();
        bitmapPart(canvas, bitmap, 0, 0, width, height, x, y, x + width * scale, y + height * scale, paint);
    }

    @Patch(value = CANVAS, methods = "native_drawBitmap")
    public static void bitmapPart(
            long canvas,
            Bitmap bitmap,
            float fromLeft,
            float fromTop,
            float fromRight,
            float fromBottom,
            float left,
            float top,
            float right,
            float bottom,
            long paint) {
        Rectangle from = rounded(fromLeft, fromTop, fromRight, fromBottom);
        Sheet.of(canvas).draw(Pixels.of(bitmap), from, rounded(left, top, right, bottom), Pen.of(paint), false);
    }

    @Patch(value = CANVAS, mode = Patch.Mode.AFTER)
    public static void drawBitmap(Canvas canvas, Bitmap bitmap, Matrix matrix, @Nullable Paint paint) {
        long handle = canvas.getNativeCanvasWrapper();
        CanvasPatches.save(handle);
        CanvasPatches.concat(canvas, matrix);
        bitmapAt(handle, bitmap, 0, 0, paint == null ? 0 : paint.getNativeInstance(), 0, 0, 0);
        CanvasPatches.restore(handle);
    }

    private static Rectangle whole(Pixels pixels) {
        return new Rectangle(pixels.width(), pixels.height());
    }

    private static Rectangle rounded(float left, float top, float right, float bottom) {
        return new Rectangle(Math.round(left), Math.round(top), Math.round(right - left), Math.round(bottom - top));
    }
}
