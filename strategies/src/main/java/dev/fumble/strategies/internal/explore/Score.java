package dev.fumble.strategies.internal.explore;

import org.jspecify.annotations.Nullable;

/** How often something was tried, and how often that paid. */
final class Score {
    /** Even a family that never paid keeps this much of its promise, so that all of it is tried in the end. */
    private static final double LEAST_RATE = 0.05;

    private int tries;
    private double wins;
    private int tours;
    private double rate = 1;
    private @Nullable Place lastTarget;

    void countTry() {
        tries++;
        rate = rateNow();
    }

    void countWin(double size) {
        wins += size;
        rate = rateNow();
    }

    boolean hasPaid() {
        return wins >= 1;
    }

    void countTour() {
        tours++;
    }

    /** How many tours have taken it in. */
    int tours() {
        return tours;
    }

    void noteTarget(@Nullable Place to) {
        lastTarget = to;
    }

    /** Where the last try led, if it led anywhere else. */
    @Nullable
    Place lastTarget() {
        return lastTarget;
    }

    int tries() {
        return tries;
    }

    /** Starts at 1, and falls with every try that does not pay. */
    double rate() {
        return rate;
    }

    private double rateNow() {
        return Math.max(LEAST_RATE, Math.min(1, (wins + 1) / (tries + 1)));
    }
}
