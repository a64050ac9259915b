package com.example.events;

import android.content.Intent;
import android.os.Bundle;

/** Handles most changes of the configuration itself, and counts how often the user has left it. */
public class HandlingActivity extends LoggingActivity {
    private int departures;

    @Override
    protected void onCreate(Bundle state) {
        super.onCreate(state);
        button("Look", () -> status.setText(Facts.of(this)));
        button("Asked", () -> startActivity(new Intent(this, GesturesActivity.class)));
        button(
                "Unasked",
                () -> startActivity(
                        new Intent(this, GesturesActivity.class).addFlags(Intent.FLAG_ACTIVITY_NO_USER_ACTION)));
    }

    @Override
    protected void onUserLeaveHint() {
        status.setText("left " + ++departures);
    }
}
