package dev.fumble.os.internal.am;

import android.content.ComponentName;
import android.os.Bundle;
import dev.fumble.os.internal.phone.Phone;
import dev.fumble.os.internal.phone.Timeline;
import dev.fumble.os.internal.util.Api;
import dev.fumble.os.internal.util.Reflect;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** A service that {@code startForegroundService} started must call {@code startForeground} before it stops, and soon. */
final class ForegroundPromise {
    /** Tells a process to crash with the exception below. */
    private static final int EXCEPTION_NUMBER = 1;

    private static final String EXCEPTION =
            "android.app.RemoteServiceException$ForegroundServiceDidNotStartInTimeException";

    private final Phone phone;
    private final ComponentName service;
    private Timeline.@Nullable Timer deadline;
    private boolean owed;
    private boolean inForeground;

    ForegroundPromise(Phone phone, ComponentName service) {
        this.phone = phone;
        this.service = service;
    }

    boolean isInForeground() {
        return inForeground;
    }

    boolean isOwed() {
        return owed;
    }

    /** Only the latest start counts, so a plain one lets the service off. */
    void started(boolean promised, Runnable stop) {
        owed = promised && !inForeground && BackgroundLimits.applyTo(phone);
        if (!owed) {
            cancelDeadline();
        } else if (deadline == null) {
            deadline = phone.timeline().after(Duration.ofSeconds(Api.atLeast(35) ? 30 : 10), stop);
        }
    }

    void setInForeground(boolean value) {
        inForeground = value;
        if (value) {
            forget();
        }
    }

    void serviceStopped() {
        if (owed) {
            crash();
        }
        inForeground = false;
        forget();
        phone.service(BackgroundLimits.class).update();
    }

    void forget() {
        owed = false;
        cancelDeadline();
    }

    private void cancelDeadline() {
        phone.timeline().cancel(deadline);
        deadline = null;
    }

    private void crash() {
        String message = "Context.startForegroundService() did not then call Service.startForeground(): "
                + "ServiceRecord{u0 " + service.flattenToShortString() + "}";
        phone.service(ProcessCalls.class).withProcess(client -> {
            if (Api.atLeast(35)) {
                Bundle extras = (Bundle) Reflect.ask(Reflect.type(EXCEPTION), "createExtrasForService", service);
                Reflect.call(client, "scheduleCrash", message, EXCEPTION_NUMBER, extras);
            } else {
                Reflect.call(client, "scheduleCrash", message);
            }
        });
    }
}
