package com.example.events;

import android.Manifest;
import android.app.AlarmManager;
import android.app.AlertDialog;
import android.app.Notification;
import android.app.NotificationChannel;
import android.app.NotificationManager;
import android.app.PendingIntent;
import android.app.RemoteInput;
import android.content.ContentValues;
import android.content.Intent;
import android.database.Cursor;
import android.net.Uri;
import android.os.Bundle;
import android.os.Environment;
import android.os.SystemClock;
import android.provider.ContactsContract;
import android.provider.MediaStore;
import java.io.File;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;

/** Is recreated by every change of the configuration. */
public class MainActivity extends LoggingActivity {
    private Uri picked;

    @Override
    protected void onCreate(Bundle state) {
        super.onCreate(state);
        button("Look", () -> status.setText(Facts.of(this)));
        button("Handling", () -> startActivity(new Intent(this, HandlingActivity.class)));
        button("Gestures", () -> startActivity(new Intent(this, GesturesActivity.class)));
        button(
                "Dialog",
                () -> new AlertDialog.Builder(this).setMessage("A dialog").show());
        button("Work", () -> Chores.start(this));
        button("Queue", () -> Chores.queue(this));
        button("Later", () -> status.postDelayed(() -> button("Arrived", () -> {}), 7_000));
        button("Ask", this::ask);
        button("Listen", () -> Listeners.start(getApplicationContext()));
        button(
                "Alarm",
                () -> getSystemService(AlarmManager.class)
                        .set(
                                AlarmManager.RTC,
                                System.currentTimeMillis() + AlarmManager.INTERVAL_HALF_HOUR,
                                broadcast("ALARM")));
        button("Write", this::write);
        button("Notify", this::post);
        button("Play", () -> startService(new Intent(this, PlayerService.class)));
        button("Pick", () -> startActivityForResult(new Intent(Intent.ACTION_GET_CONTENT).setType("text/plain"), 1));
        button(
                "Contact",
                () -> startActivityForResult(new Intent(Intent.ACTION_PICK, ContactsContract.Contacts.CONTENT_URI), 2));
        button("Photo", this::takePhoto);
        button(
                "Share",
                () -> startActivityForResult(
                        Intent.createChooser(
                                new Intent(Intent.ACTION_SEND)
                                        .setType("text/plain")
                                        .putExtra(Intent.EXTRA_STREAM, picked),
                                null),
                        3));
        button("Read", () -> status.setText(read(picked)));
        button("Store", this::storeByPath);
        button("Busy", () -> startActivity(new Intent(this, BusyActivity.class)));
        long created = SystemClock.uptimeMillis();
        status.postOnAnimation(() -> {
            long millis = SystemClock.uptimeMillis() - created;
            button("First frame", () -> status.setText(millis + " ms"));
        });
    }

    private void ask() {
        requestPermissions(
                new String[] {
                    Manifest.permission.ACCESS_FINE_LOCATION,
                    Manifest.permission.READ_PHONE_STATE,
                    Manifest.permission.WRITE_EXTERNAL_STORAGE
                },
                0);
    }

    private void write() {
        try (OutputStream out = new FileOutputStream(new File(Environment.getExternalStorageDirectory(), "out"))) {
            out.write(1);
            status.setText("written");
        } catch (IOException e) {
            status.setText(e.getMessage());
        }
    }

    private void storeByPath() {
        try {
            Files.write(new File(Environment.getExternalStorageDirectory(), "stored").toPath(), new byte[1]);
            status.setText("written");
        } catch (IOException e) {
            status.setText(e.getMessage());
        }
    }

    private void takePhoto() {
        ContentValues row = new ContentValues();
        row.put(MediaStore.MediaColumns.TITLE, "Photo");
        picked = getContentResolver().insert(MediaStore.Images.Media.EXTERNAL_CONTENT_URI, row);
        startActivityForResult(
                new Intent(MediaStore.ACTION_IMAGE_CAPTURE).putExtra(MediaStore.EXTRA_OUTPUT, picked), 1);
    }

    @Override
    protected void onActivityResult(int request, int result, Intent data) {
        if (request == 2) {
            try (Cursor row = getContentResolver()
                    .query(data.getData(), new String[] {"display_name", "has_phone_number"}, null, null, null)) {
                row.moveToFirst();
                status.setText(row.getString(0) + " " + row.getInt(1));
            }
        } else if (request == 3) {
            status.setText("shared " + result);
        } else {
            picked = data == null || data.getData() == null ? picked : data.getData();
            status.setText(read(picked) + (data == null ? ", no intent" : ""));
        }
    }

    private void post() {
        NotificationManager manager = getSystemService(NotificationManager.class);
        manager.createNotificationChannel(new NotificationChannel("news", "News", NotificationManager.IMPORTANCE_LOW));
        Notification.Action reply = new Notification.Action.Builder(null, "Reply", broadcast("REPLY"))
                .addRemoteInput(new RemoteInput.Builder("reply").build())
                .build();
        manager.notify(
                1,
                new Notification.Builder(this, "news")
                        .setSmallIcon(android.R.drawable.ic_dialog_info)
                        .setContentTitle("New item")
                        .setContentIntent(
                                PendingIntent.getActivity(this, 0, new Intent(this, HandlingActivity.class), 0))
                        .setAutoCancel(true)
                        .addAction(reply)
                        .build());
    }

    private PendingIntent broadcast(String action) {
        return PendingIntent.getBroadcast(this, 0, new Intent(this, Receiver.class).setAction(action), 0);
    }
}
