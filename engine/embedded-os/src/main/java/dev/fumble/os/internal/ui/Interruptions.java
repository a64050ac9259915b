package dev.fumble.os.internal.ui;

import android.telephony.TelephonyManager;
import dev.fumble.os.internal.am.Lifecycle;
import dev.fumble.os.internal.am.Memory;
import dev.fumble.os.internal.am.Services;
import dev.fumble.os.internal.patch.Vsync;
import dev.fumble.os.internal.phone.Phone;
import dev.fumble.os.internal.pm.Permissions;
import dev.fumble.os.internal.services.Calls;
import dev.fumble.os.internal.services.Notifications;
import dev.fumble.os.internal.services.Power;
import java.time.Duration;
import java.util.Locale;

/** The things that take the user away from the app. Each ends with the return to it. */
final class Interruptions {
    private static final Duration LENGTH_OF_A_CALL = Duration.ofSeconds(3);

    private final Phone phone;
    private final Lifecycle lifecycle;

    Interruptions(Phone phone) {
        this.phone = phone;
        lifecycle = phone.service(Lifecycle.class);
    }

    /** How long the app stays in front after an event of this kind has begun. */
    static Duration leadIn(String kind) {
        return kind.equals("call") || kind.equals("lowMemory") ? User.SETTLE : Duration.ZERO;
    }

    /** Presses Home, and waits until the app has stopped. */
    void leave() {
        leave(Lifecycle.TRANSITION, true);
    }

    private void leave(Duration transition, boolean byUser) {
        lifecycle.leave(transition, byUser);
        pass(User.SETTLE.dividedBy(2));
        step(phone.service(Memory.class)::uiHidden, User.SETTLE.dividedBy(2));
    }

    /** Does something in another app, such as Settings. */
    void elsewhere(Runnable errand) {
        leave();
        step(errand, User.SETTLE);
        comeBack();
    }

    void background(Duration stay) {
        leave();
        pass(stay.minus(User.SETTLE));
        comeBack();
    }

    void killProcess() {
        elsewhere(phone.service(Services.class)::killProcessAndRestart);
    }

    /** Ends the process and its tasks, and then does what starts a new one in the background. */
    void restart(Runnable start) {
        elsewhere(() -> {
            phone.process().kill();
            lifecycle.forgetTasks();
            phone.service(Notifications.class).cancelAllNotifications();
            start.run();
        });
    }

    /** False if the app does not hold this permission at the user's discretion. */
    boolean revoke(String name) {
        String permission = name.contains(".") ? name : "android.permission." + name.toUpperCase(Locale.ROOT);
        Permissions permissions = phone.service(Permissions.class);
        if (!permissions.canRevoke(permission)) {
            return false;
        }
        elsewhere(() -> {
            phone.service(Services.class).killProcessAndRestart();
            permissions.revokeGroupOf(permission);
        });
        return true;
    }

    void lowMemory() {
        Memory memory = phone.service(Memory.class);
        step(memory::pressInFront, User.SETTLE);
        elsewhere(memory::pressInBackground);
    }

    void screenOff() {
        Power power = phone.service(Power.class);
        power.setInteractive(false);
        leave(Duration.ZERO, false);
        power.setInteractive(true);
        comeBack();
    }

    /** It rings over the app, and takes the screen once it is answered. */
    void call() {
        Calls calls = phone.service(Calls.class);
        step(() -> calls.setState(TelephonyManager.CALL_STATE_RINGING), User.SETTLE);
        step(() -> calls.setState(TelephonyManager.CALL_STATE_OFFHOOK), Duration.ZERO);
        leave(Lifecycle.TRANSITION, false);
        pass(LENGTH_OF_A_CALL);
        step(() -> calls.setState(TelephonyManager.CALL_STATE_IDLE), User.SETTLE);
        comeBack();
    }

    private void comeBack() {
        Vsync.inputArrived();
        if (!phone.outcome().hasEnded()) {
            lifecycle.openFromHome();
        }
    }

    /** Does something and lets time pass, unless the app has crashed on the way here. */
    void step(Runnable action, Duration then) {
        if (!phone.outcome().hasEnded()) {
            Vsync.inputArrived();
            action.run();
            pass(then);
        }
    }

    private void pass(Duration time) {
        phone.timeline().runFor(time);
    }
}
