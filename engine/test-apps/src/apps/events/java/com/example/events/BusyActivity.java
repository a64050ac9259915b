package com.example.events;

import android.app.AlertDialog;
import android.graphics.Canvas;
import android.os.Bundle;
import android.view.View;
import android.view.ViewGroup;

/** Never stops drawing, so its messages always wait for a frame. */
public class BusyActivity extends LoggingActivity {
    @Override
    protected void onCreate(Bundle state) {
        super.onCreate(state);
        button("Relay", () -> status.post(() -> status.postOnAnimation(() -> log("relayed"))));
        button("Open", () -> {
            log("open");
            new AlertDialog.Builder(this).setMessage("A dialog").show();
        });
        View spinner = new View(this) {
            @Override
            protected void onDraw(Canvas canvas) {
                invalidate();
            }
        };
        column.addView(spinner, ViewGroup.LayoutParams.MATCH_PARENT, 100);
        button("Draw", () -> spinner.setVisibility(View.VISIBLE));
        button("Tick", () -> {
            spinner.setVisibility(View.GONE);
            tick();
        });
    }

    /** Asks for every frame, but draws nothing. */
    private void tick() {
        if (!isDestroyed()) {
            status.postOnAnimation(this::tick);
        }
    }
}
