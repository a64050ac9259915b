package dev.fumble.os.internal.wm;

import android.content.res.Configuration;
import android.graphics.Rect;
import android.util.MergedConfiguration;
import android.view.DisplayCutout;
import android.view.Gravity;
import android.view.Surface;
import android.view.WindowManager.LayoutParams;
import dev.fumble.os.internal.binder.Call;
import dev.fumble.os.internal.patch.SurfacePatches;
import dev.fumble.os.internal.util.Api;
import dev.fumble.os.internal.util.Reflect;

/** Up to Android 10, the system computes frames and insets. The only system bar here is the status bar. */
final class WindowLayout28 implements WindowLayout {
    private final PhoneDisplay display;

    WindowLayout28(PhoneDisplay display) {
        this.display = display;
    }

    @Override
    public void added(AppWindow window, Call call) {
        // The app measures the window against this frame before it asks for a layout. API 25 asks for none.
        Rect frame = Api.atLeast(28) ? call.get(Rect.class, 0) : new Rect();
        frame.set(display.bounds());
        if (!window.has(LayoutParams.FLAG_LAYOUT_IN_SCREEN)) {
            frame.top = PhoneDisplay.STATUS_BAR;
        } else if (window.has(LayoutParams.FLAG_LAYOUT_INSET_DECOR)) {
            // The last three are the content insets, the stable insets and the outsets.
            call.get(Rect.class, -3).top = barHeight(window);
            call.get(Rect.class, -2).top = PhoneDisplay.STATUS_BAR;
        }
    }

    @Override
    public void relayout(AppWindow window, Call call) {
        place(window);
        call.get(Rect.class, 0).set(window.frame);
        for (int contentVisibleAndStable = 2; contentVisibleAndStable <= 4; contentVisibleAndStable++) {
            call.get(Rect.class, contentVisibleAndStable).set(insets(window));
        }
        if (Api.atLeast(28)) {
            call.get(MergedConfiguration.class).setGlobalConfiguration(display.configuration());
        } else {
            call.get(Configuration.class).setTo(display.configuration());
        }
        Reflect.set(call.get(Surface.class), "mNativeObject", window.hasSurface ? SurfacePatches.HANDLE : 0L);
    }

    @Override
    public void resize(AppWindow window) {
        place(window);
        Reflect.callByType(
                window.client,
                "resized",
                new Rect(window.frame),
                new Rect(),
                insets(window),
                insets(window),
                insets(window),
                new Rect(),
                Api.atLeast(28)
                        ? new MergedConfiguration(display.configuration(), new Configuration())
                        : display.configuration(),
                new Rect(window.frame),
                Api.atLeast(28) ? new DisplayCutout.ParcelableWrapper() : new Object());
    }

    private void place(AppWindow window) {
        LayoutParams attributes = window.attributes;
        Rect usable = display.bounds();
        Rect container = usable;
        if (!window.has(LayoutParams.FLAG_LAYOUT_IN_SCREEN)) {
            usable.top = barHeight(window);
            container = window.parent == null ? usable : window.parent.frame;
        }
        int width = attributes.width == LayoutParams.MATCH_PARENT ? container.width() : window.requestedWidth;
        int height = attributes.height == LayoutParams.MATCH_PARENT ? container.height() : window.requestedHeight;
        boolean limited = !window.has(LayoutParams.FLAG_LAYOUT_NO_LIMITS);
        Gravity.apply(
                attributes.gravity,
                limited ? Math.min(width, usable.width()) : width,
                limited ? Math.min(height, usable.height()) : height,
                container,
                attributes.x + (int) (attributes.horizontalMargin * container.width()),
                attributes.y + (int) (attributes.verticalMargin * container.height()),
                window.frame);
        if (limited) {
            Gravity.applyDisplay(attributes.gravity, usable, window.frame);
        }
    }

    private static Rect insets(AppWindow window) {
        return new Rect(0, Math.max(0, barHeight(window) - window.frame.top), 0, 0);
    }

    private static int barHeight(AppWindow window) {
        return window.has(LayoutParams.FLAG_FULLSCREEN) ? 0 : PhoneDisplay.STATUS_BAR;
    }
}
