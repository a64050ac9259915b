package dev.fumble.core.internal.budget;

import dev.fumble.core.report.StopReason;
import java.time.Duration;
import java.util.Optional;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/**
 * The limits of a campaign. This is the only place where the search meets the wall clock, which ends it and paces its
 * triage. Safe for several threads.
 */
public final class Budget {
    /** After the search, findings are shrunk in full for this long. Later ones get only a little. */
    private static final Duration LAST_SHRINKING = Duration.ofSeconds(45);

    /**
     * After the search, no confirmation begins later than this, or for a short search half its length later. What is left
     * waits for the next campaign.
     */
    private static final Duration LAST_CONFIRMATIONS = Duration.ofMinutes(2);

    /** A search can spare the usual shrinking of each finding once for this many of its events. */
    private static final long USUAL_EVENTS = 75_000;

    /** Enough to finish with a route of several hundred events. Its finding waits meanwhile, and so do the others. */
    private static final int MOST_GENEROSITY = 6;

    private final @Nullable Duration time;
    private final long maxEvents;
    private final LongSupplier nanoClock;
    private long events;
    private long reserved;
    private boolean started;
    private long startedAt;
    private @Nullable Duration stoppedAfter;
    private @Nullable StopReason reason;
    private boolean aborted;
    private boolean hurried;
    private boolean hasDeadline;

    public Budget(@Nullable Duration time, long maxEvents, LongSupplier nanoClock) {
        this.time = time;
        this.maxEvents = maxEvents;
        this.nanoClock = nanoClock;
    }

    /** Starts the clock, the first time that it is called. */
    public synchronized void start() {
        if (!started) {
            started = true;
            startedAt = nanoClock.getAsLong();
        }
    }

    public synchronized boolean hasStarted() {
        return started;
    }

    /** Asks to perform events, and is told how many may be. Follow it with {@link #spend}. */
    public synchronized int reserve(int wanted) {
        int granted = isOver() ? 0 : (int) Math.min(wanted, maxEvents - events - reserved);
        reserved += granted;
        return granted;
    }

    public synchronized void spend(int granted, int performed) {
        reserved -= granted;
        events += performed;
    }

    /** Ends the search. The first reason counts, but a cancellation or failure also ends the last confirmations. */
    public synchronized void stop(StopReason why) {
        boolean abort = why == StopReason.CANCELLED || why == StopReason.FAILED;
        if (!isOver()) {
            stoppedAfter = sinceStart();
            reason = why;
        } else if (abort && !aborted) {
            reason = why;
        }
        aborted |= abort;
    }

    /** Says that the time after the search may be cut short. */
    public synchronized void expectDeadline() {
        hasDeadline = true;
    }

    /** Whether the search has no more time than its findings are sure to get after it. */
    public synchronized boolean isShort() {
        return time != null && !hasDeadline && time.compareTo(LAST_CONFIRMATIONS) <= 0;
    }

    /** How many times the usual shrinking a finding may get. It goes by events, since a phone performs few in an hour. */
    public synchronized int generosity() {
        return (int) Math.max(1, Math.min(MOST_GENEROSITY, expectedEvents() / USUAL_EVENTS));
    }

    /** A deadline may end the search long before its limits do. */
    private long expectedEvents() {
        if (hasDeadline) {
            return events;
        }
        long seconds = Math.max(1, elapsed().toSeconds());
        return time == null ? maxEvents : Math.min(maxEvents, events * time.toSeconds() / seconds);
    }

    /** From now on, a finding gets only a little shrinking. */
    public synchronized void hurry() {
        hurried = true;
    }

    /** Ends all work. A search that had already ended keeps its reason. */
    public synchronized void expire() {
        stop(StopReason.DEADLINE);
        aborted = true;
    }

    public synchronized boolean isOver() {
        if (reason == null && time != null && sinceStart().compareTo(time) >= 0) {
            stoppedAfter = time;
            reason = StopReason.BUDGET;
        } else if (reason == null && events >= maxEvents) {
            stoppedAfter = sinceStart();
            reason = StopReason.BUDGET;
        }
        return reason != null;
    }

    public synchronized boolean isAborted() {
        return aborted;
    }

    public synchronized boolean mayShrink() {
        return !aborted && !hurried && sinceStart().minus(elapsed()).compareTo(LAST_SHRINKING) < 0;
    }

    /** A short search makes up afterwards for the time that triage would have had during it. */
    public synchronized boolean mayConfirm() {
        Duration limit = isShort() ? LAST_CONFIRMATIONS.plus(elapsed().dividedBy(2)) : LAST_CONFIRMATIONS;
        return !aborted && sinceStart().minus(elapsed()).compareTo(limit) < 0;
    }

    /** Whether time that the confirmations have left over may go to shrinking. */
    public synchronized boolean mayPolish() {
        return !hurried && mayConfirm();
    }

    public synchronized Optional<StopReason> stopReason() {
        return isOver() ? Optional.ofNullable(reason) : Optional.empty();
    }

    public synchronized long events() {
        return events;
    }

    /** The time spent searching. */
    public synchronized Duration elapsed() {
        return isOver() && stoppedAfter != null ? stoppedAfter : sinceStart();
    }

    public synchronized Optional<Duration> timeLeft() {
        return Optional.ofNullable(time).map(all -> isOver() ? Duration.ZERO : all.minus(elapsed()));
    }

    private Duration sinceStart() {
        return started ? Duration.ofNanos(nanoClock.getAsLong() - startedAt) : Duration.ZERO;
    }
}
