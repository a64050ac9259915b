package dev.fumble.os.internal.patch;

import android.os.Looper;
import dev.fumble.jvm.internal.boot.Callbacks;
import dev.fumble.jvm.internal.boot.Scheduler;
import dev.fumble.jvm.internal.boot.VirtualClock;
import dev.fumble.os.internal.link.Patch;
import dev.fumble.os.internal.util.Reflect;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.OptionalLong;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/** Message queues wait in the scheduler's virtual time. The loop and the queue themselves are Android's. */
public final class LooperPatches {
    /** Handling a message takes no virtual time, so a handler that posts to itself for ever would stop the clock. */
    private static final int MESSAGES_BETWEEN_PAUSES = 200;

    private static final long PAUSE_NANOS = TimeUnit.MILLISECONDS.toNanos(100);

    /** By handle, less one. The main queue comes first. */
    private static final List<Poll> POLLS = new ArrayList<>();

    private static @Nullable Looper mainLooper;

    private static final class Poll {
        @Nullable
        Thread waiter;

        boolean woken;
        long lastLeft = VirtualClock.uptimeNanos();
        int messagesInThisInstant;
    }

    private LooperPatches() {}

    /** Classes keep handlers of the main looper in static fields, so every process of a worker has the same one. */
    public static Looper createMainLooper() {
        Looper looper = (Looper) Reflect.create(Looper.class.getName(), false);
        Reflect.set(Looper.class, "sMainLooper", looper);
        mainLooper = looper;
        return looper;
    }

    public static void forgetQueues() {
        POLLS.clear();
        POLLS.add(new Poll());
    }

    /** When the main thread last left its queue, unless it waits there now. */
    public static OptionalLong mainBusySince() {
        Poll main = POLLS.get(0);
        return main.waiter == null ? OptionalLong.of(main.lastLeft) : OptionalLong.empty();
    }

    /** A new process begins its first task now. */
    public static void mainThreadStarting() {
        POLLS.set(0, new Poll());
    }

    @Patch("android.os.Looper")
    public static void prepareMainLooper() {
        Looper looper = Objects.requireNonNull(mainLooper);
        Callbacks.mainThreadStarted();
        Reflect.set(looper, "mThread", Thread.currentThread());
        Reflect.call(Reflect.get(Looper.class, "sThreadLocal", Object.class), "set", looper);
    }

    @Patch("android.os.MessageQueue")
    public static long nativeInit() {
        POLLS.add(new Poll());
        return POLLS.size();
    }

    @Patch("android.os.MessageQueue")
    public static void nativePollOnce(long handle, int timeoutMillis) {
        Poll poll = POLLS.get((int) handle - 1);
        poll.waiter = Thread.currentThread();
        // The kernel's wait ignores Java's interrupts, and parking does not.
        boolean interrupted = Thread.interrupted();
        if (++poll.messagesInThisInstant > MESSAGES_BETWEEN_PAUSES) {
            interrupted |= await(poll, PAUSE_NANOS, false);
        } else if (timeoutMillis != 0) {
            interrupted |= await(poll, timeoutMillis < 0 ? -1 : TimeUnit.MILLISECONDS.toNanos(timeoutMillis), true);
        }
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
        long now = VirtualClock.uptimeNanos();
        if (now - poll.lastLeft >= PAUSE_NANOS / 10) {
            poll.messagesInThisInstant = 0;
        }
        poll.waiter = null;
        poll.woken = false;
        poll.lastLeft = now;
    }

    private static boolean await(Poll poll, long nanos, boolean wakeable) {
        boolean interrupted = false;
        long deadline = VirtualClock.uptimeNanos() + nanos;
        Scheduler.idle(true);
        while (!(wakeable && poll.woken) && (nanos < 0 || VirtualClock.uptimeNanos() < deadline)) {
            if (nanos < 0) {
                LockSupport.park();
            } else {
                LockSupport.parkNanos(deadline - VirtualClock.uptimeNanos());
            }
            interrupted |= Thread.interrupted();
        }
        Scheduler.idle(false);
        return interrupted;
    }

    @Patch("android.os.MessageQueue")
    public static void nativeWake(long handle) {
        if (handle > 0 && handle <= POLLS.size()) {
            Poll poll = POLLS.get((int) handle - 1);
            poll.woken = true;
            LockSupport.unpark(poll.waiter);
        }
    }

    @Patch("android.os.MessageQueue")
    public static boolean nativeIsPolling(long handle) {
        return POLLS.get((int) handle - 1).waiter != null;
    }
}
