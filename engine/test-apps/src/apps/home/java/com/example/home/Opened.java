package com.example.home;

import android.app.Activity;
import android.appwidget.AppWidgetManager;
import android.content.Context;
import android.content.Intent;
import android.os.Bundle;
import android.widget.TextView;

/** Logs what it was opened for, and ends with OK when it is tapped. */
public class Opened extends Activity {
    static Intent showing(Context context, String what) {
        return new Intent(context, Opened.class).putExtra("what", what);
    }

    @Override
    protected void onCreate(Bundle state) {
        super.onCreate(state);
        Intent intent = getIntent();
        int widget = intent.getIntExtra(AppWidgetManager.EXTRA_APPWIDGET_ID, 0);
        Main.log(widget != 0 ? "configure" : "opened " + intent.getStringExtra("what"));
        if (widget == 0 && intent.getSourceBounds() == null) {
            Main.log("from nowhere");
        }
        TextView done = new TextView(this);
        done.setText("Done");
        done.setOnClickListener(view -> {
            setResult(RESULT_OK, intent);
            finish();
        });
        setContentView(done);
    }
}
