package com.example.pantry;

/** How long the pantry lasts. */
final class Meals {
    private Meals() {}

    static int count(int portions, int people) {
        return portions / Math.max(1, people);
    }
}
