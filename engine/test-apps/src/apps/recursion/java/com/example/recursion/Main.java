package com.example.recursion;

import android.app.Activity;
import android.database.DatabaseUtils;
import android.database.sqlite.SQLiteDatabase;
import android.media.AudioManager;
import android.os.Bundle;
import android.util.Log;
import android.widget.Button;
import android.widget.GridLayout;
import java.io.File;

/** Recurses without end, through several parts of the system, and matches texts that the JDK recurses over. */
public class Main extends Activity {
    private GridLayout buttons;

    @Override
    protected void onCreate(Bundle state) {
        super.onCreate(state);
        buttons = new GridLayout(this);
        buttons.setColumnCount(3);
        SQLiteDatabase database = openOrCreateDatabase("rows.db", MODE_PRIVATE, null);
        addEndless("nothing", () -> {});
        addEndless("log", () -> Log.i("Recursion", "again"));
        addEndless("file", () -> new File(getFilesDir(), "absent").exists());
        addEndless("resource", () -> getString(android.R.string.ok));
        addEndless("service", () -> getSystemService(AudioManager.class).getRingerMode());
        addEndless("query", () -> DatabaseUtils.longForQuery(database, "SELECT 1", null));
        addEndless("pattern", () -> "abab".matches("(a|bb?)*"));
        addEndless("view", () -> new Button(this));
        add("match", this::matchLongText);
        add("match aside", () -> new Thread(this::matchLongText).start());
        setContentView(buttons);
    }

    private void matchLongText() {
        boolean matches = new String(new char[200_000]).replace('\0', 'a').matches("(a|bb?)*");
        runOnUiThread(() -> setTitle("matches: " + matches));
    }

    private void addEndless(String label, Runnable work) {
        add(label, () -> recurse(work));
    }

    @SuppressWarnings("InfiniteRecursion")
    private void recurse(Runnable work) {
        work.run();
        recurse(work);
    }

    private void add(String label, Runnable action) {
        Button button = new Button(this);
        button.setAllCaps(false);
        button.setText(label);
        button.setOnClickListener(view -> action.run());
        buttons.addView(button);
    }
}
