package dev.fumble.jvm.internal.boot;

/**
 * Turns a long match of a regular expression into virtual time. Android's matcher backtracks as the JDK's does, so an
 * expression that takes a billion tries here blocks its thread on a phone too.
 */
public final class Backtracking {
    /** A try costs half an iteration of a loop. That is less than on a phone, so that no hang is made up. */
    private static final int TRIES_PER_TANK = 2 * Fuel.TANK;

    /**
     * Those of the match in progress, since threads take turns. Short matches stay free: the JDK and the framework make
     * some only once in a process, which must not tell one run from the next.
     */
    private static int tries;

    private Backtracking() {}

    public static void beginMatch() {
        tries = 0;
    }

    /** Called before a quantifier or a choice tries one of its ways. */
    public static void countTry() {
        if (++tries >= TRIES_PER_TANK) {
            Fuel.burnTank();
            tries = 0;
        }
    }
}
