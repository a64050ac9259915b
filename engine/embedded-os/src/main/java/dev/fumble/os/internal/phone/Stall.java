package dev.fumble.os.internal.phone;

import dev.fumble.jvm.internal.boot.VirtualClock;
import java.util.concurrent.TimeUnit;

/** A time in which the main thread does not return to its queue, measured as a fast phone would live it. */
final class Stall {
    /** Android reports an app as not responding when it leaves input unhandled for this long. */
    private static final long HANG_NANOS = TimeUnit.SECONDS.toNanos(5);

    /** Virtual time prices a loop as on one core of a mid-range phone. Compiled code on a good one is this much faster. */
    private static final int FAST_PHONE = 2;

    private final long since;
    private long waited;

    Stall(long since) {
        this.since = since;
    }

    long since() {
        return since;
    }

    /** No thread ran for this long. */
    void waited(long nanos) {
        waited += nanos;
    }

    /** How much more waiting makes it a hang. */
    long nanosLeft() {
        long computed = VirtualClock.uptimeNanos() - since - waited;
        return HANG_NANOS - waited - computed / FAST_PHONE;
    }
}
