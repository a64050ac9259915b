package dev.fumble.os.internal.patch;

import android.os.HandlerThread;
import android.os.Looper;
import dev.fumble.os.internal.link.Patch;
import dev.fumble.os.internal.phone.Phone;
import dev.fumble.os.internal.phone.SharedThreads;

/**
 * These classes start a looper thread in a static initialiser. The framework's initialisers run once in a worker, and
 * the thread ends with the first process, so each later process would get one that has no looper.
 */
public final class SharedThreadPatches {
    private SharedThreadPatches() {}

    @Patch(value = "android.net.ConnectivityThread", methods = "getInstanceLooper", minApi = 28)
    public static Looper connectivityLooper() {
        return thread("ConnectivityThread").getLooper();
    }

    @Patch(value = "android.net.wifi.WifiFrameworkInitializer", methods = "getInstanceLooper", minApi = 35)
    public static Looper wifiLooper() {
        return thread("WifiManagerThread").getLooper();
    }

    private static HandlerThread thread(String name) {
        return Phone.current().service(SharedThreads.class).named(name);
    }
}
