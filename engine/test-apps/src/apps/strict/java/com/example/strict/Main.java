package com.example.strict;

import android.app.Activity;
import android.app.ActivityManager;
import android.app.DownloadManager;
import android.app.Notification;
import android.app.Service;
import android.content.BroadcastReceiver;
import android.content.ClipData;
import android.content.ClipboardManager;
import android.content.Context;
import android.content.Intent;
import android.content.IntentFilter;
import android.net.Uri;
import android.os.Build;
import android.os.Bundle;
import android.os.Handler;
import android.os.IBinder;
import android.os.Process;
import android.os.StrictMode;
import android.provider.Settings;
import android.util.Log;
import android.view.ViewGroup;
import android.widget.LinearLayout;
import android.widget.TextView;

/** Does what newer levels of Android refuse, and what they still allow. It logs the outcome. */
public class Main extends Activity {
    private static final int RECEIVER_NOT_EXPORTED = 4;

    private LinearLayout column;

    /** Comes to the foreground without the permission for that. */
    public static class Work extends Service {
        @Override
        public void onCreate() {
            attempt(() -> startForeground(1, new Notification.Builder(this).build()));
            stopSelf();
        }

        @Override
        public IBinder onBind(Intent intent) {
            return null;
        }
    }

    private static final class Deaf extends BroadcastReceiver {
        @Override
        public void onReceive(Context context, Intent intent) {}
    }

    @Override
    protected void onCreate(Bundle state) {
        super.onCreate(state);
        column = new LinearLayout(this);
        column.setOrientation(LinearLayout.VERTICAL);
        Uri file = Uri.parse("file:///sdcard/Documents/notes.txt");
        line("View", () -> attempt(() -> startActivity(new Intent(Intent.ACTION_VIEW, file))));
        line("Share", () -> attempt(() -> startActivity(Intent.createChooser(share(file), null))));
        line("Scan", () -> attempt(() -> sendBroadcast(new Intent(Intent.ACTION_MEDIA_SCANNER_SCAN_FILE, file))));
        line("Lift the ban", () -> StrictMode.setVmPolicy(new StrictMode.VmPolicy.Builder().build()));
        line(
                "Ban",
                () -> StrictMode.setVmPolicy(new StrictMode.VmPolicy.Builder()
                        .detectAll()
                        .penaltyDeathOnFileUriExposure()
                        .build()));
        line("Foreground", () -> startService(new Intent(this, Work.class)));
        line("Own action", () -> listen("com.example.DONE", 0));
        line("Own action, private", () -> listen("com.example.DONE", RECEIVER_NOT_EXPORTED));
        line("System action", () -> listen(Intent.ACTION_SCREEN_OFF, 0));
        line("Downloads", () -> listen(DownloadManager.ACTION_DOWNLOAD_COMPLETE, 0));
        ActivityManager system = getSystemService(ActivityManager.class);
        line(
                "Tasks",
                () -> log(system.getAppTasks().get(0).getTaskInfo().topActivity.getShortClassName() + " "
                        + system.getRecentTasks(1, 0).get(0).baseIntent.getAction() + " "
                        + system.getProcessMemoryInfo(new int[] {Process.myPid()}).length));
        line("Post", () -> new Handler().post(() -> new Handler().post(() -> log("posted"))));
        line("Remove the task", () -> system.getAppTasks().get(0).finishAndRemoveTask());
        line("May install", () -> log("may " + getPackageManager().canRequestPackageInstalls()));
        line("Ask to install", () -> startActivity(new Intent(Settings.ACTION_MANAGE_UNKNOWN_APP_SOURCES)));
        ClipboardManager clipboard = getSystemService(ClipboardManager.class);
        line("Paste", () -> log(describe(clipboard.getPrimaryClip())));
        line("Watch", () -> clipboard.addPrimaryClipChangedListener(() -> log("copied")));
        line("Wipe", () -> {
            clipboard.addPrimaryClipChangedListener(() -> {
                log("wiped");
                clipboard.clearPrimaryClip();
            });
            clipboard.setPrimaryClip(ClipData.newPlainText(null, "secret"));
        });
        setContentView(column);
    }

    @Override
    protected void onDestroy() {
        super.onDestroy();
        log("destroyed in "
                + getSystemService(ActivityManager.class)
                        .getAppTasks()
                        .get(0)
                        .getTaskInfo()
                        .baseIntent
                        .getComponent()
                        .getShortClassName());
    }

    private String describe(ClipData clip) {
        if (clip == null) {
            return "nothing";
        }
        ClipData.Item item = clip.getItemAt(0);
        return item.getText() != null
                ? item.getText().toString()
                : getContentResolver().getType(item.getUri())
                        + (Build.VERSION.SDK_INT < 29 && item.coerceToText(this).length() > 100 ? " as bytes" : "");
    }

    private static Intent share(Uri file) {
        return new Intent(Intent.ACTION_SEND).setType("text/plain").putExtra(Intent.EXTRA_STREAM, file);
    }

    private void listen(String action, int flags) {
        attempt(() -> {
            if (flags == 0 || Build.VERSION.SDK_INT < 26) {
                registerReceiver(new Deaf(), new IntentFilter(action));
            } else {
                registerReceiver(new Deaf(), new IntentFilter(action), flags);
            }
        });
    }

    private static void attempt(Runnable action) {
        try {
            action.run();
            log("allowed");
        } catch (RuntimeException e) {
            log(e.getClass().getSimpleName());
        }
    }

    private static void log(String what) {
        Log.i("Heard", what);
    }

    private void line(String text, Runnable action) {
        TextView line = new TextView(this);
        line.setText(text);
        line.setOnClickListener(view -> action.run());
        column.addView(line, ViewGroup.LayoutParams.MATCH_PARENT, 70);
    }
}
