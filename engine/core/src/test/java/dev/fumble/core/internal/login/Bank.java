package dev.fumble.core.internal.login;

import dev.fumble.core.device.Device;
import dev.fumble.core.device.Observation;
import dev.fumble.core.internal.device.ForwardingDevice;
import dev.fumble.core.screen.Widget;
import dev.fumble.core.testing.FakeDevices;
import dev.fumble.core.testing.ModelApp;
import dev.fumble.core.testing.Page;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** A model app behind a login, with its server and its disk. It shows, logs and throws the password. */
final class Bank {
    static final String PASSWORD = "Tr0ub4dor &3/é";

    final Set<String> sessions = new HashSet<>();
    final FakeDevices devices = new FakeDevices(launches -> new App());
    String accepted = PASSWORD;
    boolean staysLoggedIn = true;
    int logins;
    int refusals;

    private String disk = "";

    Device open() {
        return new ForwardingDevice(devices.open()) {
            @Override
            public Observation reset() {
                return resetTo(new byte[0]);
            }

            @Override
            public Observation resetTo(byte[] appData) {
                disk = new String(appData, StandardCharsets.UTF_8);
                return super.reset();
            }

            @Override
            public Optional<byte[]> saveAppData() {
                return Optional.of(disk.getBytes(StandardCharsets.UTF_8));
            }

            @Override
            public String log() {
                return "POST password=" + URLEncoder.encode(PASSWORD, StandardCharsets.UTF_8);
            }
        };
    }

    private final class App extends ModelApp {
        private String session = disk;
        private String typed = "";
        private boolean refused;

        @Override
        protected void home(Page page) {
            if (!sessions.contains(session)) {
                form(page);
                return;
            }
            page.activity("Accounts")
                    .list(List.of("Savings", "Key " + PASSWORD), row -> open(next -> next.text("Opened " + row)))
                    .button("export", () -> {
                        throw new IllegalStateException("Cannot export with " + PASSWORD);
                    })
                    .button("logOut", () -> sessions.remove(session));
        }

        private void form(Page page) {
            page.activity("Login")
                    .field("user", 1, "", text -> {})
                    .field("password", 1, typed, text -> typed = text)
                    .widget(Widget.builder("android.widget.EditText")
                            .id("pin")
                            .trait(Widget.Trait.EDITABLE, true)
                            .trait(Widget.Trait.PASSWORD, true)
                            .build())
                    .button("logIn", this::logIn)
                    .text(refused ? typed + " is wrong" : "Welcome");
        }

        private void logIn() {
            reach("logIn");
            refused = !typed.equals(accepted);
            if (refused) {
                refusals++;
                return;
            }
            session = "session " + ++logins;
            sessions.add(session);
            disk = staysLoggedIn ? session : "";
        }
    }
}
