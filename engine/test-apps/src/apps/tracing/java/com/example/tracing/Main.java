package com.example.tracing;

import android.app.Activity;
import android.app.Service;
import android.content.BroadcastReceiver;
import android.content.Context;
import android.content.Intent;
import android.os.AsyncTask;
import android.os.Bundle;
import android.os.Handler;
import android.os.IBinder;
import android.os.SystemClock;
import android.text.TextUtils;
import android.util.Log;
import android.view.View;
import android.webkit.WebView;
import android.widget.Button;
import android.widget.EditText;
import android.widget.LinearLayout;
import java.io.IOException;
import java.net.InetAddress;
import java.util.concurrent.Semaphore;
import java.util.regex.Pattern;

/** Starts tasks, compares what was typed, and blocks its main thread in several ways. */
public class Main extends Activity implements View.OnClickListener {
    private static final String[] ACTIONS = {
        "task",
        "post",
        "service",
        "compare",
        "match",
        "nap",
        "sleep",
        "compute",
        "backtrack",
        "deadlock",
        "network",
        "script"
    };

    private EditText field;

    @Override
    protected void onCreate(Bundle state) {
        super.onCreate(state);
        LinearLayout column = new LinearLayout(this);
        column.setOrientation(LinearLayout.VERTICAL);
        field = new EditText(this);
        field.setContentDescription("field");
        column.addView(field);
        for (String action : ACTIONS) {
            Button button = new Button(this);
            button.setAllCaps(false);
            button.setText(action);
            button.setOnClickListener(this);
            column.addView(button);
        }
        setContentView(column);
    }

    @Override
    public void onClick(View button) {
        switch (((Button) button).getText().toString()) {
            case "task":
                new Load().execute();
                break;
            case "post":
                Handler handler = new Handler();
                handler.post(new Show());
                break;
            case "service":
                startService(new Intent(this, Once.class));
                break;
            case "compare":
                Log.i(
                        "a tag",
                        "score " + score(field.getText().toString().trim().toLowerCase()));
                break;
            case "match":
                setTitle(kind(field.getText().toString()));
                break;
            case "nap":
                SystemClock.sleep(4_000);
                break;
            case "sleep":
                SystemClock.sleep(6_000);
                break;
            case "compute":
                compute();
                break;
            case "backtrack":
                setTitle(new String(new char[200_000]).replace('\0', ' ').replaceAll(" +x", ""));
                break;
            case "deadlock":
                new Semaphore(0).acquireUninterruptibly();
                break;
            case "network":
                awaitNetwork();
                break;
            default:
                Semaphore answered = new Semaphore(0);
                new WebView(this).evaluateJavascript("1", result -> answered.release());
                answered.acquireUninterruptibly();
        }
    }

    private int score(String text) {
        if (text.equals("sesame") || text.startsWith("#") || TextUtils.equals("editable", field.getText())) {
            return 1;
        }
        if (getPackageName().equals("unrelated")) {
            return 2;
        }
        switch (text) {
            case "red":
                return 3;
            case "green":
                return 4;
            default:
                return 0;
        }
    }

    private static String kind(String text) {
        boolean known = text.matches("A{2}.7")
                || Pattern.compile("(?m)^> $").matcher("Before\n" + text).find()
                || Pattern.matches("(yes|yes)!", text)
                || ("/folder/" + text).endsWith(".gpx")
                || "untyped".matches("never")
                || text.matches("((a{999}){999}){999}");
        return known ? "known" : text.replaceAll("\\[x]", "done");
    }

    /** Six seconds of virtual time, and far less on a phone. */
    private void compute() {
        long sum = 0;
        for (int i = 0; i < 300_000_000; i++) {
            sum += i;
        }
        setTitle(String.valueOf(sum));
    }

    private static void awaitNetwork() {
        Semaphore resolved = new Semaphore(0);
        new Thread(() -> {
                    while (resolved.availablePermits() == 0) {
                        try {
                            InetAddress.getByName("server.invalid");
                            resolved.release();
                        } catch (IOException e) {
                            SystemClock.sleep(100);
                        }
                    }
                })
                .start();
        resolved.acquireUninterruptibly();
    }

    private final class Load extends AsyncTask<Void, Void, String> {
        @Override
        protected String doInBackground(Void... nothing) {
            return "loaded";
        }

        @Override
        protected void onPostExecute(String result) {
            new Thread(new Hand()).start();
        }
    }

    private final class Hand implements Runnable {
        @Override
        public void run() {
            runOnUiThread(new Show());
        }
    }

    private final class Show implements Runnable {
        @Override
        public void run() {
            setTitle("shown");
        }
    }

    /** Stops as soon as it is started. */
    public static class Once extends Service {
        @Override
        public int onStartCommand(Intent intent, int flags, int id) {
            stopSelf();
            return START_NOT_STICKY;
        }

        @Override
        public IBinder onBind(Intent intent) {
            return null;
        }
    }

    /** Is there for its intent filter. */
    public static class Mounts extends BroadcastReceiver {
        @Override
        public void onReceive(Context context, Intent intent) {}
    }
}
