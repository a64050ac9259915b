package dev.fumble.os.internal.services;

import android.app.IServiceConnection;
import android.content.ComponentName;
import android.content.Intent;
import android.os.Binder;
import android.os.IBinder;
import dev.fumble.os.internal.am.Services;
import dev.fumble.os.internal.phone.Phone;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The system as a client of one of the app's services. */
public final class SystemConnection implements IServiceConnection {
    private final Binder identity = new Binder();
    private final Phone phone;
    private final Consumer<IBinder> whenConnected;

    private SystemConnection(Phone phone, Consumer<IBinder> whenConnected) {
        this.phone = phone;
        this.whenConnected = whenConnected;
    }

    /** Starts the service, and the app's process if need be. Empty if the app has no such service. */
    public static Optional<SystemConnection> open(Phone phone, Intent intent, Consumer<IBinder> whenConnected) {
        SystemConnection connection = new SystemConnection(phone, whenConnected);
        return phone.service(Services.class).bind(intent, connection, true)
                ? Optional.of(connection)
                : Optional.empty();
    }

    public void close() {
        phone.service(Services.class).unbind(this);
    }

    @Override
    public void connected(ComponentName name, @Nullable IBinder service, boolean dead) {
        if (service != null) {
            whenConnected.accept(service);
        }
    }

    @Override
    public IBinder asBinder() {
        return identity;
    }
}
