package dev.fumble.embedded.device;

import static dev.fumble.embedded.contract.Driver.choose;
import static dev.fumble.embedded.contract.Driver.tap;

import dev.fumble.core.device.Device;
import dev.fumble.core.device.Ending;
import dev.fumble.core.event.Event;
import dev.fumble.core.screen.Screen;
import dev.fumble.core.screen.Selector;
import dev.fumble.embedded.contract.Driver;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The app "events" on one worker, and what it has heard and shows. */
final class EventsApp implements AutoCloseable {
    private static final String HEARD = "I/Heard: ";

    final int api;
    final Device device;

    EventsApp(int api) {
        this("events", api);
    }

    /** Another app that logs in the same way. */
    EventsApp(String name, int api) {
        this.api = api;
        device = TestApps.install(name, options -> options.apiLevel(api)).open();
    }

    /** An event from its kind, and the names and values of its arguments in turn. */
    static Event event(String kind, String... arguments) {
        return on(null, kind, arguments);
    }

    static Event on(Selector target, String kind, String... arguments) {
        Map<String, String> named = new HashMap<>();
        for (int i = 0; i < arguments.length; i += 2) {
            if (arguments[i + 1] != null) {
                named.put(arguments[i], arguments[i + 1]);
            }
        }
        return Event.of(kind, target, named);
    }

    Screen run(Event... events) {
        return Driver.run(device, events);
    }

    void diverges(Event event) {
        Driver.expect(Ending.DIVERGED, device.perform(List.of(event)));
    }

    /** What the app logs during these events. */
    List<String> hears(Event... events) {
        int earlier = heard().size();
        run(events);
        return heard().stream().skip(earlier).toList();
    }

    private List<String> heard() {
        return device.log()
                .lines()
                .filter(line -> line.startsWith(HEARD))
                .map(line -> line.substring(HEARD.length()))
                .toList();
    }

    String status(Event... events) {
        return Driver.find(run(events), Selector.description("status")).text();
    }

    List<String> facts() {
        return List.of(status(choose("Look")).split(";"));
    }

    void allowAll() {
        run(choose("Ask"), tap("permission_allow_button"));
    }

    void listen() {
        allowAll();
        run(choose("Listen"));
    }

    @Override
    public void close() {
        device.close();
    }
}
