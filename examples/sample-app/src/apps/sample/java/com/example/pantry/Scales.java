package com.example.pantry;

import android.bluetooth.BluetoothAdapter;
import android.os.SystemClock;

/** Kitchen scales, which connect by Bluetooth. */
final class Scales {
    private static final int PATIENCE_SECONDS = 8;

    private Scales() {}

    /** Blocks, to give the user time to switch Bluetooth on. */
    static boolean awaitBluetooth() {
        BluetoothAdapter adapter = BluetoothAdapter.getDefaultAdapter();
        for (int second = 0; second < PATIENCE_SECONDS; second++) {
            if (adapter != null && adapter.isEnabled()) {
                return true;
            }
            SystemClock.sleep(1000);
        }
        return false;
    }
}
