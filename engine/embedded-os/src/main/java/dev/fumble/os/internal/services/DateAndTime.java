package dev.fumble.os.internal.services;

import android.content.Intent;
import android.provider.Settings;
import dev.fumble.jvm.internal.boot.VirtualClock;
import dev.fumble.os.internal.phone.Phone;
import dev.fumble.os.internal.phone.SystemService;
import dev.fumble.os.internal.providers.SettingsStore;
import dev.fumble.os.internal.util.Api;
import dev.fumble.os.internal.util.Reflect;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.TimeZone;
import java.util.concurrent.TimeUnit;
import org.robolectric.shadows.ShadowSystemProperties;

/** The time zone, the clock and the format of times, as the user sets them. */
public final class DateAndTime implements SystemService {
    private final Phone phone;
    private String zone = "UTC";
    private int hoursAhead;
    private boolean hour24;

    DateAndTime(Phone phone) {
        this.phone = phone;
    }

    public void setZone(String wanted) {
        if (!wanted.equals(zone)) {
            zone = wanted;
            applyZone();
            announceZone();
        }
    }

    public void announceZone() {
        phone.service(SystemBroadcasts.class)
                .send(new Intent(Intent.ACTION_TIMEZONE_CHANGED).putExtra("time-zone", zone));
    }

    /** Makes the app's process forget its default zone, and find the phone's when it next looks. */
    public void applyZone() {
        System.setProperty("user.timezone", zone);
        ShadowSystemProperties.override("persist.sys.timezone", zone);
        TimeZone.setDefault(null);
        // Libcore's setDefault does this too, and the JDK's cannot.
        Reflect.set(Reflect.type("android.icu.util.TimeZone"), "defaultZone", null);
    }

    public void setHoursAhead(int hours) {
        if (hours == hoursAhead) {
            return;
        }
        LocalDate dayBefore = today();
        VirtualClock.setWallClock(
                VirtualClock.currentTimeMillis() + TimeUnit.HOURS.toMillis((long) hours - hoursAhead));
        hoursAhead = hours;
        phone.service(SettingsStore.class).put("global", "auto_time", hours == 0 ? "1" : "0");
        phone.service(Alarms.class).clockChanged();
        phone.service(SystemBroadcasts.class).send(new Intent(Intent.ACTION_TIME_CHANGED));
        // This one comes from an alarm at midnight, which a clock that is put back does not pass.
        if (today().isAfter(dayBefore)) {
            phone.service(SystemBroadcasts.class).send(new Intent(Intent.ACTION_DATE_CHANGED));
        }
    }

    private LocalDate today() {
        return LocalDate.ofInstant(Instant.ofEpochMilli(VirtualClock.currentTimeMillis()), ZoneId.of(zone));
    }

    /** Off leaves the choice to the language, as on a new phone. */
    public void setHour24(boolean on) {
        if (on != hour24) {
            hour24 = on;
            phone.service(SettingsStore.class).put("system", Settings.System.TIME_12_24, on ? "24" : null);
            Intent changed = new Intent(Intent.ACTION_TIME_CHANGED);
            if (Api.atLeast(26)) {
                int format =
                        on ? Intent.EXTRA_TIME_PREF_VALUE_USE_24_HOUR : Intent.EXTRA_TIME_PREF_VALUE_USE_LOCALE_DEFAULT;
                changed.putExtra(Intent.EXTRA_TIME_PREF_24_HOUR_FORMAT, format);
            } else {
                changed.putExtra(Intent.EXTRA_TIME_PREF_24_HOUR_FORMAT, on);
            }
            phone.service(SystemBroadcasts.class).send(changed);
        }
    }
}
