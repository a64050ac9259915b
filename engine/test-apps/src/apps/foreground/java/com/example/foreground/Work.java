package com.example.foreground;

import android.app.Notification;
import android.app.NotificationChannel;
import android.app.NotificationManager;
import android.app.Service;
import android.content.Intent;
import android.os.IBinder;
import android.util.Log;

/** Does what the action of its intent says. */
public class Work extends Service {
    /** A second service, for starting while the first runs. */
    public static class Other extends Work {}

    @Override
    public int onStartCommand(Intent intent, int flags, int startId) {
        String action = intent.getAction();
        if (!action.equals("forget") && !action.equals("stop early")) {
            if (!action.endsWith("channel")) {
                createChannel();
            }
            startForeground(
                    1,
                    new Notification.Builder(this, "work")
                            .setSmallIcon(android.R.drawable.ic_menu_save)
                            .build());
        }
        if (action.equals("late channel")) {
            createChannel();
        } else if (action.equals("step down")) {
            stopForeground(true);
        } else if (action.startsWith("stop")) {
            stopSelf();
        }
        return START_NOT_STICKY;
    }

    private void createChannel() {
        getSystemService(NotificationManager.class)
                .createNotificationChannel(new NotificationChannel("work", "Work", NotificationManager.IMPORTANCE_LOW));
    }

    @Override
    public void onDestroy() {
        Log.i("Work", "destroyed");
    }

    @Override
    public IBinder onBind(Intent intent) {
        return null;
    }
}
