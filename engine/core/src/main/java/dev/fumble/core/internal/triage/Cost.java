package dev.fumble.core.internal.triage;

import dev.fumble.core.device.Ending;
import java.util.concurrent.atomic.AtomicLong;

/** What triage has spent, counted in events so that it needs no clock. Safe for several threads. */
final class Cost {
    private static final int RESET = 10;

    /** Some six seconds. */
    private static final int NEW_PROCESS = 600;

    private final AtomicLong spent = new AtomicLong();

    long spent() {
        return spent.get();
    }

    void addNewProcess() {
        spent.addAndGet(NEW_PROCESS);
    }

    void addReplays(int resets, int events, Ending last) {
        boolean replaced = last == Ending.APP_HUNG || last == Ending.DEVICE_LOST;
        spent.addAndGet((long) resets * RESET + events + (replaced ? NEW_PROCESS : 0));
    }
}
