package dev.fumble.jvm.internal.boot;

import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the app from the host's files, network and processes. The guards sit at the JDK's entry points and apply to
 * every thread. They stop accidents, not malware.
 */
public final class Sandbox {
    private static final ThreadLocal<Boolean> UNCONFINED = new ThreadLocal<>();

    private static volatile @Nullable PhonePaths paths;
    private static volatile IntConsumer exitHandler = status -> {};
    private static volatile Consumer<String> refusalObserver = what -> {};
    private static volatile Predicate<String> nativeLibraryObserver = name -> false;

    private Sandbox() {}

    /**
     * Turns the guards on. Paths under {@code readable} and the JDK's home are the host's, for reading only. All others
     * are a phone's, and lie under {@code root}. Take what you need of standard input and output first.
     */
    public static void confine(Path root, List<Path> readable) {
        unconfined(() -> {
            System.setIn(InputStream.nullInputStream());
            paths = PhonePaths.of(root, readable);
        });
    }

    /** Makes only these trees of the phone writable. Until this is called, all of it is. */
    public static void setWritable(List<String> phonePrefixes) {
        paths = requirePaths().withWritable(phonePrefixes);
    }

    /** Makes {@code File.list} and {@code canRead} fail on these folders of the phone, given by their canonical paths. */
    public static void setUnlistable(List<String> phoneFolders) {
        FileHooks.unlistable = List.copyOf(phoneFolders);
    }

    /** Makes the phone report no free space, and refuse new files and writes below this folder. Null undoes it. */
    public static void setFull(@Nullable String phoneFolder) {
        FileHooks.fullFolder = phoneFolder;
    }

    /** Lets real time pass if the app has connected to a host, whose work virtual time does not hasten. */
    public static void giveHostsTime(long millis) {
        if (Backends.isInUse()) {
            JdkAccess.park(false, TimeUnit.MILLISECONDS.toNanos(millis));
        }
    }

    /** Makes each key behave as a symbolic link to its value, both being absolute paths of the phone. */
    public static void setLinks(Map<String, String> links) {
        paths = requirePaths().withLinks(links);
    }

    /**
     * Where a path of the phone is on the host, for code that opens files past the JDK.
     *
     * @throws UncheckedIOException if {@code write} is set and the path is not writable
     */
    public static String hostPath(String phonePath, boolean write) {
        PhonePaths present = paths;
        if (present == null) {
            return phonePath;
        }
        String host = present.toHost(phonePath);
        if (write) {
            if (!present.isWritable(phonePath)) {
                throw new UncheckedIOException(FileHooks.accessDenied(phonePath));
            }
            Disk.touch(host);
        }
        return host;
    }

    /** Does our own work on the calling thread, with the guards off. */
    public static <T extends @Nullable Object> T unconfined(Supplier<T> work) {
        Boolean before = UNCONFINED.get();
        UNCONFINED.set(true);
        try {
            return work.get();
        } finally {
            UNCONFINED.set(before);
        }
    }

    /** Does our own work on the calling thread, with the guards off. */
    public static void unconfined(Runnable work) {
        unconfined(() -> {
            work.run();
            return true;
        });
    }

    /** {@code observer} runs on the calling thread before each use of the network, and may throw. */
    public static void setNetworkObserver(Runnable observer) {
        NetworkHooks.observer = observer;
    }

    /** Lets the app connect to these names or addresses, on any port. */
    public static void allowHosts(List<String> hosts) {
        hosts.forEach(Backends::allow);
    }

    /** Sends the app's connections to {@code name}, whatever their port, to a server on the host's loopback. */
    public static void mapHost(String name, InetSocketAddress target) {
        Backends.map(name, target);
    }

    /** {@code handler} gets the status of System.exit and Runtime.halt. If it returns, the scheduler halts. */
    public static void setExitHandler(IntConsumer handler) {
        exitHandler = handler;
    }

    /** {@code observer} gets the name or path of each library that the app loads; true pretends that it loaded. */
    public static void setNativeLibraryObserver(Predicate<String> observer) {
        nativeLibraryObserver = observer;
    }

    /** {@code observer} hears, on the calling thread, what the app is refused here and would be allowed on a phone. */
    public static void setRefusalObserver(Consumer<String> observer) {
        refusalObserver = observer;
    }

    /** The mapping that applies to the calling thread, or null if it is not confined. */
    static @Nullable PhonePaths confinement() {
        PhonePaths present = paths;
        return present == null || UNCONFINED.get() != null ? null : present;
    }

    static boolean applies() {
        return confinement() != null;
    }

    static void reportExit(int status) {
        exitHandler.accept(status);
    }

    static void reportRefusal(String what) {
        refusalObserver.accept(what);
    }

    static boolean pretendsToLoad(String library) {
        return nativeLibraryObserver.test(library);
    }

    private static PhonePaths requirePaths() {
        PhonePaths present = paths;
        if (present == null) {
            throw new IllegalStateException("Call Sandbox.confine first.");
        }
        return present;
    }
}
