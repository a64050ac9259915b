package com.example.outside;

import android.app.Service;
import android.content.Intent;
import android.os.IBinder;

/** Answers each start as its intent says. */
public class Work extends Service {
    static Work running;

    @Override
    public void onCreate() {
        running = this;
        Main.log("created");
    }

    @Override
    public int onStartCommand(Intent intent, int flags, int id) {
        Main.log((intent == null ? null : intent.getAction()) + " flags " + flags + " id " + id);
        if (intent == null) {
            return START_STICKY;
        }
        intent.setAction("changed");
        return intent.getIntExtra("answer", 0);
    }

    @Override
    public IBinder onBind(Intent intent) {
        return null;
    }
}
