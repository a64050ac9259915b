package dev.fumble.strategies.internal.common;

/** The weights that strategies share. An {@link Agenda} has lower ones of its own. */
public final class Weights {
    /** Moving about gets most events, because every other strategy needs new screens. */
    public static final double EXPLORING = 10;

    /** The chance may be gone after the next event. */
    public static final double FLEETING = 10;

    /** A plan is under way, and another strategy would spoil it. */
    public static final double COMMITTED = 1000;

    private Weights() {}
}
