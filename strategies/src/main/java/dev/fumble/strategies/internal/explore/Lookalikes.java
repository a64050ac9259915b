package dev.fumble.strategies.internal.explore;

/**
 * Actions that read the same on different screens, and whether they have proved to differ. A dialog that several activities
 * open, or that shows a button more, has a new identity but runs the same code.
 */
final class Lookalikes {
    /** The second is tried soon, since one label in two activities often has two handlers. */
    private static final double SECOND = 0.6;

    /** Each later try counts this much. On real apps, once the second had found nothing, few of the rest did. */
    private static final double EVIDENCE = 2;

    private int tries;
    private int laterWins;

    /** Counts the first try of one of them. */
    void countTry() {
        tries++;
    }

    /** Such a try has found something. That of the very first says nothing about the others. */
    void countWin() {
        laterWins += tries > 1 ? 1 : 0;
    }

    /** What is left of the promise of the next. */
    double rate() {
        return tries == 0 ? 1 : Math.min(1, (SECOND + EVIDENCE * laterWins) / (1 + EVIDENCE * (tries - 1)));
    }
}
