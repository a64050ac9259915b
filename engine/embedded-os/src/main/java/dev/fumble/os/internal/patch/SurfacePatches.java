package dev.fumble.os.internal.patch;

import android.graphics.Canvas;
import android.graphics.Rect;
import android.view.Surface;
import android.view.View;
import android.view.ViewGroup;
import android.view.ViewRootImpl;
import android.view.WindowManager;
import dev.fumble.os.internal.link.Patch;
import dev.fumble.os.internal.phone.Phone;
import dev.fumble.os.internal.util.Reflect;
import dev.fumble.os.internal.wm.PhoneDisplay;
import org.jspecify.annotations.Nullable;

/** Surfaces have no pixels. Views run their drawing code for every frame, and only a screenshot keeps the result. */
public final class SurfacePatches {
    /** Any handle but zero makes a surface valid. */
    public static final long HANDLE = 1;

    /** While it is held, no other canvas can get its native address. */
    private static @Nullable DiscardingCanvas lastLocked;

    private SurfacePatches() {}

    @Patch(
            value = "android.view.Surface",
            methods = {"lockCanvas", "lockHardwareCanvas"})
    public static Canvas lockCanvas() {
        DiscardingCanvas canvas =
                new DiscardingCanvas(Phone.current().service(PhoneDisplay.class).bounds());
        lastLocked = canvas;
        return canvas;
    }

    /** Native code lays text out before it finds that the canvas has no pixels. */
    @Patch(
            value = "android.graphics.BaseCanvas",
            methods = {"nDrawText", "nDrawTextRun"},
            mode = Patch.Mode.SKIP_IF,
            minApi = 26)
    public static boolean discards(long canvas) {
        DiscardingCanvas last = lastLocked;
        return last != null && last.getNativeCanvasWrapper() == canvas;
    }

    /** Native code renders a vector into a bitmap of its own first. */
    @Patch(
            value = "android.graphics.drawable.VectorDrawable",
            methods = "nDraw",
            mode = Patch.Mode.SKIP_IF,
            minApi = 26)
    public static boolean discardsVector(long vector, long canvas) {
        return discards(canvas);
    }

    @Patch(value = "android.view.ViewRootImpl", minApi = 35)
    public static void updateBlastSurfaceIfNeeded(ViewRootImpl root) {
        Reflect.set(Reflect.get(root, "mSurface", Surface.class), "mNativeObject", HANDLE);
    }

    /** With a graphics processor, Android 8 and later let any thread ask for a redraw. In software only one may. */
    @Patch(value = "android.view.ViewRootImpl", mode = Patch.Mode.SKIP_IF, minApi = 26)
    public static boolean invalidateChildInParent(ViewRootImpl root) {
        if (Reflect.get(root, "mThread", Thread.class) == Thread.currentThread()) {
            return false;
        }
        int flags = Reflect.get(root, "mWindowAttributes", WindowManager.LayoutParams.class).flags;
        boolean accelerated = (flags & WindowManager.LayoutParams.FLAG_HARDWARE_ACCELERATED) != 0;
        if (accelerated) {
            Reflect.call(root, "invalidate");
        }
        return accelerated;
    }

    /** The lens over dragged text has a renderer of its own, whose native half is missing and would end the JVM. */
    @Patch(value = "android.widget.Magnifier", methods = "show", minApi = 28)
    public static void showMagnifier() {}

    @Patch(value = "android.view.ViewGroup", mode = Patch.Mode.BEFORE)
    public static void drawChild(ViewGroup parent, Canvas canvas, View child) {
        if (canvas instanceof DiscardingCanvas discarding) {
            discarding.parent = parent;
            discarding.child = child;
        }
    }

    /**
     * Has no bitmap, so native code rejects each shape at once. It claims that everything is in view, except a view
     * that lies outside its parent: a phone does not run the drawing code of that one, which may not be ready.
     */
    private static final class DiscardingCanvas extends Canvas {
        private final Rect size;
        private @Nullable View parent;
        private @Nullable View child;

        DiscardingCanvas(Rect size) {
            this.size = size;
        }

        @Override
        public int getWidth() {
            return size.width();
        }

        @Override
        public int getHeight() {
            return size.height();
        }

        @Override
        public boolean quickReject(float left, float top, float right, float bottom, EdgeType type) {
            return quickReject(left, top, right, bottom);
        }

        /** Overrides the form that API 30 added. */
        @SuppressWarnings("EffectivelyPrivate")
        public boolean quickReject(float left, float top, float right, float bottom) {
            View asked = child;
            child = null;
            if (parent == null || asked == null || left != asked.getLeft() || top != asked.getTop()) {
                return false;
            }
            // Android allows a pixel on each side for anti-aliasing.
            return parent.getWidth() == 0
                    || parent.getHeight() == 0
                    || right < parent.getScrollX()
                    || left > parent.getScrollX() + parent.getWidth()
                    || bottom < parent.getScrollY()
                    || top > parent.getScrollY() + parent.getHeight();
        }
    }
}
