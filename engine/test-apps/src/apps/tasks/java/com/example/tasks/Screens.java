package com.example.tasks;

/** The activities, which differ only in what the manifest says of them. */
public final class Screens {
    private Screens() {}

    public static class Home extends ObedientActivity {}

    public static class Plain extends ObedientActivity {}

    public static class Other extends ObedientActivity {}

    public static class Top extends ObedientActivity {}

    public static class Task extends ObedientActivity {}

    public static class Alone extends ObedientActivity {}

    public static class Apart extends ObedientActivity {}

    public static class Fleeting extends ObedientActivity {}

    public static class Child extends ObedientActivity {}

    public static class TopChild extends ObedientActivity {}
}
