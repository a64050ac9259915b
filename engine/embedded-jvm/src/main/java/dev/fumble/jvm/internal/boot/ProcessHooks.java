package dev.fumble.jvm.internal.boot;

import java.io.IOException;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The sandbox's guards on processes, on leaving the JVM and on native code. */
public final class ProcessHooks {
    private ProcessHooks() {}

    public static void starting(String[] command) throws IOException {
        // A phone that is not rooted refuses that one too, so limitations.txt leaves it out as well.
        if (Sandbox.applies() && !("/" + command[0]).endsWith("/su")) {
            Sandbox.reportRefusal("starting a process");
        }
        touchingProcess();
    }

    public static void touchingProcess() throws IOException {
        if (Sandbox.applies()) {
            throw new IOException("error=13, Permission denied");
        }
    }

    public static void exiting(int status) {
        if (Sandbox.applies()) {
            if (!Scheduler.isBeingKilled()) {
                Sandbox.reportExit(status);
                Scheduler.halt();
            }
            throw new Killed();
        }
    }

    /** Replaces System.load and System.loadLibrary in app code. */
    public static void load(String library) {
        if (!Sandbox.pretendsToLoad(Objects.requireNonNull(library))) {
            throw refusal(library);
        }
    }

    /** Replaces Runtime.load and Runtime.loadLibrary in app code. */
    public static void load(Runtime runtime, String library) {
        load(library);
    }

    /** Catches the app's calls that were not rewritten, such as reflective ones. */
    public static void loadingFor(@Nullable Class<?> caller, String library) {
        if (caller != null && AppStatics.isApps(caller) && Sandbox.applies()) {
            Sandbox.pretendsToLoad(library);
            throw refusal(library);
        }
    }

    private static UnsatisfiedLinkError refusal(String library) {
        String file = library.contains("/") ? library : "lib" + library + ".so";
        return new UnsatisfiedLinkError("dlopen failed: library \"" + file + "\" not found");
    }
}
