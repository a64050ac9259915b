package dev.fumble.core.internal.gesture;

import java.time.Duration;
import java.util.Set;

/** The events that fingers perform, and the times that they take. */
public final class Hand {
    public static final Set<String> KINDS = Set.of(
            "tap", "doubleTap", "hold", "longPress", "type", "submit", "scroll", "fling", "swipe", "drag", "pinch");

    /**
     * Above the longest default long-press timeout of any API level, 500 ms, plus the 100 ms that lists wait first. While
     * a window keeps drawing, each of the two timers also waits for the next frame, which on the embedded device takes up
     * to 256 ms.
     */
    public static final Duration LONG_PRESS = Duration.ofMillis(1200);

    /** Velocity is measured over at most the last 200 ms, so a finger that rests this long does not fling. */
    public static final Duration REST = Duration.ofMillis(220);

    public static final Duration BETWEEN_TAPS = Duration.ofMillis(100);
    public static final Duration FLING = Duration.ofMillis(48);
    public static final Duration SWIPE = Duration.ofMillis(160);
    public static final Duration CAREFUL_MOVE = Duration.ofMillis(400);

    /** With its rest it ends within the shortest long-press timeout, 400 ms. Moving inside a view does not stop that timer. */
    public static final Duration PINCH = Duration.ofMillis(160);

    /** Gestures that are told apart by their speed need enough moves to measure it. */
    public static final int MOVES_IN_A_STROKE = 8;

    /** Some lists have no end. This many flings pass several hundred rows. */
    public static final int MOST_FLINGS = 8;

    private Hand() {}
}
