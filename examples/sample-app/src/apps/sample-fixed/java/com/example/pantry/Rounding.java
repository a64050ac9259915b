package com.example.pantry;

/** Rounds figures for the statistics. */
final class Rounding {
    private Rounding() {}

    static double toTenths(double value) {
        return Math.round(value * 10) / 10.0;
    }
}
