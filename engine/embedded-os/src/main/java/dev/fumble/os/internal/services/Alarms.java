package dev.fumble.os.internal.services;

import android.app.AlarmManager;
import android.app.IAlarmCompleteListener;
import android.app.IAlarmListener;
import android.app.PendingIntent;
import android.content.Intent;
import android.os.SystemClock;
import dev.fumble.jvm.internal.boot.VirtualClock;
import dev.fumble.os.internal.am.PendingIntents;
import dev.fumble.os.internal.binder.Answers;
import dev.fumble.os.internal.binder.Binders;
import dev.fumble.os.internal.binder.Call;
import dev.fumble.os.internal.binder.Serves;
import dev.fumble.os.internal.crash.Refusal;
import dev.fumble.os.internal.phone.Phone;
import dev.fumble.os.internal.phone.SystemService;
import dev.fumble.os.internal.phone.Timeline;
import dev.fumble.os.internal.pm.InstalledApp;
import dev.fumble.os.internal.util.Api;
import dev.fumble.os.internal.util.Reflect;
import java.time.Duration;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Fires the app's alarms in virtual time. Those with a pending intent outlive the process. */
@Serves("IAlarmManager")
public final class Alarms implements SystemService {
    /** Android puts off an alarm that is nearer than this, and stretches an interval that is shorter than the next. */
    private static final long MIN_DELAY_MILLIS = 5_000;

    private static final long MIN_INTERVAL_MILLIS = 60_000;

    private final Phone phone;
    /** By pending intent or listener, of which each has one alarm at most. */
    private final Map<Object, Alarm> alarms = new LinkedHashMap<>();

    private record Alarm(
            Timeline.Timer timer,
            boolean byWallClock,
            long due,
            long interval,
            AlarmManager.@Nullable AlarmClockInfo clock) {}

    Alarms(Phone phone) {
        this.phone = phone;
    }

    @Answers
    void set(Call call) {
        Object target = target(call);
        if (target == null) {
            return;
        }
        AlarmManager.AlarmClockInfo clock = call.optional(AlarmManager.AlarmClockInfo.class);
        boolean exact = call.longInteger(1) == AlarmManager.WINDOW_EXACT || clock != null;
        if (exact && target instanceof PendingIntent && !canScheduleExactAlarms()) {
            throw Refusal.of(
                    new SecurityException(
                            "Caller " + phone.app().packageName() + " needs to hold "
                                    + "android.permission.SCHEDULE_EXACT_ALARM or android.permission.USE_EXACT_ALARM to set exact alarms."));
        }
        boolean byWallClock = call.integer(0) == AlarmManager.RTC || call.integer(0) == AlarmManager.RTC_WAKEUP;
        long due = Math.max(now(byWallClock) + MIN_DELAY_MILLIS, call.longInteger(0));
        schedule(target, byWallClock, due, call.longInteger(2), clock);
    }

    private static long now(boolean byWallClock) {
        return byWallClock ? VirtualClock.currentTimeMillis() : SystemClock.elapsedRealtime();
    }

    private void schedule(
            Object target, boolean byWallClock, long due, long interval, AlarmManager.@Nullable AlarmClockInfo clock) {
        cancel(target);
        Timeline.Timer timer = phone.timeline().after(Duration.ofMillis(due - now(byWallClock)), () -> {
            alarms.remove(target);
            if (fire(target) && interval > 0) {
                long next = now(byWallClock) + Math.min(Math.max(MIN_INTERVAL_MILLIS, interval), Long.MAX_VALUE / 2);
                schedule(target, byWallClock, next, interval, null);
            }
        });
        alarms.put(target, new Alarm(timer, byWallClock, due, interval, clock));
    }

    /** The user has set the clock. The alarms that it has jumped over fire at once. */
    void clockChanged() {
        new LinkedHashMap<>(alarms)
                .forEach((target, alarm) ->
                        schedule(target, alarm.byWallClock(), alarm.due(), alarm.interval(), alarm.clock()));
    }

    private boolean fire(Object target) {
        if (target instanceof PendingIntent intent) {
            return phone.service(PendingIntents.class).send(intent, new Intent().putExtra(Intent.EXTRA_ALARM_COUNT, 1));
        }
        Reflect.call(target, "doAlarm", Binders.of(IAlarmCompleteListener.class));
        return true;
    }

    @Answers
    void remove(Call call) {
        cancel(target(call));
    }

    @Answers
    public void removeAll() {
        List.copyOf(alarms.keySet()).forEach(this::cancel);
    }

    private void cancel(@Nullable Object target) {
        Alarm alarm = alarms.remove(target);
        if (alarm != null) {
            phone.timeline().cancel(alarm.timer());
        }
    }

    private static @Nullable Object target(Call call) {
        PendingIntent intent = call.optional(PendingIntent.class);
        return intent != null ? intent : call.optional(IAlarmListener.class);
    }

    @Answers
    AlarmManager.@Nullable AlarmClockInfo getNextAlarmClock() {
        return alarms.values().stream()
                .map(Alarm::clock)
                .filter(Objects::nonNull)
                .min(Comparator.comparingLong(AlarmManager.AlarmClockInfo::getTriggerTime))
                .orElse(null);
    }

    @Answers({"canScheduleExactAlarms", "hasScheduleExactAlarm"})
    boolean canScheduleExactAlarms() {
        InstalledApp app = phone.app();
        return !Api.atLeast(31)
                || app.targetSdk() < 31
                || app.requests("android.permission.SCHEDULE_EXACT_ALARM")
                || app.requests("android.permission.USE_EXACT_ALARM");
    }

    @Override
    public void processDied() {
        List.copyOf(alarms.keySet()).stream()
                .filter(IAlarmListener.class::isInstance)
                .forEach(this::cancel);
    }
}
