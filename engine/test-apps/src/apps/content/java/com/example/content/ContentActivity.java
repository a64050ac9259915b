package com.example.content;

import android.app.Activity;
import android.content.Intent;
import android.database.Cursor;
import android.net.Uri;
import android.os.Bundle;
import android.util.Log;
import android.widget.TextView;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;

/** Runs the check whose name is typed in, and shows what it returns or throws. */
public class ContentActivity extends Activity {
    interface Reader {
        Object read(Intent data) throws Exception;
    }

    private final Map<String, Callable<Object>> checks = new HashMap<>();
    private Reader reader;

    @Override
    protected void onCreate(Bundle state) {
        super.onCreate(state);
        setContentView(R.layout.content);
        FileChecks.addTo(this);
        ProviderChecks.addTo(this);
        SqlChecks.addTo(this);
        OtherAppChecks.addTo(this);
        TextView name = findViewById(R.id.check);
        findViewById(R.id.run)
                .setOnClickListener(view -> show(checks.get(name.getText().toString())));
    }

    void add(String name, Callable<Object> check) {
        checks.put(name, check);
    }

    /** A check that starts another app, and reads its answer. */
    void ask(String name, Callable<Intent> request, Reader answer) {
        add(name, () -> {
            reader = answer;
            startActivityForResult(request.call(), 1);
            return "asked";
        });
    }

    @Override
    protected void onActivityResult(int request, int result, Intent data) {
        show(() -> result == RESULT_OK ? reader.read(data) : "cancelled");
    }

    void show(Callable<Object> check) {
        TextView result = findViewById(R.id.result);
        try {
            result.setText(String.valueOf(check.call()));
        } catch (Exception e) {
            Log.w("Content", e);
            result.setText(e.getClass().getSimpleName());
        }
    }

    /** Rows are joined by a semicolon, and columns by a comma. */
    String rows(Uri uri, String selection, String order, String... columns) {
        List<String> rows = new ArrayList<>();
        try (Cursor cursor = getContentResolver().query(uri, columns, selection, null, order)) {
            while (cursor.moveToNext()) {
                List<String> row = new ArrayList<>();
                for (String column : columns) {
                    row.add(cursor.getString(cursor.getColumnIndexOrThrow(column)));
                }
                rows.add(String.join(",", row));
            }
        }
        return rows.isEmpty() ? "none" : String.join(";", rows);
    }
}
