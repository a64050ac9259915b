package dev.fumble.os.internal.services;

import android.Manifest;
import android.content.Intent;
import android.os.BatteryManager;
import android.os.BatteryProperty;
import android.os.PowerManager;
import dev.fumble.os.internal.binder.Answers;
import dev.fumble.os.internal.binder.Call;
import dev.fumble.os.internal.binder.Serves;
import dev.fumble.os.internal.phone.Phone;
import dev.fumble.os.internal.phone.SystemService;
import dev.fumble.os.internal.pm.Permissions;
import dev.fumble.os.internal.providers.SettingsStore;
import dev.fumble.os.internal.util.Api;
import dev.fumble.os.internal.util.Reflect;

/** Wake locks, the vibrator, the state of the screen, and the battery, which changes only when an event says so. */
@Serves({"IPowerManager", "IVibratorService", "IVibratorManagerService", "IBatteryPropertiesRegistrar", "IBatteryStats"
})
public final class Power implements SystemService {
    private static final int USUAL_PERCENT = 80;
    private static final int LOW_PERCENT = 15;

    private final Phone phone;
    private final Permissions permissions;
    private int percent = USUAL_PERCENT;
    private boolean plugged;
    private boolean saving;
    private boolean interactive = true;

    Power(Phone phone) {
        this.phone = phone;
        permissions = phone.service(Permissions.class);
    }

    @Answers({"isInteractive", "isDisplayInteractive"})
    public boolean isInteractive() {
        return interactive;
    }

    /** The power button. The phone has no lock screen, so the user is present as soon as it wakes. */
    public void setInteractive(boolean on) {
        interactive = on;
        announce(on ? Intent.ACTION_SCREEN_ON : Intent.ACTION_SCREEN_OFF);
        if (on) {
            announce(Intent.ACTION_USER_PRESENT);
        }
    }

    @Answers
    public boolean isPowerSaveMode() {
        return saving;
    }

    public void setPowerSaveMode(boolean on) {
        if (on != saving) {
            saving = on;
            phone.service(SettingsStore.class).put("global", "low_power", on ? "1" : "0");
            announce(PowerManager.ACTION_POWER_SAVE_MODE_CHANGED);
        }
    }

    public void setPlugged(boolean on) {
        if (on != plugged) {
            plugged = on;
            batteryChanged(on ? Intent.ACTION_POWER_CONNECTED : Intent.ACTION_POWER_DISCONNECTED);
        }
    }

    public void setLow(boolean low) {
        if (low != (percent == LOW_PERCENT)) {
            percent = low ? LOW_PERCENT : USUAL_PERCENT;
            batteryChanged(low ? Intent.ACTION_BATTERY_LOW : Intent.ACTION_BATTERY_OKAY);
        }
    }

    private void batteryChanged(String action) {
        phone.service(SystemBroadcasts.class).sendSticky(batteryIntent());
        announce(action);
    }

    private void announce(String action) {
        phone.service(SystemBroadcasts.class).send(new Intent(action));
    }

    @Answers
    boolean isCharging() {
        return plugged;
    }

    private int status() {
        return plugged ? BatteryManager.BATTERY_STATUS_CHARGING : BatteryManager.BATTERY_STATUS_DISCHARGING;
    }

    Intent batteryIntent() {
        return new Intent(Intent.ACTION_BATTERY_CHANGED)
                .putExtra(BatteryManager.EXTRA_PRESENT, true)
                .putExtra(BatteryManager.EXTRA_LEVEL, percent)
                .putExtra(BatteryManager.EXTRA_SCALE, 100)
                .putExtra(BatteryManager.EXTRA_PLUGGED, plugged ? BatteryManager.BATTERY_PLUGGED_AC : 0)
                .putExtra(BatteryManager.EXTRA_STATUS, status())
                .putExtra(BatteryManager.EXTRA_HEALTH, BatteryManager.BATTERY_HEALTH_GOOD)
                .putExtra(BatteryManager.EXTRA_TECHNOLOGY, "Li-ion")
                // Tenths of a degree, and millivolts.
                .putExtra(BatteryManager.EXTRA_TEMPERATURE, 250)
                .putExtra(BatteryManager.EXTRA_VOLTAGE, 4_000);
    }

    @Answers
    void acquireWakeLock() {
        permissions.require(Manifest.permission.WAKE_LOCK);
    }

    @Answers({"vibrate", "cancelVibrate"})
    void vibrate() {
        permissions.require(Manifest.permission.VIBRATE);
    }

    @Answers
    int[] getVibratorIds() {
        return new int[] {0};
    }

    @Answers
    Object getVibratorInfo() {
        return Reflect.ask(Reflect.create("android.os.VibratorInfo$Builder", 0), "build");
    }

    /** Returns zero if the battery reports this property. */
    @Answers
    int getProperty(Call call) {
        BatteryProperty result = call.get(BatteryProperty.class);
        if (call.integer(0) == BatteryManager.BATTERY_PROPERTY_CAPACITY) {
            Reflect.set(result, "mValueLong", (long) percent);
        } else if (Api.atLeast(26) && call.integer(0) == BatteryManager.BATTERY_PROPERTY_STATUS) {
            result.setLong(status());
        } else {
            return -1;
        }
        return 0;
    }
}
