package dev.fumble.os.internal.patch;

import android.app.Activity;
import android.app.ActivityThread;
import android.app.Service;
import android.os.IBinder;
import android.os.Message;
import dev.fumble.jvm.internal.boot.Callbacks;
import dev.fumble.os.internal.link.Patch;
import dev.fumble.os.internal.link.Patch.Mode;
import dev.fumble.os.internal.util.Reflect;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reports the callbacks of activities and services, whether the app overrides them or not, and who posts messages. */
public final class CallbackPatches {
    private static final String INSTRUMENTATION = "android.app.Instrumentation";
    private static final String THREAD = "android.app.ActivityThread";

    private CallbackPatches() {}

    @Patch(value = INSTRUMENTATION, mode = Mode.BEFORE)
    public static void callActivityOnCreate(Activity activity) {
        report(activity, "onCreate");
    }

    @Patch(value = INSTRUMENTATION, mode = Mode.BEFORE)
    public static void callActivityOnStart(Activity activity) {
        report(activity, "onStart");
    }

    @Patch(value = INSTRUMENTATION, mode = Mode.BEFORE)
    public static void callActivityOnRestart(Activity activity) {
        report(activity, "onRestart");
    }

    @Patch(value = INSTRUMENTATION, mode = Mode.BEFORE)
    public static void callActivityOnResume(Activity activity) {
        report(activity, "onResume");
    }

    @Patch(value = INSTRUMENTATION, mode = Mode.BEFORE)
    public static void callActivityOnPause(Activity activity) {
        report(activity, "onPause");
    }

    @Patch(value = INSTRUMENTATION, mode = Mode.BEFORE)
    public static void callActivityOnStop(Activity activity) {
        report(activity, "onStop");
    }

    @Patch(value = INSTRUMENTATION, mode = Mode.BEFORE)
    public static void callActivityOnDestroy(Activity activity) {
        report(activity, "onDestroy");
    }

    @Patch(value = INSTRUMENTATION, mode = Mode.BEFORE)
    public static void callActivityOnSaveInstanceState(Activity activity) {
        report(activity, "onSaveInstanceState");
    }

    @Patch(value = INSTRUMENTATION, mode = Mode.BEFORE)
    public static void callActivityOnRestoreInstanceState(Activity activity) {
        report(activity, "onRestoreInstanceState");
    }

    @Patch(value = "android.app.Activity", mode = Mode.BEFORE)
    public static void dispatchActivityResult(Activity activity) {
        report(activity, "onActivityResult");
    }

    @Patch(value = THREAD, mode = Mode.BEFORE)
    public static void deliverNewIntents(ActivityThread thread, Object record) {
        report(Reflect.get(record, "activity", Activity.class), "onNewIntent");
    }

    @Patch(value = "android.app.Service", mode = Mode.BEFORE)
    public static void attach(Service service) {
        report(service, "onCreate");
    }

    @Patch(value = THREAD, mode = Mode.BEFORE)
    public static void handleServiceArgs(ActivityThread thread, Object data) {
        report(service(thread, Reflect.get(data, "token", IBinder.class)), "onStartCommand");
    }

    @Patch(value = THREAD, mode = Mode.BEFORE)
    public static void handleBindService(ActivityThread thread, Object data) {
        report(service(thread, Reflect.get(data, "token", IBinder.class)), "onBind");
    }

    @Patch(value = THREAD, mode = Mode.BEFORE)
    public static void handleUnbindService(ActivityThread thread, Object data) {
        report(service(thread, Reflect.get(data, "token", IBinder.class)), "onUnbind");
    }

    @Patch(value = THREAD, mode = Mode.BEFORE)
    public static void handleStopService(ActivityThread thread, IBinder token) {
        report(service(thread, token), "onDestroy");
    }

    @Patch(value = "android.os.Handler", mode = Mode.BEFORE)
    public static void enqueueMessage(Message message) {
        Callbacks.posting(message);
    }

    @Patch(value = "android.os.Handler", mode = Mode.BEFORE)
    public static void dispatchMessage(Message message) {
        Callbacks.handling(message);
    }

    private static @Nullable Object service(ActivityThread thread, IBinder token) {
        Map<?, ?> services = Reflect.get(thread, "mServices", Map.class);
        return services.get(token);
    }

    private static void report(@Nullable Object component, String callback) {
        if (component != null) {
            String name = component.getClass().getName();
            Callbacks.add("lifecycle " + name.substring(name.lastIndexOf('.') + 1) + "." + callback);
        }
    }
}
