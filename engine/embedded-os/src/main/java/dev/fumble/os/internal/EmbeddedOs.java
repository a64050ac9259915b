package dev.fumble.os.internal;

import dev.fumble.core.device.Ending;
import dev.fumble.core.device.Observation;
import dev.fumble.core.event.Event;
import dev.fumble.core.screen.Widget;
import dev.fumble.jvm.internal.boot.Callbacks;
import dev.fumble.jvm.internal.boot.Operands;
import dev.fumble.jvm.internal.boot.Probes;
import dev.fumble.os.internal.am.Lifecycle;
import dev.fumble.os.internal.phone.LocalSockets;
import dev.fumble.os.internal.phone.Logcat;
import dev.fumble.os.internal.phone.Outcome;
import dev.fumble.os.internal.phone.Phone;
import dev.fumble.os.internal.phone.SavedApp;
import dev.fumble.os.internal.services.Notifications;
import dev.fumble.os.internal.ui.DrawnWindows;
import dev.fumble.os.internal.ui.Screenshot;
import dev.fumble.os.internal.ui.User;
import dev.fumble.os.internal.util.Examples;
import dev.fumble.os.internal.zygote.Zygote;
import dev.fumble.protocol.internal.DeviceWithSockets;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The device as it runs inside a worker. */
final class EmbeddedOs implements DeviceWithSockets {
    private final Zygote zygote;
    private @Nullable User user;

    EmbeddedOs(Zygote zygote) {
        this.zygote = zygote;
    }

    @Override
    public boolean supports(String eventKind) {
        return User.supports(eventKind);
    }

    @Override
    public Observation reset() {
        return launch(Phone.boot(zygote));
    }

    @Override
    public Optional<byte[]> saveAppData() {
        return SavedApp.of(user().phone());
    }

    @Override
    public Observation resetTo(byte[] appData) {
        Phone phone = Phone.boot(zygote);
        SavedApp.restore(phone, appData);
        return launch(phone);
    }

    private Observation launch(Phone phone) {
        User fresh = new User(phone);
        user = fresh;
        fresh.openApp();
        return observe(fresh, Ending.COMPLETED, 0);
    }

    @Override
    public Observation perform(List<Event> events) {
        User current = user();
        int performed = 0;
        for (Event event : events) {
            if (current.phone().outcome().hasEnded()) {
                break;
            }
            if (!current.perform(event)) {
                return observe(current, Ending.DIVERGED, performed);
            }
            performed++;
        }
        return observe(current, Ending.COMPLETED, performed);
    }

    private static Observation observe(User user, Ending ifAlive, int performed) {
        Outcome outcome = user.phone().outcome();
        return Observation.builder(outcome.ending().orElse(ifAlive))
                .performed(performed)
                .screen(outcome.hasEnded() ? null : user.screen())
                .newProbes(Probes.drainNew())
                .activities(user.phone().service(Lifecycle.class).drainResumed())
                .callbacks(Callbacks.drain())
                .operands(operands())
                .notifications(user.phone().service(Notifications.class).labels())
                .failure(outcome.failure())
                .limitations(outcome.drainLimitations())
                .build();
    }

    private static List<String> operands() {
        List<String> operands = new ArrayList<>(Operands.drain());
        Operands.drainPatterns().forEach(regex -> operands.addAll(Examples.of(regex)));
        return operands;
    }

    @Override
    public byte[] screenshot() {
        return Screenshot.of(user().phone());
    }

    @Override
    public List<Widget> windows() {
        return DrawnWindows.of(user().phone());
    }

    @Override
    public String log() {
        return Logcat.text();
    }

    @Override
    public boolean connect(int connection, String name, int uid) {
        return user().phone().service(LocalSockets.class).connect(connection, name, uid);
    }

    @Override
    public Optional<byte[]> exchange(int connection, byte[] sent) {
        return user().phone().service(LocalSockets.class).exchange(connection, sent);
    }

    @Override
    public void disconnect(int connection) {
        user().phone().service(LocalSockets.class).disconnect(connection);
    }

    @Override
    public void close() {
        user = null;
    }

    private User user() {
        return Objects.requireNonNull(user, "The device has not been reset yet");
    }
}
