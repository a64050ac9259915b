package dev.fumble.embedded.internal.worker;

import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/**
 * Kills a worker that takes too long or grows too large, or whose caller is interrupted. A read from a pipe can be
 * neither timed nor interrupted, but it ends when the process does.
 */
final class Watchdog implements AutoCloseable {
    /** Short enough to catch fast growth and to make cancelling feel prompt. */
    private static final Duration TICK = Duration.ofMillis(100);

    /** While requests are answered promptly, memory is read only this seldom, since a reading costs as much as an event. */
    private static final int CALM_TICKS_PER_READING = 10;

    /** Time is counted in ticks, so a host that was suspended or starved does not blame its workers on waking. */
    private record Request(Thread caller, AtomicLong ticksLeft) {}

    private final Runnable kill;
    private final MemoryGauge memory;
    private final long killBytes;
    private final Thread thread;
    private final AtomicReference<@Nullable Loss> verdict = new AtomicReference<>();
    private final AtomicLong busyTicks = new AtomicLong();
    private volatile @Nullable Request pending;

    // Only the watching thread uses these.
    private @Nullable Request pendingAtLastTick;
    private long ticks;

    Watchdog(Runnable kill, MemoryGauge memory, long killBytes) {
        this.kill = kill;
        this.memory = memory;
        this.killBytes = killBytes;
        thread = new Thread(this::watch, "fumble-watchdog");
        thread.setDaemon(true);
        thread.start();
    }

    void requestBegins(Duration limit) {
        pending = new Request(Thread.currentThread(), new AtomicLong(limit.toMillis() / TICK.toMillis()));
    }

    void requestEnds() {
        pending = null;
    }

    /** Counts the ticks that found a request pending. */
    Duration busyTime() {
        return TICK.multipliedBy(busyTicks.get());
    }

    /** Why the worker was killed, if it was. */
    Optional<Loss> verdict() {
        return Optional.ofNullable(verdict.get());
    }

    @Override
    public void close() {
        verdict.compareAndSet(null, Loss.CANCELLED);
        thread.interrupt();
        Threads.join(thread, Duration.ofSeconds(10));
    }

    private void watch() {
        try {
            while (verdict.get() == null) {
                Thread.sleep(TICK.toMillis());
                inspect().ifPresent(loss -> verdict.compareAndSet(null, loss));
            }
            kill.run();
        } catch (InterruptedException closed) {
            Thread.currentThread().interrupt();
        }
    }

    private Optional<Loss> inspect() {
        Request request = pending;
        busyTicks.addAndGet(request == null ? 0 : 1);
        if (request != null && request.caller().isInterrupted()) {
            return Optional.of(Loss.CANCELLED);
        }
        if (request != null && request.ticksLeft().decrementAndGet() < 0) {
            return Optional.of(Loss.HUNG);
        }
        boolean slow = request != null && request.equals(pendingAtLastTick);
        pendingAtLastTick = request;
        boolean due = ++ticks % CALM_TICKS_PER_READING == 0 || slow;
        return due && memory.residentBytes() > killBytes ? Optional.of(Loss.OUT_OF_MEMORY) : Optional.empty();
    }
}
