package com.example.events;

import android.app.Activity;
import android.database.sqlite.SQLiteDatabase;
import android.os.SystemClock;
import java.io.File;
import java.io.FileOutputStream;
import java.io.IOException;
import java.net.InetAddress;
import java.util.concurrent.locks.LockSupport;

/** Background work of each kind, which says on the main thread when it is done. */
final class Chores {
    private interface Chore {
        void run() throws IOException;
    }

    private Chores() {}

    static void start(Activity activity) {
        File folder = activity.getFilesDir();
        SQLiteDatabase database = activity.openOrCreateDatabase("chores", 0, null);
        start(activity, "memory", () -> {});
        start(activity, "file", () -> new FileOutputStream(new File(folder, "chore")).close());
        start(activity, "folder", folder::list);
        start(activity, "database", database::getVersion);
        start(activity, "network", () -> InetAddress.getByName("localhost"));
    }

    /** Has a thread that will be woken early wait for the database's only connection. */
    static void queue(Activity activity) {
        SQLiteDatabase database = activity.openOrCreateDatabase("chores", 0, null);
        database.beginTransaction();
        start(activity, "queue", () -> {
            LockSupport.unpark(Thread.currentThread());
            database.beginTransaction();
            database.endTransaction();
        });
        SystemClock.sleep(50);
        database.endTransaction();
    }

    private static void start(Activity activity, String name, Chore chore) {
        new Thread(() -> {
                    try {
                        chore.run();
                    } catch (IOException e) {
                        throw new IllegalStateException(e);
                    }
                    activity.runOnUiThread(() -> EventsApplication.log(name + " done"));
                })
                .start();
    }
}
