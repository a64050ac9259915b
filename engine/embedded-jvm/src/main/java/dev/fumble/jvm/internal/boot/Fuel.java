package dev.fumble.jvm.internal.boot;

/** Turns the loops of app code into virtual time and into points at which a thread is pre-empted or dies. */
public final class Fuel {
    /** Iterations between two visits to the scheduler: 2 ms of virtual time, about a time slice of Linux. */
    static final int TANK = 100_000;

    /** A short loop body on a mid-range phone. */
    private static final long NANOS_PER_ITERATION = 20;
    /** A doomed thread is spared one iteration in this many, for handlers that cover their own jump back. */
    private static final int REPRIEVE_PERIOD = 61;
    /** Two virtual seconds: a class initialiser that loops for longer is waiting for another thread. */
    private static final int MAX_TANKS_IN_INITIALIZER = 1000;

    /** Work between two jumps back can burn more than a tank. This many iterations of it are carried over. */
    private static final int MOST_DEBT = 10 * TANK;

    /** Belongs to the holder of the baton. */
    static int left = TANK;

    private Fuel() {}

    /** Called on every jump back. */
    public static void burn() {
        if (--left < 0) {
            refuel();
        }
    }

    /**
     * Burns the price of work outside the app's code, which the app may loop over. The first slice of it after a wait is
     * free, so ordinary work is never interrupted. The rest ends turns no later than a loop does, or else a thread that
     * works so would use up the time of one that only computes.
     */
    public static void owe(long nanos) {
        Strand self = Baton.claim();
        if (self != null) {
            self.owed += nanos;
            if (self.owed > Scheduler.SLICE_NANOS) {
                left = (int) Math.max(-MOST_DEBT, left - nanos / NANOS_PER_ITERATION);
            }
        }
    }

    /** Burns a whole tank at once, for work outside the app's code that may never come back to it. */
    static void burnTank() {
        if (Baton.claim() != null) {
            left -= TANK + 1;
            refuel();
        }
    }

    private static void refuel() {
        Strand self = Baton.claim();
        // What was burnt beyond the last tank comes out of this one.
        left = Math.min(TANK, left + 1 + TANK);
        // The driver runs app code only to look at the app, and looking must not change the run.
        if (self == null || self == Baton.turns().driver) {
            return;
        }
        if (!self.doomed) {
            VirtualClock.spend(TANK * NANOS_PER_ITERATION);
            // Another thread that needed the class would block inside the JVM, where it cannot be seen.
            if (Callers.includeClassInitializer() && ++self.tanksBurnt < MAX_TANKS_IN_INITIALIZER) {
                return;
            }
            self.tanksBurnt = 0;
            Baton.suspend(self, Strand.Status.RUNNABLE, Strand.NEVER);
        }
        if (self.doomed) {
            left = 0;
            if (++self.tanksBurnt % REPRIEVE_PERIOD != 0) {
                Killed.throwIfDoomed(self);
            }
        }
    }
}
