package dev.fumble.jvm.internal.boot;

import java.io.File;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Makes the JDK behave as Android's core library does, where they differ and apps notice. Off until configured. */
public final class Libcore {
    /** Up to Android 9 a split keeps its leading empty string, and a replacement may end in "$". */
    static final int LAST_OLD_REGEX_LEVEL = 28;

    private static final int FIRST_CHECKED_COMPUTE_LEVEL = 33;

    /** The heap of a mid-range phone. Apps size their caches by it, so it must not follow the real one. */
    private static final long MAX_MEMORY = 256L << 20;

    private static final long TOTAL_MEMORY = 64L << 20;
    private static final long FREE_MEMORY = 32L << 20;

    private static volatile int apiLevel;
    private static volatile int targetLevel;

    private Libcore() {}

    /** Turns the differences on, as a phone of {@code deviceApiLevel} has them for an app of {@code targetSdk}. */
    public static void configure(int deviceApiLevel, int targetSdk) {
        PhoneProperties.rememberHosts();
        targetLevel = Math.min(deviceApiLevel, targetSdk);
        apiLevel = deviceApiLevel;
    }

    static boolean isOn() {
        return apiLevel != 0;
    }

    static int apiLevel() {
        return apiLevel;
    }

    /** The level whose behaviour the app gets where Android keeps old behaviour for old apps. */
    static int targetLevel() {
        return targetLevel;
    }

    /** Replaces computeIfAbsent, whose function may change a HashMap on older phones. */
    public static <K, V> @Nullable V computeIfAbsent(
            @Nullable Map<K, V> map, K key, Function<K, @Nullable V> function) {
        if (map == null) {
            throw new NullPointerException("Attempt to invoke interface method 'java.lang.Object java.util.Map"
                    + ".computeIfAbsent(java.lang.Object, java.util.function.Function)' on a null object reference");
        }
        boolean plain = map.getClass() == HashMap.class || map.getClass() == LinkedHashMap.class;
        if (!plain || !isOn() || apiLevel >= FIRST_CHECKED_COMPUTE_LEVEL) {
            return map.computeIfAbsent(key, function);
        }
        V value = map.get(key);
        if (value == null) {
            value = function.apply(key);
            if (value != null) {
                map.put(key, value);
            }
        }
        return value;
    }

    /** Android has no modules, so reflection reaches every class. */
    public static boolean isOpen(boolean really, Module to) {
        return really || (isOn() && !to.isNamed());
    }

    /** Starts Thread.stop, suspend and resume. */
    public static void unsupported() {
        if (Baton.isManaged()) {
            throw new UnsupportedOperationException();
        }
    }

    /** Logging code picks its caller by index, and on Android a thread's own stack starts with one more frame. */
    public static StackTraceElement[] stackTrace(StackTraceElement[] frames, Thread thread) {
        if (!isOn() || thread != Thread.currentThread() || !Callers.isApp()) {
            return frames;
        }
        StackTraceElement[] longer = new StackTraceElement[frames.length + 1];
        longer[0] = new StackTraceElement("dalvik.system.VMStack", "getThreadStackTrace", null, -2);
        System.arraycopy(frames, 0, longer, 1, frames.length);
        return longer;
    }

    /** The JDK reads this property once, at start-up, and Android each time. */
    public static File temporaryFolder(File atStart) {
        return Sandbox.applies() ? new File(System.getProperty("java.io.tmpdir", "/")) : atStart;
    }

    public static @Nullable Path temporaryPath(@Nullable Path given) {
        return given == null && Sandbox.applies() ? Path.of(System.getProperty("java.io.tmpdir", "/")) : given;
    }

    public static long maxMemory(Runtime runtime) {
        return MAX_MEMORY;
    }

    public static long totalMemory(Runtime runtime) {
        return TOTAL_MEMORY;
    }

    public static long freeMemory(Runtime runtime) {
        return FREE_MEMORY;
    }
}
