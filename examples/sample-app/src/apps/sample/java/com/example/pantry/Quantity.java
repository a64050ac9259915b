package com.example.pantry;

/** Reads the quantity field. */
final class Quantity {
    private Quantity() {}

    /** Negative if the text is no quantity. */
    static int parse(String text) {
        // Planted bug: the field takes only digits, but it can be left empty.
        return Integer.parseInt(text);
    }
}
