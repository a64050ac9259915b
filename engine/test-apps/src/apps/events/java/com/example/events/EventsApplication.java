package com.example.events;

import android.app.Application;
import android.util.Log;

/** Logs what happens to the process. Each line of this app's is tagged "Heard". */
public class EventsApplication extends Application {
    static void log(String line) {
        Log.i("Heard", line);
    }

    @Override
    public void onCreate() {
        super.onCreate();
        log("process");
    }

    @Override
    public void onTrimMemory(int level) {
        super.onTrimMemory(level);
        log("trim " + level);
    }

    @Override
    public void onLowMemory() {
        super.onLowMemory();
        log("lowMemory");
    }
}
