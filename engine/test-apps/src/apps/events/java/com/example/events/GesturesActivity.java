package com.example.events;

import android.graphics.Canvas;
import android.os.Bundle;
import android.view.GestureDetector;
import android.view.MotionEvent;
import android.view.ScaleGestureDetector;
import android.view.View;
import android.view.ViewGroup;
import android.widget.ArrayAdapter;
import android.widget.ListView;

/** A pad that logs what Android's detectors make of each gesture, over a long list. */
public class GesturesActivity extends LoggingActivity {
    private static final int ROWS = 200;

    private float scale = 1;

    @Override
    protected void onCreate(Bundle state) {
        super.onCreate(state);
        View pad = new View(this);
        pad.setContentDescription("pad");
        column.addView(pad, ViewGroup.LayoutParams.MATCH_PARENT, 700);
        GestureDetector gestures = new GestureDetector(this, new Gestures());
        ScaleGestureDetector pinches = new ScaleGestureDetector(this, new Pinches());
        pinches.setQuickScaleEnabled(false);
        pad.setOnLongClickListener(view -> {
            log("longClick");
            return true;
        });
        pad.setOnTouchListener((view, event) -> {
            gestures.onTouchEvent(event);
            pinches.onTouchEvent(event);
            view.onTouchEvent(event);
            if (event.getAction() == MotionEvent.ACTION_UP) {
                status.setText((int) event.getRawX() + "," + (int) event.getRawY());
            }
            return true;
        });

        ArrayAdapter<String> rows = new ArrayAdapter<>(this, android.R.layout.simple_list_item_1);
        for (int row = 1; row <= ROWS; row++) {
            rows.add("Row " + row);
        }
        ListView list = new ListView(this) {
            /** Keeps drawing while it is pressed, as the selector of the Holo theme does. */
            @Override
            protected void dispatchDraw(Canvas canvas) {
                super.dispatchDraw(canvas);
                if (isPressed()) {
                    invalidate();
                }
            }
        };
        list.setContentDescription("list");
        list.setAdapter(rows);
        list.setOnItemClickListener((parent, view, position, id) -> log("row"));
        list.setOnItemLongClickListener((parent, view, position, id) -> {
            log("longRow");
            return true;
        });
        list.setOnTouchListener((view, event) -> {
            list.setPressed(event.getAction() == MotionEvent.ACTION_DOWN);
            list.invalidate();
            return false;
        });
        column.addView(list);
    }

    private final class Gestures extends GestureDetector.SimpleOnGestureListener {
        @Override
        public boolean onDoubleTap(MotionEvent event) {
            log("doubleTap");
            return true;
        }

        @Override
        public void onLongPress(MotionEvent event) {
            log("longPress");
        }

        @Override
        public boolean onFling(MotionEvent from, MotionEvent to, float speedX, float speedY) {
            log("fling " + (int) Math.signum(speedX) + "," + (int) Math.signum(speedY));
            return true;
        }
    }

    private final class Pinches extends ScaleGestureDetector.SimpleOnScaleGestureListener {
        @Override
        public boolean onScale(ScaleGestureDetector detector) {
            scale *= detector.getScaleFactor();
            return true;
        }

        @Override
        public void onScaleEnd(ScaleGestureDetector detector) {
            log(scale > 1 ? "larger" : "smaller");
            scale = 1;
        }
    }
}
