package com.example.pantry;

/** How long the pantry lasts. */
final class Meals {
    private Meals() {}

    static int count(int portions, int people) {
        // Planted bug: the first choice is nobody.
        return portions / people;
    }
}
