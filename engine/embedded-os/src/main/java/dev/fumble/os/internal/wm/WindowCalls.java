package dev.fumble.os.internal.wm;

import android.graphics.Rect;
import android.os.IBinder;
import android.view.IWindow;
import android.view.View;
import android.view.WindowManager.LayoutParams;
import android.view.WindowManagerGlobal;
import dev.fumble.os.internal.am.ActivityRecord;
import dev.fumble.os.internal.am.Tasks;
import dev.fumble.os.internal.binder.Answers;
import dev.fumble.os.internal.binder.Call;
import dev.fumble.os.internal.binder.Serves;
import dev.fumble.os.internal.home.Tiles;
import dev.fumble.os.internal.phone.Phone;
import dev.fumble.os.internal.phone.SystemService;
import dev.fumble.os.internal.util.Api;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Adds, lays out and removes windows, and refuses those that Android would. */
@Serves("IWindowSession")
final class WindowCalls implements SystemService {
    private final Phone phone;
    private final Windows windows;

    WindowCalls(Phone phone) {
        this.phone = phone;
        windows = phone.service(Windows.class);
    }

    @Answers({"addToDisplay", "addToDisplayAsUser"})
    int add(Call call) {
        LayoutParams attributes = call.get(LayoutParams.class);
        ActivityRecord activity = null;
        AppWindow parent = null;
        if (attributes.type <= LayoutParams.LAST_APPLICATION_WINDOW) {
            if (!(attributes.token instanceof ActivityRecord owner
                    && phone.service(Tasks.class).activities().contains(owner))) {
                return WindowManagerGlobal.ADD_BAD_APP_TOKEN;
            }
            activity = owner;
        } else if (attributes.type <= LayoutParams.LAST_SUB_WINDOW) {
            parent = windows.find(attributes.token)
                    .filter(window -> window.parent == null)
                    .orElse(null);
            if (parent == null) {
                return WindowManagerGlobal.ADD_BAD_SUBWINDOW_TOKEN;
            }
            activity = parent.activity;
        } else if (attributes.type == LayoutParams.TYPE_QS_DIALOG) {
            if (!phone.service(Tiles.class).admitsDialog(attributes.token)) {
                return WindowManagerGlobal.ADD_BAD_APP_TOKEN;
            }
        } else if (needsPermission(attributes.type) && !mayOverlay(attributes.type)) {
            return WindowManagerGlobal.ADD_PERMISSION_DENIED;
        }
        AppWindow window = new AppWindow(call.get(IWindow.class), attributes, activity, parent);
        windows.add(window);
        windows.layout().added(window, call);
        boolean visible = activity == null || activity.isVisible();
        return WindowManagerGlobal.ADD_FLAG_IN_TOUCH_MODE | (visible ? WindowManagerGlobal.ADD_FLAG_APP_VISIBLE : 0);
    }

    private static boolean needsPermission(int type) {
        return type != LayoutParams.TYPE_TOAST
                && !(Api.atLeast(26) && type == LayoutParams.TYPE_PRESENTATION)
                && type != LayoutParams.TYPE_PRIVATE_PRESENTATION;
    }

    private boolean mayOverlay(int type) {
        return phone.app().requests(android.Manifest.permission.SYSTEM_ALERT_WINDOW)
                && (!Api.atLeast(26) || phone.app().targetSdk() < 26 || type == LayoutParams.TYPE_APPLICATION_OVERLAY);
    }

    @Answers({"relayout", "relayoutLegacy", "relayoutAsync"})
    @Nullable
    Integer relayout(Call call) {
        AppWindow window = windows.find(call.get(IWindow.class)).orElse(null);
        if (window == null) {
            return SurfaceWindows.relayout(call);
        }
        Optional.ofNullable(call.optional(LayoutParams.class)).ifPresent(window.attributes::copyFrom);
        // Older levels put a sequence number first.
        int width = Api.atLeast(35) ? 0 : 1;
        window.requestedWidth = call.integer(width);
        window.requestedHeight = call.integer(width + 1);
        boolean hadSurface = window.hasSurface;
        window.hasSurface = call.integer(width + 2) == View.VISIBLE;
        windows.layout().relayout(window, call);
        windows.updateFocus();
        int result = Api.atLeast(35) ? 0 : WindowManagerGlobal.RELAYOUT_RES_IN_TOUCH_MODE;
        return window.hasSurface && !hadSurface ? result | WindowManagerGlobal.RELAYOUT_RES_FIRST_TIME : result;
    }

    @Answers
    void remove(Call call) {
        Object client = Api.atLeast(35) ? call.get(IBinder.class) : call.get(IWindow.class);
        windows.find(client).ifPresent(windows::remove);
    }

    @Answers
    void getDisplayFrame(Call call) {
        call.get(Rect.class).set(phone.service(PhoneDisplay.class).bounds());
    }
}
