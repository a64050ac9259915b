package dev.fumble.embedded.internal.worker;

import java.time.Duration;

/**
 * When the host gives up on a worker.
 *
 * @param patience how long one request may take. A batch gets a hundredth more for each of its events
 * @param recycleBytes above this much resident memory, the next reset starts a new worker
 * @param killBytes above this much, the worker is ended at once
 */
public record WorkerLimits(Duration patience, long recycleBytes, long killBytes) {
    /** Leaves one run room to grow before it meets the hard limit. */
    private static final long RECYCLE_BYTES = 1_200_000_000L;

    /** Memory is sampled, so this stays a little under the 1.5 GB that a worker is promised to fit in. */
    private static final long KILL_BYTES = 1_450_000_000L;

    public static WorkerLimits of(Duration patience) {
        return new WorkerLimits(patience, RECYCLE_BYTES, KILL_BYTES);
    }

    Duration patienceFor(int events) {
        return patience.plusMillis(patience.toMillis() * events / 100);
    }
}
