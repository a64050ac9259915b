package com.example.events;

import android.os.Bundle;

/** Handles most changes of the configuration itself. */
public class HandlingActivity extends LoggingActivity {
    @Override
    protected void onCreate(Bundle state) {
        super.onCreate(state);
        button("Look", () -> status.setText(Facts.of(this)));
    }
}
