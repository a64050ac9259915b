package dev.fumble.os.internal.patch;

import java.util.concurrent.atomic.AtomicLong;

/**
 * Says when native memory calls for a full collection, as ART does. The JVM sees a bitmap as a few bytes, and would
 * leave any number of dead ones in its old generation.
 */
final class NativePressure {
    private final long allowance;

    /** The cleaner's thread lowers this, some time after a collection. */
    private final AtomicLong held = new AtomicLong();

    /** The least that was held since the last full collection, which stands for what is really in use. */
    private long inUse;

    NativePressure(long allowance) {
        this.allowance = allowance;
    }

    /** Counts an allocation, and tells whether the caller should now collect. */
    synchronized boolean allocated(long bytes) {
        long now = held.addAndGet(bytes);
        inUse = Math.min(inUse, now - bytes);
        if (now - inUse <= allowance) {
            return false;
        }
        inUse = now;
        return true;
    }

    void freed(long bytes) {
        held.addAndGet(-bytes);
    }
}
