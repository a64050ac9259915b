package com.example.home;

import android.app.Activity;
import android.content.ClipData;
import android.content.Context;
import android.content.Intent;
import android.content.SharedPreferences;
import android.content.pm.ShortcutInfo;
import android.content.pm.ShortcutManager;
import android.os.Bundle;
import android.util.Log;
import android.view.DragEvent;
import android.view.MotionEvent;
import android.view.View;
import android.view.ViewGroup;
import android.widget.LinearLayout;
import android.widget.TextView;
import java.util.Collections;

/** Fills the list of its widget, makes a shortcut, and has a thing to drag into a basket. */
public class Main extends Activity {
    private LinearLayout column;

    static void log(String what) {
        Log.i("Heard", what);
    }

    static SharedPreferences store(Context context) {
        return context.getSharedPreferences("store", MODE_PRIVATE);
    }

    @Override
    protected void onCreate(Bundle state) {
        super.onCreate(state);
        column = new LinearLayout(this);
        column.setOrientation(LinearLayout.VERTICAL);
        line("Fill")
                .setOnClickListener(view -> store(this).edit().putInt("rows", 2).apply());
        line("Spoil")
                .setOnClickListener(view -> store(this).edit().putInt("rows", 3).apply());
        line("Make a shortcut").setOnClickListener(view -> makeShortcut());
        line("Drag with no finger").setOnClickListener(view -> log("began " + pickUp(view)));
        line("Work").setOnClickListener(view -> {
            new Thread(() -> sleep(Thread.getDefaultUncaughtExceptionHandler())).start();
            new Thread(() -> sleep(Thread.currentThread().getUncaughtExceptionHandler())).start();
        });
        TextView thing = line("Thing");
        thing.setOnLongClickListener(this::pickUp);
        thing.setOnTouchListener((view, event) -> {
            if (event.getAction() == MotionEvent.ACTION_CANCEL || event.getAction() == MotionEvent.ACTION_UP) {
                log(MotionEvent.actionToString(event.getAction()));
            }
            return false;
        });
        line("Basket").setOnDragListener(Main::dragged);
        setContentView(column);
    }

    private TextView line(String text) {
        TextView line = new TextView(this);
        line.setText(text);
        column.addView(line, ViewGroup.LayoutParams.MATCH_PARENT, 175);
        return line;
    }

    /** Hands over whatever ends it, as the schedulers of libraries do. */
    private static void sleep(Thread.UncaughtExceptionHandler handler) {
        try {
            Thread.sleep(1_000_000);
        } catch (Throwable thrown) {
            handler.uncaughtException(Thread.currentThread(), thrown);
        }
    }

    private void makeShortcut() {
        ShortcutInfo shortcut = new ShortcutInfo.Builder(this, "latest")
                .setShortLabel("Latest")
                .setIntent(Opened.showing(this, "the latest").setAction(Intent.ACTION_VIEW))
                .build();
        getSystemService(ShortcutManager.class).setDynamicShortcuts(Collections.singletonList(shortcut));
    }

    private boolean pickUp(View view) {
        return view.startDragAndDrop(
                ClipData.newPlainText("label", "apple"), new View.DragShadowBuilder(view), "local", 0);
    }

    private static boolean dragged(View basket, DragEvent event) {
        int action = event.getAction();
        if (action == DragEvent.ACTION_DRAG_STARTED) {
            log("started " + event.getClipDescription().getLabel() + " " + event.getClipData());
        } else if (action == DragEvent.ACTION_DRAG_ENTERED) {
            log("entered");
        } else if (action == DragEvent.ACTION_DROP) {
            log("dropped " + event.getClipData().getItemAt(0).getText() + " " + event.getLocalState());
        } else if (action == DragEvent.ACTION_DRAG_ENDED) {
            log("ended " + event.getResult());
        }
        return true;
    }
}
