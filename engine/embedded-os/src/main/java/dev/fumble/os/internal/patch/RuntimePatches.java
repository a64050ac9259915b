package dev.fumble.os.internal.patch;

import android.graphics.Bitmap;
import android.os.IBinder;
import android.util.Log;
import dev.fumble.jvm.internal.boot.VirtualClock;
import dev.fumble.os.internal.binder.Binders;
import dev.fumble.os.internal.crash.Refusal;
import dev.fumble.os.internal.link.Patch;
import dev.fumble.os.internal.link.Patch.Mode;
import dev.fumble.os.internal.phone.Logcat;
import dev.fumble.os.internal.phone.Phone;
import dev.fumble.os.internal.util.Reflect;
import java.util.Map;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** What the kernel, the binder driver and ART give a process. */
public final class RuntimePatches {
    private static final String CLOCK = "android.os.SystemClock";
    private static final String LINUX = "libcore.io.Linux";

    /** Optional parts of Android, which the framework copes without. */
    private static final Set<String> ABSENT_SERVICES = Set.of("autofill", "content_capture", "translation");

    private static final Map<Object, Object> ALWAYS_EMPTY = new WeakHashMap<>() {
        @Override
        public @Nullable Object put(Object key, @Nullable Object value) {
            return null;
        }
    };

    private RuntimePatches() {}

    @Patch(
            value = CLOCK,
            methods = {"uptimeMillis", "elapsedRealtime", "currentThreadTimeMillis"})
    public static long uptimeMillis() {
        return TimeUnit.NANOSECONDS.toMillis(VirtualClock.uptimeNanos());
    }

    @Patch(CLOCK)
    public static long elapsedRealtimeNanos() {
        return VirtualClock.uptimeNanos();
    }

    @Patch(value = CLOCK, minApi = 35)
    public static long uptimeNanos() {
        return VirtualClock.uptimeNanos();
    }

    @Patch(value = "android.util.Log", methods = "println_native")
    public static int log(int buffer, int priority, @Nullable String tag, @Nullable String message) {
        if (message == null) {
            throw Refusal.of(new NullPointerException("println needs a message"));
        }
        Logcat.add(priority, tag, message);
        return message.length();
    }

    @Patch("android.util.Log")
    public static boolean isLoggable(int level) {
        return level >= Log.INFO;
    }

    @Patch(
            value = "android.os.ServiceManager",
            methods = {"getService", "checkService"})
    public static @Nullable IBinder getService(String name) {
        return ABSENT_SERVICES.contains(name) ? null : Binders.named(name);
    }

    @Patch(
            value = LINUX,
            methods = {"getuid", "geteuid", "getgid"})
    public static int uid() {
        return Phone.APP_UID;
    }

    @Patch("android.os.Binder")
    public static int getCallingUid() {
        return Phone.APP_UID;
    }

    @Patch(value = LINUX, methods = "getpid")
    public static int pid() {
        return Phone.running().map(phone -> phone.process().pid()).orElse(1);
    }

    @Patch("android.os.Binder")
    public static int getCallingPid() {
        return pid();
    }

    @Patch(LINUX)
    public static int gettid() {
        return Thread.currentThread().getName().equals("main") ? pid() : pid() + 1;
    }

    @Patch(
            value = "android.os.Process",
            methods = {"sendSignal", "sendSignalQuiet"})
    public static void sendSignal(int pid, int signal) {
        if (pid == pid() && signal == android.os.Process.SIGNAL_KILL) {
            System.exit(0);
        }
    }

    /** Android lists every bitmap for the sake of heap dumps, and here a weak map keeps its keys until the reset. */
    @Patch(value = "android.graphics.Bitmap", methods = "<init>", mode = Mode.BEFORE, minApi = 35)
    public static void listNoBitmap() {
        Reflect.set(Bitmap.class, "sAllBitmaps", ALWAYS_EMPTY);
    }
}
