package dev.fumble.strategies.internal.explore;

/**
 * How likely an action is to find something when it is done again. On real apps that follows how often it has found
 * something and how often it has been done since, on whichever screens, far better than its record on one screen does.
 */
final class Freshness {
    // Fitted to the moves of campaigns on real apps, against 1 for an action whose only find was its last use.
    private static final double WITHOUT_A_FIND = 0.33;
    private static final double MOST = 2.5;
    private static final double DECAY = 0.7;

    private int finds;
    private int usesSinceFind;
    private double value = WITHOUT_A_FIND;

    void countUse() {
        usesSinceFind++;
        update();
    }

    void countFind() {
        finds++;
        usesSinceFind = 0;
        update();
    }

    boolean hasFound() {
        return finds > 0;
    }

    /** Never 0, since some bugs need a repeat that covers nothing new. */
    double value() {
        return value;
    }

    /** StrictMath, so that a seed gives one campaign on every processor. */
    private void update() {
        double record = finds == 0 ? WITHOUT_A_FIND : Math.min(MOST, Math.sqrt(finds));
        value = record * StrictMath.pow(1 + usesSinceFind, -DECAY);
    }
}
