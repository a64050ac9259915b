package com.example.events;

import android.app.Activity;
import android.content.res.Configuration;
import android.graphics.BitmapFactory;
import android.net.Uri;
import android.os.Bundle;
import android.widget.LinearLayout;
import android.widget.TextView;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;

/** A column of buttons under a line of text, which logs its callbacks. */
public abstract class LoggingActivity extends Activity {
    LinearLayout column;
    TextView status;

    @Override
    protected void onCreate(Bundle state) {
        super.onCreate(state);
        log(state == null ? "create" : "recreate");
        column = new LinearLayout(this);
        column.setOrientation(LinearLayout.VERTICAL);
        status = new TextView(this);
        status.setContentDescription("status");
        status.setSingleLine();
        column.addView(status);
        setContentView(column);
    }

    void button(String label, Runnable action) {
        TextView button = new TextView(this);
        button.setText(label);
        button.setOnClickListener(view -> action.run());
        column.addView(button);
    }

    void log(String callback) {
        EventsApplication.log(getClass().getSimpleName().replace("Activity", ".") + callback);
    }

    /** The first line of a file, or the width of a picture. */
    String read(Uri uri) {
        try (InputStream in = getContentResolver().openInputStream(uri)) {
            String type = getContentResolver().getType(uri);
            return type != null && type.startsWith("image/")
                    ? "width " + BitmapFactory.decodeStream(in).getWidth()
                    : String.valueOf(new BufferedReader(new InputStreamReader(in)).readLine());
        } catch (IOException e) {
            return e.getClass().getSimpleName();
        }
    }

    @Override
    protected void onResume() {
        super.onResume();
        log("resume");
    }

    @Override
    protected void onPause() {
        super.onPause();
        log("pause");
    }

    @Override
    protected void onStop() {
        super.onStop();
        log("stop");
    }

    @Override
    protected void onDestroy() {
        super.onDestroy();
        log("destroy");
    }

    @Override
    public void onConfigurationChanged(Configuration configuration) {
        super.onConfigurationChanged(configuration);
        log("configurationChanged");
    }

    @Override
    public void onMultiWindowModeChanged(boolean shared, Configuration configuration) {
        super.onMultiWindowModeChanged(shared, configuration);
        log("multiWindow " + shared);
    }
}
