package dev.fumble.os.internal.wm;

import android.graphics.Rect;
import android.view.IWindow;
import android.view.Surface;
import android.view.View;
import dev.fumble.os.internal.binder.Call;
import dev.fumble.os.internal.patch.SurfacePatches;
import dev.fumble.os.internal.util.Api;
import dev.fumble.os.internal.util.Reflect;
import org.jspecify.annotations.Nullable;

/** On API 25 each {@code SurfaceView} is a window of its own. It has no views and takes no input, so none is kept. */
final class SurfaceWindows {
    private SurfaceWindows() {}

    /** Gives it a surface of the size that it asks for. Null if the call is for no such window. */
    static @Nullable Integer relayout(Call call) {
        if (Api.atLeast(26) || !call.get(IWindow.class).getClass().getName().startsWith("android.view.SurfaceView")) {
            return null;
        }
        call.get(Rect.class).set(0, 0, call.integer(1), call.integer(2));
        boolean visible = call.integer(3) == View.VISIBLE;
        Reflect.set(call.get(Surface.class), "mNativeObject", visible ? SurfacePatches.HANDLE : 0L);
        return 0;
    }
}
