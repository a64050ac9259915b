package com.example.outside;

import android.Manifest;
import android.app.Activity;
import android.app.Service;
import android.content.Intent;
import android.os.Bundle;
import android.os.ResultReceiver;
import android.util.Log;
import android.view.ViewGroup;
import android.widget.LinearLayout;
import android.widget.TextView;

/** Prepares the ways in which the system and the user come back to the app from outside. */
public class Main extends Activity {
    private LinearLayout column;

    static void log(String what) {
        Log.i("Heard", what);
    }

    @Override
    protected void onCreate(Bundle state) {
        super.onCreate(state);
        column = new LinearLayout(this);
        column.setOrientation(LinearLayout.VERTICAL);
        line("Sticky", () -> work("sticky", Service.START_STICKY));
        line("Ancient", () -> work("ancient", Service.START_STICKY_COMPATIBILITY));
        line("Once", () -> work("once", Service.START_NOT_STICKY));
        line("Redeliver", () -> work("redeliver", Service.START_REDELIVER_INTENT));
        line(
                "Call back",
                () -> startService(new Intent(this, Work.class)
                        .putExtra("answer", Service.START_REDELIVER_INTENT)
                        .putExtra("callback", new ResultReceiver(null))));
        line("Finish the first", () -> Work.running.stopSelf(1));
        line("Stop", () -> stopService(new Intent(this, Work.class)));
        line("Ask", () -> requestPermissions(new String[] {Manifest.permission.CAMERA}, 0));
        Player player = new Player(this);
        line("Session", player::open);
        line("Sound", player::sound);
        line("Release", player::release);
        Pins pins = new Pins(this);
        line("Pin", pins::pin);
        line("Publish and withdraw", pins::publishAndWithdraw);
        line("Disable", pins::disable);
        line("Enable", pins::enable);
        line("Count", pins::count);
        for (String mode : new String[] {"Dialog", "Activity", "Unavailable"}) {
            line(mode, () -> Lamp.mode = mode);
        }
        setContentView(column);
    }

    private void work(String name, int answer) {
        startService(new Intent(this, Work.class).setAction(name).putExtra("answer", answer));
    }

    private void line(String text, Runnable action) {
        TextView line = new TextView(this);
        line.setText(text);
        line.setOnClickListener(view -> action.run());
        column.addView(line, ViewGroup.LayoutParams.MATCH_PARENT, 70);
    }
}
