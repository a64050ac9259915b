package dev.fumble.strategies.internal.explore;

import dev.fumble.core.screen.Screen.Layer;

/**
 * An activity, or all its dialogs, or all its menus, and how long ago something was found there. Finds come in clusters,
 * and an area without any can have new screens for ever, as a folder picker has.
 */
final class Area {
    // Fitted to the moves of campaigns on real apps. Each factor is 1 after so many moves without a find.
    private static final Fading FIRST_TRIES = new Fading(20, 0.4, 0.3, 1);
    private static final Fading REPEATS = new Fading(40, 0.25, 0.4, 1.5);

    private final String activity;
    private final Layer layer;
    private int movesSinceFind;
    private double forFirstTries = FIRST_TRIES.after(0);
    private double forRepeats = REPEATS.after(0);

    private record Fading(double movesAtOne, double exponent, double least, double most) {
        double after(int moves) {
            return Math.max(least, Math.min(most, StrictMath.pow(movesAtOne / (1 + moves), exponent)));
        }
    }

    Area(String activity, Layer layer) {
        this.activity = activity;
        this.layer = layer;
    }

    void countMove() {
        // Both factors are at their least from here on, so that they need no more working out.
        if (forFirstTries > FIRST_TRIES.least() || forRepeats > REPEATS.least()) {
            setMovesSinceFind(movesSinceFind + 1);
        }
    }

    /** Takes a find of any strategy, on the way in, within the area or on the way out. */
    void countFind() {
        setMovesSinceFind(0);
    }

    /** A factor for the promise of an untried action here. */
    double forFirstTries() {
        return forFirstTries;
    }

    /** The same for one that has been tried. */
    double forRepeats() {
        return forRepeats;
    }

    String activity() {
        return activity;
    }

    boolean isWindow() {
        return layer != Layer.ACTIVITY;
    }

    private void setMovesSinceFind(int moves) {
        movesSinceFind = moves;
        forFirstTries = FIRST_TRIES.after(moves);
        forRepeats = REPEATS.after(moves);
    }
}
