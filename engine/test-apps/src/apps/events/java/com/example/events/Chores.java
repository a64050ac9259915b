package com.example.events;

import android.app.Activity;
import android.database.sqlite.SQLiteDatabase;
import java.io.File;
import java.io.FileOutputStream;
import java.io.IOException;
import java.net.InetAddress;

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
