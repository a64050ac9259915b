package dev.fumble.os.internal.am;

import android.Manifest;
import dev.fumble.os.internal.phone.Phone;
import dev.fumble.os.internal.phone.SystemService;
import dev.fumble.os.internal.phone.Timeline;
import dev.fumble.os.internal.util.Api;
import dev.fumble.os.internal.wm.Windows;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** Since Android 8, an app that has been in the background for a minute is idle: it can have no started services. */
final class BackgroundLimits implements SystemService {
    private static final Duration TIME_TO_SETTLE = Duration.ofMinutes(1);

    private final Phone phone;
    private Timeline.@Nullable Timer countdown;
    private boolean idle;

    BackgroundLimits(Phone phone) {
        this.phone = phone;
    }

    /** Whether the app is held to Android 8's rules for services. */
    static boolean applyTo(Phone phone) {
        return Api.atLeast(26) && phone.app().targetSdk() >= 26;
    }

    boolean isIdle() {
        return idle;
    }

    /** To be called when an activity or a foreground service has come or gone. */
    void update() {
        if (phone.service(Tasks.class).top().isPresent()
                || phone.service(Services.class).hasOneInForeground()) {
            wake();
        } else if (countdown == null && !idle && applyTo(phone) && !mayBeExempt()) {
            countdown = phone.timeline().after(TIME_TO_SETTLE, this::settle);
        }
    }

    /** Starts the minute again, as Android does for a notification's action and for some kinds of alarm. */
    void excuse() {
        wake();
        update();
    }

    /** Such an app may have been freed from the limits by its user, and is written to rely on it. */
    private boolean mayBeExempt() {
        return phone.app().requests(Manifest.permission.REQUEST_IGNORE_BATTERY_OPTIMIZATIONS);
    }

    private void wake() {
        if (countdown != null) {
            phone.timeline().cancel(countdown);
        }
        countdown = null;
        idle = false;
    }

    private void settle() {
        countdown = null;
        // A window over other apps keeps the app in the foreground.
        idle = phone.service(Windows.class).showing().isEmpty();
        if (idle) {
            phone.service(Services.class).stopAllStarted();
        }
    }
}
