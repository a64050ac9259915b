package dev.fumble.os.internal.patch;

import android.content.ClipData;
import android.graphics.Point;
import android.util.Log;
import android.view.View;
import android.view.ViewRootImpl;
import dev.fumble.os.internal.crash.Refusal;
import dev.fumble.os.internal.link.Patch;
import dev.fumble.os.internal.phone.Logcat;
import dev.fumble.os.internal.phone.Phone;
import dev.fumble.os.internal.ui.DragAndDrop;
import dev.fumble.os.internal.util.Api;
import org.jspecify.annotations.Nullable;

/** The start of a drag, without the surface on which Android shows its shadow. */
public final class DragPatches {
    private DragPatches() {}

    @Patch("android.view.View")
    public static boolean startDragAndDrop(
            View view, @Nullable ClipData data, View.DragShadowBuilder shadow, @Nullable Object localState) {
        ViewRootImpl root = view.getViewRootImpl();
        if (root == null) {
            return false;
        }
        Point size = new Point();
        Point touch = new Point();
        shadow.onProvideShadowMetrics(size, touch);
        if (size.x < 0 || size.y < 0 || touch.x < 0 || touch.y < 0) {
            throw Refusal.of(new IllegalStateException("Drag shadow dimensions must not be negative"));
        }
        if ((size.x == 0 || size.y == 0)
                && Api.atLeast(28)
                && Phone.current().app().targetSdk() >= 28) {
            throw Refusal.of(new IllegalStateException("Drag shadow dimensions must be positive"));
        }
        try {
            shadow.onDrawShadow(SurfacePatches.lockCanvas());
        } catch (RuntimeException e) {
            Logcat.add(Log.ERROR, "View", "Unable to initiate drag: " + e);
            return false;
        }
        return Phone.current().service(DragAndDrop.class).start(root, data, localState);
    }

    @Patch("android.view.View")
    public static void cancelDragAndDrop() {
        Phone.current().service(DragAndDrop.class).cancel();
    }
}
