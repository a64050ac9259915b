package dev.fumble.os.internal.phone;

import android.app.ActivityThread;
import android.app.IApplicationThread;
import android.os.Handler;
import android.os.Looper;
import android.util.Log;
import dalvik.system.BlockGuard;
import dalvik.system.VMRuntime;
import dev.fumble.core.device.Limitation;
import dev.fumble.jvm.internal.boot.NetworkHooks;
import dev.fumble.jvm.internal.boot.Sandbox;
import dev.fumble.jvm.internal.boot.Scheduler;
import dev.fumble.os.internal.patch.LooperPatches;
import dev.fumble.os.internal.services.StickyBroadcasts;
import dev.fumble.os.internal.storage.Storage;
import dev.fumble.os.internal.util.Reflect;
import java.time.Duration;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The app's process: a main thread that runs the real {@link ActivityThread}, and every thread that it starts. */
public final class AppProcess {
    /** ART gives the main thread 8 MB, and frames of the JVM's interpreter are no smaller. */
    private static final long STACK_BYTES = 8L << 20;

    private static final int FIRST_PID = 4_000;

    /** Threads that an app leaves behind stay in their group, so one group serves every process. */
    private static final ThreadGroup THREADS = new ThreadGroup("main") {
        @Override
        public void uncaughtException(Thread thread, Throwable thrown) {
            report(thread, thrown);
            Thread.UncaughtExceptionHandler handler = Thread.getDefaultUncaughtExceptionHandler();
            try {
                // Crash reporters would swallow the crash or end the process, so they run only for a host that listens.
                if (handler != null
                        && Phone.current().service(LocalSockets.class).hostIsConnected()) {
                    handler.uncaughtException(thread, thrown);
                }
            } finally {
                Scheduler.halt();
            }
        }
    };

    private final Phone phone;
    private @Nullable Thread main;
    private @Nullable IApplicationThread client;
    private int pid = FIRST_PID;
    private boolean exited;
    private boolean holdsBackgroundWork;

    AppProcess(Phone phone) {
        this.phone = phone;
    }

    /** The way into the app. Starts its process if there is none, and then is empty until that has attached. */
    public Optional<IApplicationThread> client() {
        if (main == null) {
            start();
        }
        return Optional.ofNullable(client);
    }

    public void attached(IApplicationThread thread) {
        client = thread;
    }

    public boolean isAttached() {
        return client != null;
    }

    public int pid() {
        return pid;
    }

    private void start() {
        pid++;
        Thread.setDefaultUncaughtExceptionHandler(AppProcess::crash);
        System.setOut(Logcat.stream(Log.INFO, "System.out"));
        System.setErr(Logcat.stream(Log.WARN, "System.err"));
        Sandbox.setExitHandler(status -> exit());
        Sandbox.setRefusalObserver(what -> phone.outcome().gaps().refused(what));
        Sandbox.setNetworkObserver(() -> {
            BlockGuard.getThreadPolicy().onNetwork();
            phone.outcome().hangs().networkUsed();
            Scheduler.beginSlowWork();
        });
        NetworkHooks.onUnreachable(host -> phone.outcome()
                .note(new Limitation(
                        "The app asked for a host that it may not reach",
                        "Screens that need its answer stay closed. Give it a test backend with --allow-host or --map-host.",
                        host)));
        Reflect.call(VMRuntime.getRuntime(), "setTargetSdkVersion", phone.app().targetSdk());
        System.setProperty("java.io.tmpdir", phone.app().applicationInfo().dataDir + "/cache");
        phone.service(Storage.class).processStarted(pid);
        StickyBroadcasts.keepAll(phone);
        LooperPatches.mainThreadStarting();
        main = startThread("main", () -> ActivityThread.main(new String[0]));
    }

    /** Android always has a default handler, and code that catches an exception may hand it over to crash the app. */
    private static void crash(Thread thread, Throwable thrown) {
        if (THREADS.parentOf(Thread.currentThread().getThreadGroup())) {
            report(thread, thrown);
            Scheduler.halt();
        } else {
            Logcat.add(Log.WARN, "Fumble", "The thread " + thread.getName() + " ended with " + thrown);
        }
    }

    /** An app that catches everything also catches what unwinds its threads when the process is killed. */
    private static void report(Thread thread, Throwable thrown) {
        if (!Scheduler.isBeingKilled()) {
            Phone.current().outcome().crashed(thread.getName(), thrown);
        }
    }

    /** Starts a thread that belongs to the app: it dies with the process, and what it throws is a crash. */
    public Thread startThread(String name, Runnable work) {
        Thread thread = new Thread(THREADS, work, name, STACK_BYTES);
        thread.setContextClassLoader(phone.zygote().appLoader());
        thread.start();
        return thread;
    }

    /** The app ends its own process, which is no crash. Called on one of its threads. */
    public void exit() {
        exited = true;
        Scheduler.halt();
    }

    /** Ends the process at once, as the kernel would. What it stored, and what the system keeps for it, stays. */
    public void kill() {
        phone.zygote().forgetProcess();
        main = null;
        client = null;
        exited = false;
        phone.processDied();
    }

    /** While this holds, a background thread that uses the disk or the network goes on only if the main thread waits. */
    public void holdBackgroundWork(boolean hold) {
        holdsBackgroundWork = hold;
    }

    /** Runs the app until it has nothing more to do before the horizon. False if it is still computing. */
    boolean runThreads(LongSupplier horizon) {
        boolean idle =
                (holdsBackgroundWork && main != null) ? Scheduler.runHoldingSlowWork(main) : Scheduler.runUpTo(horizon);
        if (exited && !phone.outcome().hasEnded()) {
            kill();
            return Scheduler.runUntilIdle();
        }
        return idle;
    }

    /** Runs work on the main thread, ahead of its queue. Empty if there is no process, or the work did not finish. */
    public <T> Optional<T> onMainThread(Supplier<T> work) {
        if (client == null) {
            return Optional.empty();
        }
        AtomicReference<T> result = new AtomicReference<>();
        new Handler(Looper.getMainLooper()).postAtFrontOfQueue(() -> result.set(work.get()));
        phone.timeline().runFor(Duration.ZERO);
        return Optional.ofNullable(result.get());
    }

    OptionalLong mainThreadBusySince() {
        return main == null ? OptionalLong.empty() : LooperPatches.mainBusySince();
    }

    StackTraceElement[] mainThreadStack() {
        return Scheduler.stackOf(Objects.requireNonNull(main));
    }
}
