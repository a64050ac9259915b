package dev.fumble.strategies.internal.explore;

/** A reason to do an action again, and how well it has lately served in this app. */
final class Hunch {
    /** A hunch is worth its full promise if it pays once in this many tries. */
    private static final double TRIES_PER_WIN = 10;

    /** Gives a memory of about 200 tries. */
    private static final double FADE = 0.995;

    /** Some bugs need a repeat that covers nothing new, so no hunch is dropped. */
    private static final double LEAST_TRUST = 0.35;

    private double tries = 2 * TRIES_PER_WIN;
    private double wins = 2;

    void count(boolean paid) {
        tries = tries * FADE + 1;
        wins = wins * FADE + (paid ? 1 : 0);
    }

    double trust() {
        return Math.max(LEAST_TRUST, Math.min(1, TRIES_PER_WIN * wins / tries));
    }
}
