package com.example.services.other;

/** Has public members, but cannot be named from another package. */
class Hidden {
    public static int number = 3;

    public Hidden() {}

    public static String open() {
        return "open";
    }

    static void closed() {}
}
