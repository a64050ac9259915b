package com.example.pantry;

/** Reads the quantity field. */
final class Quantity {
    private Quantity() {}

    /** Negative if the text is no quantity. */
    static int parse(String text) {
        try {
            return Integer.parseInt(text);
        } catch (NumberFormatException e) {
            return -1;
        }
    }
}
