package com.example.lenient;

import android.app.Activity;
import android.content.Intent;
import android.os.Bundle;
import android.widget.Button;
import android.widget.GridLayout;
import android.widget.Magnifier;
import android.widget.TextView;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;

/** Does things that look wrong and that a phone allows, and their twins that it does not. */
public class Main extends Activity {
    private GridLayout buttons;
    private TextView status;

    @Override
    protected void onCreate(Bundle state) {
        super.onCreate(state);
        buttons = new GridLayout(this);
        buttons.setColumnCount(3);
        status = new TextView(this);
        status.setText("idle");
        buttons.addView(status);
        add("redraw", () -> new Thread(status::invalidate).start());
        add("relayout", () -> new Thread(status::requestLayout).start());
        add("software", () -> startActivity(new Intent(this, InSoftware.class)));
        add("magnify", () -> new Magnifier(status).show(1, 1));
        add("sort", this::sortInLoop);
        setContentView(buttons);
    }

    private void add(String label, Runnable action) {
        Button button = new Button(this);
        button.setAllCaps(false);
        button.setText(label);
        button.setOnClickListener(view -> action.run());
        buttons.addView(button);
    }

    private void sortInLoop() {
        List<String> letters = new ArrayList<>(Arrays.asList("c", "a", "b"));
        StringBuilder seen = new StringBuilder();
        for (String letter : letters) {
            seen.append(letter);
            Collections.sort(letters);
        }
        status.setText(seen);
    }

    /** The same screen in a window that is drawn in software on a phone too. */
    public static class InSoftware extends Main {}
}
