package dev.fumble.os.internal.am;

import android.app.Notification;
import android.content.ComponentName;
import android.os.Bundle;
import dev.fumble.os.internal.phone.Phone;
import dev.fumble.os.internal.phone.Timeline;
import dev.fumble.os.internal.services.NotificationChannels;
import dev.fumble.os.internal.util.Api;
import dev.fumble.os.internal.util.Reflect;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/**
 * A service that {@code startForegroundService} started must call {@code startForeground} before it stops, and soon. Its
 * notification must be one that can be shown.
 */
final class ForegroundPromise {
    private static final String TOO_LATE =
            "android.app.RemoteServiceException$ForegroundServiceDidNotStartInTimeException";

    private static final String BAD_NOTIFICATION =
            "android.app.RemoteServiceException$CannotPostForegroundServiceNotificationException";

    private final Phone phone;
    private final ComponentName service;
    private Timeline.@Nullable Timer deadline;
    private Timeline.@Nullable Timer channelCheck;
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

    /** Android looks for the channel on another thread, so an app that creates it in the same breath may be in time. */
    void expectChannelOf(Notification notification) {
        if (!Api.atLeast(27) || phone.app().targetSdk() < 27) {
            return;
        }
        phone.timeline().cancel(channelCheck);
        NotificationChannels channels = phone.service(NotificationChannels.class);
        if (!channels.hasThatOf(notification)) {
            channelCheck = phone.timeline().after(Duration.ZERO, () -> {
                if (inForeground && !channels.hasThatOf(notification)) {
                    crash(
                            BAD_NOTIFICATION,
                            "Bad notification for startForeground: invalid channel for service notification: "
                                    + notification.getChannelId());
                }
            });
        }
    }

    void processDied() {
        phone.timeline().cancel(channelCheck);
        forget();
    }

    void serviceStopped() {
        if (owed) {
            crash(
                    TOO_LATE,
                    "Context.startForegroundService() did not then call Service.startForeground(): ServiceRecord{u0 "
                            + service.flattenToShortString() + "}");
        }
        inForeground = false;
        forget();
        phone.service(BackgroundLimits.class).update();
    }

    private void forget() {
        owed = false;
        cancelDeadline();
    }

    private void cancelDeadline() {
        phone.timeline().cancel(deadline);
        deadline = null;
    }

    /** Older levels have one exception for every cause. */
    private void crash(String exception, String message) {
        phone.service(ProcessCalls.class).withProcess(client -> {
            if (Api.atLeast(35)) {
                Bundle extras = (Bundle) Reflect.ask(Reflect.type(TOO_LATE), "createExtrasForService", service);
                Reflect.call(
                        client, "scheduleCrash", message, Reflect.find(Reflect.type(exception), "TYPE_ID"), extras);
            } else {
                Reflect.call(client, "scheduleCrash", message);
            }
        });
    }
}
