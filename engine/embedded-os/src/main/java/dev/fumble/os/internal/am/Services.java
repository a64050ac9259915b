package dev.fumble.os.internal.am;

import android.app.ActivityManager;
import android.app.IServiceConnection;
import android.content.ComponentName;
import android.content.Context;
import android.content.Intent;
import android.os.IBinder;
import dev.fumble.os.internal.binder.Answers;
import dev.fumble.os.internal.binder.Call;
import dev.fumble.os.internal.binder.Parcels;
import dev.fumble.os.internal.binder.Serves;
import dev.fumble.os.internal.phone.Phone;
import dev.fumble.os.internal.phone.SystemService;
import dev.fumble.os.internal.pm.Components;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The app's started and bound services. */
@Serves("IActivityManager")
public final class Services implements SystemService {
    private static final Duration RESTART_DELAY = Duration.ofSeconds(1);

    /** What {@code serviceDoneExecuting} reports when {@code onStartCommand} has returned. */
    private static final int DONE_STARTING = 1;

    private final Phone phone;
    private final Map<ComponentName, ServiceRecord> running = new LinkedHashMap<>();

    Services(Phone phone) {
        this.phone = phone;
    }

    @Answers
    @Nullable
    ComponentName startService(Call call) {
        Intent intent = call.get(Intent.class);
        boolean promisesForeground = call.flag(0);
        boolean isNew = find(intent).filter(service -> !service.isStarted()).isPresent();
        if (isNew
                && !promisesForeground
                && phone.service(BackgroundLimits.class).isIdle()) {
            // The framework turns this package name into an IllegalStateException.
            return new ComponentName("?", "app is in background uid " + Phone.APP_UID);
        }
        return start(intent, promisesForeground);
    }

    @Nullable
    ComponentName start(Intent intent, boolean promisesForeground) {
        return find(intent)
                .map(service -> {
                    service.start(intent, promisesForeground);
                    return service.name();
                })
                .orElse(null);
    }

    @Answers
    void serviceDoneExecuting(Call call) {
        if (call.optional(IBinder.class) instanceof ServiceRecord service && call.integer(0) == DONE_STARTING) {
            service.answered(call.integer(1), call.integer(2));
        }
    }

    /** Kills the process as the system does, which soon restarts the services that have asked for that. */
    public void killProcessAndRestart() {
        List<ServiceRecord> successors = running.values().stream()
                .flatMap(service -> service.successor(phone).stream())
                .toList();
        phone.process().kill();
        phone.timeline().after(RESTART_DELAY, () -> successors.forEach(this::restart));
    }

    /** An alarm or a job may have been quicker, and the app may have switched the service off. */
    private void restart(ServiceRecord service) {
        if (find(new Intent().setComponent(service.name()))
                .filter(present -> !present.isCreated())
                .isPresent()) {
            running.put(service.name(), service);
            service.restart();
        }
    }

    boolean hasOneInForeground() {
        return running.values().stream()
                .anyMatch(service -> service.foreground().isInForeground());
    }

    /** Spares those that are about to come to the foreground. */
    void stopAllStarted() {
        List.copyOf(running.values()).stream()
                .filter(service -> service.isStarted() && !service.foreground().isOwed())
                .forEach(ServiceRecord::stop);
    }

    @Answers
    int stopService(Call call) {
        Optional<ServiceRecord> service = find(call.get(Intent.class)).filter(ServiceRecord::isCreated);
        service.ifPresent(ServiceRecord::stop);
        return service.isPresent() ? 1 : 0;
    }

    @Answers
    boolean stopServiceToken(Call call) {
        return call.optional(IBinder.class) instanceof ServiceRecord service && service.stopSelf(call.integer(0));
    }

    @Answers({"bindService", "bindServiceInstance"})
    int bindService(Call call) {
        boolean creates = (call.queryFlags() & Context.BIND_AUTO_CREATE) != 0;
        return bind(Parcels.copy(call.get(Intent.class)), call.get(IServiceConnection.class), creates) ? 1 : 0;
    }

    /** False if the app has no such service. */
    public boolean bind(Intent intent, IServiceConnection connection, boolean creates) {
        Optional<ServiceRecord> service = find(intent);
        service.ifPresent(found -> found.bind(intent, connection, creates));
        return service.isPresent();
    }

    @Answers
    boolean unbindService(Call call) {
        unbind(call.get(IServiceConnection.class));
        return true;
    }

    public void unbind(IServiceConnection connection) {
        List.copyOf(running.values()).forEach(service -> service.unbind(connection));
    }

    @Answers
    void publishService(Call call) {
        if (call.optional(IBinder.class) instanceof ServiceRecord service) {
            service.published(call.get(Intent.class), call.optional(IBinder.class, 1));
        }
    }

    @Answers
    void unbindFinished(Call call) {
        if (call.optional(IBinder.class) instanceof ServiceRecord service) {
            service.wantsRebind(call.get(Intent.class));
        }
    }

    @Answers
    List<ActivityManager.RunningServiceInfo> getServices() {
        List<ActivityManager.RunningServiceInfo> infos = new ArrayList<>();
        for (ServiceRecord service : running.values()) {
            if (service.isCreated()) {
                ActivityManager.RunningServiceInfo info = new ActivityManager.RunningServiceInfo();
                info.service = service.name();
                info.process = phone.app().packageName();
                info.pid = phone.process().pid();
                info.uid = Phone.APP_UID;
                info.started = true;
                infos.add(info);
            }
        }
        return infos;
    }

    private Optional<ServiceRecord> find(Intent intent) {
        return phone.service(Components.class).services(intent).stream()
                .findFirst()
                .map(info -> {
                    ServiceRecord known = running.get(info.getComponentName());
                    if (known == null || known.isDestroyed()) {
                        known = new ServiceRecord(phone, info);
                        running.put(known.name(), known);
                    }
                    return known;
                });
    }

    @Override
    public void processDied() {
        running.values().forEach(service -> service.foreground().processDied());
        running.clear();
        phone.service(BackgroundLimits.class).update();
    }
}
