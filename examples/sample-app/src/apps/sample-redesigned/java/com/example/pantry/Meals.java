package com.example.pantry;

/** How long the pantry lasts. */
final class Meals {
    private Meals() {}

    static int count(int portions, int people) {
        int usable = Math.max(0, portions);
        // Planted bug, on another line than in the first build: the first choice is nobody.
        return usable / people;
    }
}
