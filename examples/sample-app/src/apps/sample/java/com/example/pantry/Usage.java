package com.example.pantry;

import android.content.Context;
import android.content.SharedPreferences;
import android.os.SystemClock;
import java.util.Timer;
import java.util.TimerTask;

/**
 * The number of changes and the kitchen timer. Both outlive the process, but while it lives they are read from memory,
 * so a reset that left a static field or a thread would show.
 */
final class Usage {
    private static final long STOPPED = -1;

    private static Usage instance;

    private final SharedPreferences saved;
    private int changes;
    private Timer timer;
    private volatile long timerSeconds;

    private Usage(Context context) {
        saved = context.getSharedPreferences("usage", Context.MODE_PRIVATE);
        changes = saved.getInt("changes", 0);
        long started = saved.getLong("timer", STOPPED);
        if (started != STOPPED) {
            tickFrom(started);
        }
    }

    static Usage of(Context context) {
        if (instance == null) {
            instance = new Usage(context.getApplicationContext());
        }
        return instance;
    }

    int changes() {
        return changes;
    }

    void countChange() {
        saved.edit().putInt("changes", ++changes).apply();
    }

    boolean timerRuns() {
        return timer != null;
    }

    void startTimer() {
        long now = SystemClock.elapsedRealtime();
        saved.edit().putLong("timer", now).apply();
        tickFrom(now);
    }

    /** Returns how many seconds it ran. */
    long stopTimer() {
        saved.edit().remove("timer").apply();
        timer.cancel();
        timer = null;
        return timerSeconds;
    }

    private void tickFrom(long started) {
        timerSeconds = 0;
        timer = new Timer("kitchen-timer");
        TimerTask tick = new TimerTask() {
            @Override
            public void run() {
                timerSeconds = (SystemClock.elapsedRealtime() - started) / 1000;
            }
        };
        timer.schedule(tick, 1000, 1000);
    }
}
