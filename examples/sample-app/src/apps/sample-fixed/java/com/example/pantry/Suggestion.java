package com.example.pantry;

/** Which row of the recipe book is suggested for tonight. */
final class Suggestion {
    static final int NONE = -1;

    private Suggestion() {}

    static int afterRemoval(int suggested, int removed, int left) {
        return Math.min(removed < suggested ? suggested - 1 : suggested, left - 1);
    }
}
