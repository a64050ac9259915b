package com.example.neverstarts;

import android.app.Application;

/** Throws before any activity can start. */
public class BrokenApplication extends Application {
    @Override
    public void onCreate() {
        super.onCreate();
        try {
            setTheme(1 / databaseList().length);
        } catch (ArithmeticException e) {
            throw new IllegalStateException("This app never starts: " + e, e);
        }
    }
}
