package dev.fumble.os.internal.phone;

import dev.fumble.jvm.internal.boot.Callbacks;
import dev.fumble.jvm.internal.boot.Entropy;
import dev.fumble.jvm.internal.boot.Operands;
import dev.fumble.jvm.internal.boot.Probes;
import dev.fumble.jvm.internal.boot.VirtualClock;
import dev.fumble.os.internal.pm.InstalledApp;
import dev.fumble.os.internal.storage.Storage;
import dev.fumble.os.internal.util.Reflect;
import dev.fumble.os.internal.zygote.Zygote;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A phone with the app freshly installed. A reset throws it away, with all that the system knew, and boots another. */
public final class Phone {
    public static final int APP_UID = 10_100;

    /** The framework reaches the system through static methods, so the way back in has to be static too. */
    private static @Nullable Phone current;

    private final Zygote zygote;
    private final Map<Class<?>, SystemService> services = new LinkedHashMap<>();
    private final Outcome outcome = new Outcome();
    private final Timeline timeline = new Timeline(this);
    private final AppProcess process = new AppProcess(this);

    private Phone(Zygote zygote) {
        this.zygote = zygote;
    }

    public static Phone boot(Zygote zygote) {
        zygote.forgetPhone();
        VirtualClock.reset();
        Entropy.reset(0);
        Probes.clear();
        Callbacks.drain();
        Operands.reset();
        Logcat.clear();
        Phone phone = new Phone(zygote);
        current = phone;
        phone.service(Storage.class).format();
        return phone;
    }

    /** Empty while the zygote boots. */
    public static Optional<Phone> running() {
        return Optional.ofNullable(current);
    }

    public static Phone current() {
        return Objects.requireNonNull(current, "No phone has booted");
    }

    public <T extends SystemService> T service(Class<T> type) {
        SystemService service = services.get(type);
        if (service == null) {
            boolean takesPhone = type.getDeclaredConstructors()[0].getParameterCount() == 1;
            service = type.cast(takesPhone ? Reflect.create(type.getName(), this) : Reflect.create(type.getName()));
            services.put(type, service);
        }
        return type.cast(service);
    }

    /** Those that have been used so far. */
    List<SystemService> services() {
        return List.copyOf(services.values());
    }

    public Zygote zygote() {
        return zygote;
    }

    public InstalledApp app() {
        return zygote.app();
    }

    public Outcome outcome() {
        return outcome;
    }

    public Timeline timeline() {
        return timeline;
    }

    public AppProcess process() {
        return process;
    }

    void processDied() {
        List.copyOf(services.values()).forEach(SystemService::processDied);
    }
}
