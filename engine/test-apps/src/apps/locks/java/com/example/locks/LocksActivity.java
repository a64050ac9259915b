package com.example.locks;

import android.app.Activity;
import android.database.Cursor;
import android.database.sqlite.SQLiteDatabase;
import android.os.Bundle;
import android.os.SystemClock;
import android.widget.Button;
import android.widget.LinearLayout;

/** Uses a database while a second connection to it is in a transaction. Its title then tells the rows and the wait. */
public class LocksActivity extends Activity {
    private SQLiteDatabase database;
    private SQLiteDatabase second;

    @Override
    protected void onCreate(Bundle state) {
        super.onCreate(state);
        database = open();
        database.execSQL("CREATE TABLE IF NOT EXISTS rows (value)");
        second = open();
        LinearLayout buttons = new LinearLayout(this);
        buttons.setOrientation(LinearLayout.VERTICAL);
        addButton(buttons, "Write", 300, () -> insert(database));
        addButton(buttons, "Read", 300, () -> {});
        addButton(buttons, "Open", 300, () -> insert(open()));
        addButton(buttons, "Write too soon", 2800, () -> insert(database));
        addButton(buttons, "Read slowly", 2800, () -> {});
        addButton(buttons, "Lock itself out", 0, () -> {
            second.beginTransaction();
            insert(database);
        });
        setContentView(buttons);
    }

    /** With a write-ahead log, which is the default on some levels, nothing would hold up a reader. */
    private SQLiteDatabase open() {
        SQLiteDatabase opened = openOrCreateDatabase("rows.db", MODE_PRIVATE, null);
        opened.disableWriteAheadLogging();
        return opened;
    }

    private static void insert(SQLiteDatabase into) {
        into.execSQL("INSERT INTO rows VALUES (1)");
    }

    private void lockFor(long millis) {
        second.beginTransaction();
        insert(second);
        SystemClock.sleep(millis);
        second.setTransactionSuccessful();
        second.endTransaction();
    }

    private int rows() {
        try (Cursor rows = database.rawQuery("SELECT * FROM rows", null)) {
            return rows.getCount();
        }
    }

    private void addButton(LinearLayout parent, String label, long lockedMillis, Runnable action) {
        Button button = new Button(this);
        button.setText(label);
        button.setOnClickListener(view -> {
            long start = SystemClock.uptimeMillis();
            new Thread(() -> lockFor(lockedMillis)).start();
            SystemClock.sleep(50);
            action.run();
            int rows = rows();
            setTitle(rows + " after " + (SystemClock.uptimeMillis() - start) / 100 + " tenths");
        });
        parent.addView(button);
    }
}
