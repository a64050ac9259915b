package com.example.pantry;

/** Rounds figures for the statistics. */
final class Rounding {
    private Rounding() {}

    static double toTenths(double value) {
        // Planted bug: the format follows the phone's language, and the parser does not.
        return Double.parseDouble(String.format("%.1f", value));
    }
}
