package com.example.events;

import android.app.Notification;
import android.app.NotificationChannel;
import android.app.NotificationManager;
import android.app.PendingIntent;
import android.app.Service;
import android.content.Intent;
import android.os.IBinder;

/** Stays in the foreground until its notification is tapped. */
public class PlayerService extends Service {
    @Override
    public int onStartCommand(Intent intent, int flags, int id) {
        if ("stop".equals(intent.getAction())) {
            stopSelf();
            return START_NOT_STICKY;
        }
        NotificationManager manager = getSystemService(NotificationManager.class);
        manager.createNotificationChannel(
                new NotificationChannel("player", "Player", NotificationManager.IMPORTANCE_LOW));
        Notification.Builder notification = new Notification.Builder(this, "player")
                .setSmallIcon(android.R.drawable.ic_media_play)
                .setContentIntent(PendingIntent.getService(this, 0, new Intent(intent).setAction("stop"), 0));
        startForeground(2, notification.setContentTitle("Loading").build());
        manager.notify(2, notification.setContentTitle("Playing").build());
        return START_NOT_STICKY;
    }

    @Override
    public IBinder onBind(Intent intent) {
        return null;
    }
}
