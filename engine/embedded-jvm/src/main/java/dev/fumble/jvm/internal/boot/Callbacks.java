package dev.fumble.jvm.internal.boot;

import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The calls into the app since the last observation, in order. */
public final class Callbacks {
    /** One event makes a few dozen at most. Only a long batch, or a runaway app, makes more. */
    private static final int MAX = 128;

    private static final List<String> CALLS = new ArrayList<>();
    private static final Set<Thread> WORKERS = Collections.newSetFromMap(new IdentityHashMap<>());

    /** The messages that a thread has posted after it ran a task. */
    private static final Set<Object> RESULTS = Collections.newSetFromMap(new IdentityHashMap<>());

    private static @Nullable Thread main;
    private static boolean deliversResult;

    /** Set while the last call is a library's task, which may turn out to wrap one of the app's own. */
    private static @Nullable Thread inLibraryTask;

    private Callbacks() {}

    /** Called by the main thread of a new process. */
    public static synchronized void mainThreadStarted() {
        main = Thread.currentThread();
        deliversResult = false;
        WORKERS.clear();
        RESULTS.clear();
    }

    public static synchronized void add(String call) {
        inLibraryTask = null;
        if (CALLS.size() < MAX) {
            CALLS.add(call);
        }
    }

    /** Starts each method of the app's own that may be a task. */
    public static synchronized void task(String call) {
        if (isBackground()) {
            if (inLibraryTask == Thread.currentThread()) {
                CALLS.remove(CALLS.size() - 1);
                inLibraryTask = null;
            }
            if (!CALLS.contains(call)) {
                add(call);
            }
        }
    }

    /** Starts each method of a library that may be a task. */
    public static synchronized void libraryTask(String call) {
        Thread self = Thread.currentThread();
        if (isBackground() && inLibraryTask != self && CALLS.size() < MAX && !CALLS.contains(call)) {
            add(call);
            inLibraryTask = self;
        }
    }

    /** The calling thread puts a message on a queue. Messages are pooled, so one may have been seen before. */
    public static synchronized void posting(Object message) {
        if (WORKERS.contains(Thread.currentThread())) {
            RESULTS.add(message);
        } else {
            RESULTS.remove(message);
        }
    }

    public static synchronized void handling(Object message) {
        boolean isResult = RESULTS.remove(message);
        if (Thread.currentThread() == main) {
            deliversResult = isResult;
        }
    }

    public static synchronized List<String> drain() {
        List<String> drained = List.copyOf(CALLS);
        CALLS.clear();
        inLibraryTask = null;
        return drained;
    }

    private static boolean isBackground() {
        Thread self = Thread.currentThread();
        if (self == main) {
            return deliversResult;
        }
        // The driver runs app code only to look at the app.
        if (!Baton.isManaged() || self == Baton.turns().driver.thread) {
            return false;
        }
        WORKERS.add(self);
        return true;
    }
}
