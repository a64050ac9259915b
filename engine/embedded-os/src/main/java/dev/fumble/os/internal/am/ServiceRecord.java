package dev.fumble.os.internal.am;

import android.app.ActivityManager;
import android.app.IServiceConnection;
import android.app.ServiceStartArgs;
import android.content.ComponentName;
import android.content.Intent;
import android.content.pm.ParceledListSlice;
import android.content.pm.ServiceInfo;
import android.content.res.CompatibilityInfo;
import android.os.Binder;
import android.os.IBinder;
import dev.fumble.os.internal.binder.Parcels;
import dev.fumble.os.internal.phone.Phone;
import dev.fumble.os.internal.util.Api;
import dev.fumble.os.internal.util.Reflect;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One life of a service, which lasts while it is started or a client wants it. It is also the service's token. */
final class ServiceRecord extends Binder {
    private final ProcessCalls process;
    private final ServiceInfo info;
    private final ForegroundPromise foreground;
    private final Map<Intent.FilterComparison, Binding> bindings = new LinkedHashMap<>();
    private final StartHistory starts;
    private boolean created;
    private boolean destroyed;
    private boolean started;

    /** The clients that bound with equal intents. They share the binder of one {@code onBind}. */
    private static final class Binding {
        final Intent intent;
        final Map<IServiceConnection, Boolean> keepsAliveByClient = new LinkedHashMap<>();

        @Nullable
        IBinder binder;

        boolean requested;
        boolean published;
        boolean bound;
        boolean wantsRebind;

        Binding(Intent intent) {
            this.intent = intent;
        }
    }

    ServiceRecord(Phone phone, ServiceInfo info) {
        this(phone, info, new StartHistory());
    }

    private ServiceRecord(Phone phone, ServiceInfo info, StartHistory starts) {
        process = phone.service(ProcessCalls.class);
        this.info = info;
        this.starts = starts;
        foreground = new ForegroundPromise(phone, info.getComponentName());
    }

    ComponentName name() {
        return info.getComponentName();
    }

    boolean isCreated() {
        return created && !destroyed;
    }

    boolean isDestroyed() {
        return destroyed;
    }

    boolean isStarted() {
        return started;
    }

    ForegroundPromise foreground() {
        return foreground;
    }

    void start(Intent intent, boolean promisesForeground) {
        StartHistory.Start start = starts.next(intent);
        create();
        started = true;
        foreground.started(promisesForeground, this::stop);
        deliver(start);
    }

    private void deliver(StartHistory.Start start) {
        starts.delivered(start);
        // The app may change the intent that it gets, and may get this one again.
        Intent intent = Parcels.copyOrNull(start.intent());
        if (Api.atLeast(26)) {
            ServiceStartArgs arguments = new ServiceStartArgs(false, start.id(), start.flags(), intent);
            order("scheduleServiceArgs", new ParceledListSlice<>(List.of(arguments)));
        } else {
            process.withProcess(client ->
                    Reflect.call(client, "scheduleServiceArgs", this, false, start.id(), start.flags(), intent));
        }
    }

    void answered(int startId, int answer) {
        starts.answered(startId, answer);
    }

    /** Its next life, if it has asked for one should its process be killed now. */
    Optional<ServiceRecord> successor(Phone phone) {
        return started && starts.wantsRestart()
                ? Optional.of(new ServiceRecord(phone, info, starts))
                : Optional.empty();
    }

    /** Begins the life of a {@link #successor}. */
    void restart() {
        create();
        started = true;
        starts.afterRestart().forEach(this::deliver);
    }

    void stop() {
        started = false;
        starts.finish(-1);
        destroyIfUnwanted();
    }

    boolean stopSelf(int startId) {
        boolean isLatest = starts.finish(startId);
        if (isLatest) {
            stop();
        }
        return isLatest;
    }

    void bind(Intent intent, IServiceConnection client, boolean keepsAlive) {
        Binding binding = bindings.computeIfAbsent(new Intent.FilterComparison(intent), key -> new Binding(intent));
        binding.keepsAliveByClient.put(client, keepsAlive);
        if (binding.published) {
            connect(client, binding.binder);
        }
        if (keepsAlive || created) {
            create();
        }
    }

    void unbind(IServiceConnection client) {
        for (Binding binding : bindings.values()) {
            if (binding.keepsAliveByClient.remove(client) != null && binding.keepsAliveByClient.isEmpty()) {
                release(binding);
            }
        }
        destroyIfUnwanted();
    }

    void published(Intent intent, @Nullable IBinder binder) {
        Binding binding = bindings.get(new Intent.FilterComparison(intent));
        if (binding != null && !destroyed) {
            binding.binder = binder;
            binding.published = true;
            binding.keepsAliveByClient.keySet().forEach(client -> connect(client, binder));
        }
    }

    void wantsRebind(Intent intent) {
        Optional.ofNullable(bindings.get(new Intent.FilterComparison(intent)))
                .ifPresent(binding -> binding.wantsRebind = true);
    }

    private void create() {
        if (!created) {
            created = true;
            order(
                    "scheduleCreateService",
                    info,
                    CompatibilityInfo.DEFAULT_COMPATIBILITY_INFO,
                    ActivityManager.PROCESS_STATE_TOP);
        }
        for (Binding binding : bindings.values()) {
            if (!binding.keepsAliveByClient.isEmpty() && (!binding.requested || binding.wantsRebind)) {
                order("scheduleBindService", binding.intent, binding.requested, ActivityManager.PROCESS_STATE_TOP);
                binding.requested = true;
                binding.bound = true;
                binding.wantsRebind = false;
            }
        }
    }

    private void release(Binding binding) {
        if (binding.bound) {
            binding.bound = false;
            order("scheduleUnbindService", binding.intent);
        }
    }

    private void destroyIfUnwanted() {
        boolean wanted =
                started || bindings.values().stream().anyMatch(each -> each.keepsAliveByClient.containsValue(true));
        if (isCreated() && !wanted) {
            destroyed = true;
            foreground.serviceStopped();
            for (Binding binding : bindings.values()) {
                binding.keepsAliveByClient.keySet().forEach(client -> connect(client, null));
                release(binding);
            }
            order("scheduleStopService");
        }
    }

    private void connect(IServiceConnection client, @Nullable IBinder binder) {
        Reflect.callByType(client, "connected", binder == null ? new Object[] {name()} : new Object[] {name(), binder});
    }

    private void order(String method, Object... arguments) {
        Object[] all = Stream.concat(Stream.of(this), Arrays.stream(arguments)).toArray();
        process.withProcess(client -> Reflect.callByType(client, method, all));
    }

    /** The framework keeps tokens in maps that it walks, so their order must be the same in every run. */
    @Override
    public int hashCode() {
        return info.name.hashCode();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return this == other;
    }
}
