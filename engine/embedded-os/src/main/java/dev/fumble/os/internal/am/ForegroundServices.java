package dev.fumble.os.internal.am;

import android.Manifest;
import android.app.Notification;
import android.app.Service;
import android.os.IBinder;
import dev.fumble.os.internal.binder.Answers;
import dev.fumble.os.internal.binder.Call;
import dev.fumble.os.internal.binder.Serves;
import dev.fumble.os.internal.phone.Phone;
import dev.fumble.os.internal.phone.SystemService;
import dev.fumble.os.internal.pm.Permissions;
import dev.fumble.os.internal.services.Notifications;
import dev.fumble.os.internal.util.Api;
import java.util.LinkedHashMap;
import java.util.Map;

/** Brings a service to the foreground, and shows its notification for as long as that service lives. */
@Serves("IActivityManager")
final class ForegroundServices implements SystemService {
    private final Phone phone;
    private final Notifications notifications;
    private final Map<ServiceRecord, Integer> ids = new LinkedHashMap<>();

    ForegroundServices(Phone phone) {
        this.phone = phone;
        notifications = phone.service(Notifications.class);
    }

    @Answers
    void setServiceForeground(Call call) {
        if (!(call.optional(IBinder.class) instanceof ServiceRecord service)) {
            return;
        }
        // The notification's id, which stopForeground gives as 0.
        boolean starts = call.integer(0) != 0;
        if (service.isCreated()) {
            if (starts && Api.atLeast(28) && phone.app().targetSdk() >= 28) {
                phone.service(Permissions.class).require(Manifest.permission.FOREGROUND_SERVICE);
            }
            service.foreground().setInForeground(starts);
            phone.service(BackgroundLimits.class).update();
        }
        Notification notification = call.optional(Notification.class);
        int flags = call.integer(1);
        Integer earlier = ids.get(service);
        if (starts && notification != null) {
            service.foreground().expectChannelOf(notification);
            if (earlier != null && earlier != call.integer(0)) {
                notifications.release(earlier, true);
            }
            ids.put(service, call.integer(0));
            notifications.postFor(() -> !service.isDestroyed(), call.integer(0), notification);
        } else if (earlier != null
                && (flags & (Service.STOP_FOREGROUND_REMOVE | Service.STOP_FOREGROUND_DETACH)) != 0) {
            ids.remove(service);
            notifications.release(earlier, (flags & Service.STOP_FOREGROUND_REMOVE) != 0);
        }
    }

    @Override
    public void processDied() {
        ids.values().forEach(id -> notifications.release(id, true));
        ids.clear();
    }
}
