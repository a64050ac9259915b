package dev.fumble.jvm.internal.boot;

import dev.fumble.jvm.internal.boot.Strand.Status;
import java.util.IdentityHashMap;
import org.jspecify.annotations.Nullable;

/** The right to run, and how it passes between real threads. {@link Turns} says to whom. */
final class Baton {
    /**
     * Code under this lock may link a method handle, which takes locks of the JDK. The JDK's own threads call hooks while
     * they hold those, so a hook takes this lock only once it knows that a managed thread is concerned.
     */
    static final Object LOCK = new Object();

    /** About a context switch on a phone. It makes time pass for threads that do nothing but wake each other. */
    private static final long SWITCH_NANOS = 10_000;

    /** A phone refuses more at about this number too, and the host's own limit is shared with other programs. */
    private static final int MAX_THREADS = 2000;

    /** Copied on write, so that it can be read without the lock. */
    private static volatile IdentityHashMap<Thread, Strand> byThread = new IdentityHashMap<>();

    private static volatile @Nullable Turns turns;

    static volatile @Nullable Strand holder;
    /** How many strands are {@link Strand#away}. While none is, the checks in rewritten code cost one read. */
    static volatile int away;

    static volatile long handOffs;

    private Baton() {}

    static void boot() {
        synchronized (LOCK) {
            if (turns != null) {
                throw new IllegalStateException("The scheduler already has a driver.");
            }
            Strand driver = new Strand(Thread.currentThread());
            driver.status = Status.RUNNING;
            record(driver.thread, driver);
            turns = new Turns(driver);
            holder = driver;
        }
    }

    static Turns turns() {
        Turns booted = turns;
        if (booted == null) {
            throw new IllegalStateException("Call Scheduler.boot() first.");
        }
        return booted;
    }

    static @Nullable Strand strandOf(Thread thread) {
        Strand running = holder;
        if (running != null && running.thread == thread) {
            return running;
        }
        return byThread.get(thread);
    }

    /** Needs no lock if the caller holds the monitor of {@code key}, as each waiter did when it began to wait. */
    static boolean isAwaited(Object key) {
        for (Strand strand : byThread.values()) {
            if (strand.awaited == key) {
                return true;
            }
        }
        return false;
    }

    static boolean isManaged() {
        return strandOf(Thread.currentThread()) != null;
    }

    /** The caller's strand once it holds the baton, or null if the caller is not the scheduler's concern. */
    static @Nullable Strand claim() {
        return claim(null);
    }

    /** As {@link #claim()}, letting go of {@code heldMonitor} for as long as the caller has to wait. */
    static @Nullable Strand claim(@Nullable Object heldMonitor) {
        Strand self = strandOf(Thread.currentThread());
        if (self == null || self.suspended) {
            return null;
        }
        if (self.away) {
            synchronized (LOCK) {
                comeInside(self, heldMonitor);
                if (self.status == Status.LOST) {
                    turns().wake(self);
                }
                passIfFree();
            }
            await(self);
        }
        return self;
    }

    static void adopt(Thread thread) {
        Strand strand = new Strand(thread);
        synchronized (LOCK) {
            if (byThread.size() >= MAX_THREADS) {
                throw new OutOfMemoryError("pthread_create (1040KB stack) failed: Try again");
            }
            setAway(strand, true);
            record(thread, strand);
            turns().strands.add(strand);
            turns().wake(strand);
        }
    }

    static void suspend(Strand self, Status status, long deadline) {
        suspend(self, status, deadline, null, null);
    }

    /** Gives up the baton and returns with it. {@code monitor} is released meanwhile. */
    static void suspend(Strand self, Status status, long deadline, @Nullable Object awaited, @Nullable Object monitor) {
        Turns order = turns();
        Contention.releaseWaitersOf(self, monitor);
        Strand next;
        synchronized (LOCK) {
            comeInside(self, monitor);
            self.fuel = Fuel.left;
            self.notified = false;
            // A thread outside the scheduler may have granted the permit since the caller looked.
            order.enter(self, status == Status.PARKED && self.permit ? Status.RUNNABLE : status, deadline);
            self.awaited = awaited;
            if (self != order.driver) {
                VirtualClock.spend(SWITCH_NANOS);
            }
            next = holder == self || holder == null ? grant(order.next()) : null;
        }
        unpark(next);
        await(self);
        if (self.stalled) {
            self.stalled = false;
            throw new DriverStalledException(order.halted);
        }
    }

    static void leave(Strand self) {
        Contention.releaseWaitersOf(self, null);
        Strand next;
        synchronized (LOCK) {
            Turns order = turns();
            self.status = Status.DEAD;
            record(self.thread, null);
            order.strands.remove(self);
            order.notifyWaiters(self.thread, true);
            next = grant(order.next());
        }
        unpark(next);
    }

    /** Takes the baton from a holder that cannot give it up, being blocked outside the scheduler. Needs the lock. */
    static void evict(Strand stuck, @Nullable Strand owner) {
        Turns order = turns();
        if (!stuck.retrying) {
            // It may have released monitors on its way here, and cannot be asked which.
            for (Strand strand : order.strands) {
                if (strand.blockedBy == stuck) {
                    order.wake(strand);
                }
            }
        }
        stuck.retrying = true;
        order.losses += owner == null ? 1 : 0;
        order.enter(stuck, owner == null ? Status.LOST : Status.BLOCKED, Strand.NEVER);
        stuck.blockedBy = owner;
        Contention.present = true;
        setAway(stuck, !stuck.suspended);
        unpark(grant(order.next()));
    }

    /** Needs the lock. */
    static void passIfFree() {
        if (holder == null && turns != null) {
            unpark(grant(turns().next()));
        }
    }

    /** Needs the lock. Returns the strand that is still to be unparked, which is best done after unlocking. */
    @SuppressWarnings("NonAtomicVolatileUpdate") // Written under the lock alone.
    static @Nullable Strand grant(@Nullable Strand next) {
        holder = next;
        handOffs++;
        Watchdog.rouse();
        if (next == null) {
            return null;
        }
        next.status = Status.RUNNING;
        if (next.thread == Thread.currentThread()) {
            return null;
        }
        if (next.monitor != null) {
            // Unlike a notification, an interrupt can be sent without the monitor, which anyone may be holding.
            JdkAccess.interrupt(next.thread);
            return null;
        }
        return next;
    }

    static void unpark(@Nullable Strand strand) {
        if (strand != null) {
            JdkAccess.unpark(strand.thread);
        }
    }

    private static void record(Thread thread, @Nullable Strand strand) {
        IdentityHashMap<Thread, Strand> copy = new IdentityHashMap<>(byThread);
        if (strand == null) {
            copy.remove(thread);
        } else {
            copy.put(thread, strand);
        }
        byThread = copy;
    }

    private static void comeInside(Strand self, @Nullable Object monitor) {
        self.interrupted = Thread.interrupted();
        self.monitor = monitor;
        self.suspended = true;
        setAway(self, false);
    }

    @SuppressWarnings("NonAtomicVolatileUpdate") // Written under the lock alone.
    private static void setAway(Strand strand, boolean isAway) {
        if (strand.away != isAway) {
            strand.away = isAway;
            away += isAway ? 1 : -1;
        }
    }

    private static void await(Strand self) {
        Object monitor = self.monitor;
        while (holder != self || !resume(self)) {
            if (monitor == null) {
                Thread.interrupted();
                JdkAccess.park(false, 0);
            } else {
                try {
                    monitor.wait();
                } catch (InterruptedException expected) {
                    // This is how the baton arrives. The app's own interrupts are kept in the strand.
                }
            }
        }
    }

    private static boolean resume(Strand self) {
        synchronized (LOCK) {
            if (holder != self) {
                return false;
            }
            self.monitor = null;
            self.retrying = false;
            self.suspended = false;
            JdkAccess.setInterruptFlag(self.thread, self.interrupted);
            Fuel.left = self.fuel;
            return true;
        }
    }
}
