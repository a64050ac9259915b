package dev.fumble.os.internal.patch.api25;

import android.graphics.Bitmap;
import android.graphics.Canvas;
import android.graphics.Matrix;
import android.graphics.Rect;
import dev.fumble.os.internal.graphics.Handles;
import dev.fumble.os.internal.graphics.Pixels;
import dev.fumble.os.internal.graphics.Sheet;
import dev.fumble.os.internal.link.Patch;
import java.awt.Rectangle;
import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;
import org.jspecify.annotations.Nullable;

/** The state of a {@code Canvas}: its bitmap, transform and clip. */
public final class CanvasPatches {
    private static final String CANVAS = "android.graphics.Canvas";

    private CanvasPatches() {}

    @Patch(CANVAS)
    public static long initRaster(@Nullable Bitmap bitmap) {
        return Handles.add(new Sheet(bitmap == null ? null : Pixels.of(bitmap)));
    }

    @Patch(value = CANVAS, methods = "native_setBitmap")
    public static void setBitmap(long canvas, @Nullable Bitmap bitmap) {
        Sheet.of(canvas).retarget(bitmap == null ? null : Pixels.of(bitmap));
    }

    @Patch(value = CANVAS, methods = "native_getWidth")
    public static int width(long canvas) {
        return Sheet.of(canvas).width();
    }

    @Patch(value = CANVAS, methods = "native_getHeight")
    public static int height(long canvas) {
        return Sheet.of(canvas).height();
    }

    @Patch(
            value = CANVAS,
            methods = {"native_save", "native_saveLayer", "native_saveLayerAlpha"})
    public static int save(long canvas) {
        return Sheet.of(canvas).save();
    }

    @Patch(value = CANVAS, methods = "native_getSaveCount")
    public static int saveCount(long canvas) {
        return Sheet.of(canvas).saveCount();
    }

    /** One restore too many is let pass, as a phone's accelerated canvas does for older apps. */
    @Patch(value = CANVAS, methods = "native_restore")
    public static void restore(long canvas) {
        restoreToCount(canvas, saveCount(canvas) - 1);
    }

    @Patch(value = CANVAS, methods = "native_restoreToCount")
    public static void restoreToCount(long canvas, int count) {
        Sheet.of(canvas).restoreTo(count);
    }

    @Patch(value = CANVAS, methods = "native_translate")
    public static void translate(long canvas, float x, float y) {
        Sheet.of(canvas).transform().translate(x, y);
    }

    @Patch(value = CANVAS, methods = "native_scale")
    public static void scale(long canvas, float x, float y) {
        Sheet.of(canvas).transform().scale(x, y);
    }

    @Patch(value = CANVAS, methods = "native_rotate")
    public static void rotate(long canvas, float degrees) {
        Sheet.of(canvas).transform().rotate(Math.toRadians(degrees));
    }

    @Patch(value = CANVAS, methods = "native_skew")
    public static void skew(long canvas, float x, float y) {
        Sheet.of(canvas).transform().shear(x, y);
    }

    /** Matrices and paths have no handles, so their methods are patched a level higher. */
    @Patch(CANVAS)
    public static void concat(Canvas canvas, @Nullable Matrix matrix) {
        if (matrix != null) {
            float[] m = new float[9];
            matrix.getValues(m);
            sheet(canvas).transform().concatenate(new AffineTransform(m[0], m[3], m[1], m[4], m[2], m[5]));
        }
    }

    @Patch(CANVAS)
    public static void setMatrix(Canvas canvas, @Nullable Matrix matrix) {
        sheet(canvas).transform().setToIdentity();
        concat(canvas, matrix);
    }

    @Patch(CANVAS)
    public static void getMatrix(Canvas canvas, Matrix matrix) {
        double[] m = new double[6];
        sheet(canvas).transform().getMatrix(m);
        matrix.setValues(
                new float[] {(float) m[0], (float) m[2], (float) m[4], (float) m[1], (float) m[3], (float) m[5], 0, 0, 1
                });
    }

    @Patch(value = CANVAS, methods = "native_clipRect")
    public static boolean clipRect(long canvas, float left, float top, float right, float bottom, int operation) {
        return Sheet.of(canvas).clip(box(left, top, right, bottom), operation);
    }

    @Patch(
            value = CANVAS,
            methods = {"native_clipPath", "native_clipRegion"})
    public static boolean keepClip(long canvas) {
        return !Sheet.of(canvas).discards();
    }

    @Patch(value = CANVAS, methods = "native_getClipBounds")
    public static boolean clipBounds(long canvas, Rect bounds) {
        Rectangle clip = Sheet.of(canvas).clipBounds();
        bounds.set(clip.x, clip.y, clip.x + clip.width, clip.y + clip.height);
        return !clip.isEmpty();
    }

    @Patch(value = CANVAS, methods = "native_quickReject")
    public static boolean quickReject(long canvas, float left, float top, float right, float bottom) {
        return Sheet.of(canvas).hides(box(left, top, right, bottom));
    }

    static Sheet sheet(Canvas canvas) {
        return Sheet.of(canvas.getNativeCanvasWrapper());
    }

    static Rectangle2D.Float box(float left, float top, float right, float bottom) {
        return new Rectangle2D.Float(left, top, right - left, bottom - top);
    }
}
