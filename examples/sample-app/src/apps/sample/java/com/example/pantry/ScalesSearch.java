package com.example.pantry;

import android.content.Context;
import android.os.Handler;
import android.os.Looper;
import android.widget.Toast;

/** Looks for kitchen scales, and says how it went. */
final class ScalesSearch {
    private ScalesSearch() {}

    static void start(Context application) {
        Runnable search = () -> {
            int outcome = Scales.awaitBluetooth() ? R.string.no_scales : R.string.bluetooth_off;
            new Handler(Looper.getMainLooper())
                    .post(() -> Toast.makeText(application, outcome, Toast.LENGTH_SHORT)
                            .show());
        };
        // Planted bug: run() does the work on this thread, which is the main one.
        new Thread(search, "scales").run();
    }
}
