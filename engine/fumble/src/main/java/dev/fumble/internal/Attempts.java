package dev.fumble.internal;

import dev.fumble.core.FumbleException;
import dev.fumble.core.InputException;
import dev.fumble.core.report.Replay;
import java.util.function.Supplier;

/** Repeated replays of one finding. One failure shows that the bug is there, and it takes them all to say that it is not. */
record Attempts(Replay deciding, int count) {
    /** @throws FumbleException if no try came to a verdict, as when the device is lost each time */
    static Attempts of(int most, Supplier<Replay> attempt) {
        Replay best = null;
        for (int count = 1; ; count++) {
            try {
                Replay replay = attempt.get();
                if (!replay.findings().isEmpty()) {
                    return new Attempts(replay, count);
                }
                best = best == null || replay.verdict() == Replay.Verdict.PASSED ? replay : best;
            } catch (FumbleException e) {
                if (e instanceof InputException
                        || Thread.currentThread().isInterrupted()
                        || (best == null && count >= most)) {
                    throw e;
                }
            }
            if (best != null && count >= most) {
                return new Attempts(best, count);
            }
        }
    }
}
