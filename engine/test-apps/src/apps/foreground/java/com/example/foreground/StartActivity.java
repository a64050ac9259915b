package com.example.foreground;

import android.app.Activity;
import android.content.Intent;
import android.os.Bundle;
import android.os.Handler;
import android.widget.Button;
import android.widget.LinearLayout;

/** Starts services in ways that Android allows and in ways that it does not. */
public class StartActivity extends Activity {
    @Override
    protected void onCreate(Bundle state) {
        super.onCreate(state);
        LinearLayout buttons = new LinearLayout(this);
        buttons.setOrientation(LinearLayout.VERTICAL);
        for (String action :
                new String[] {"keep", "forget", "stop early", "stop properly", "step down", "no channel", "late channel"
                }) {
            add(buttons, action, () -> startForegroundService(new Intent(this, Work.class).setAction(action)));
        }
        add(buttons, "plain", () -> startService(new Intent(this, Work.class).setAction("forget")));
        for (int seconds : new int[] {50, 70}) {
            Runnable start = () -> startService(new Intent(this, Work.Other.class).setAction("forget"));
            add(buttons, "in " + seconds, () -> new Handler().postDelayed(start, seconds * 1000L));
        }
        setContentView(buttons);
    }

    private void add(LinearLayout parent, String label, Runnable action) {
        Button button = new Button(this);
        button.setText(label);
        button.setOnClickListener(view -> action.run());
        parent.addView(button);
    }
}
