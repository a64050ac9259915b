package dev.fumble.embedded.device;

import static dev.fumble.embedded.contract.Driver.expect;
import static dev.fumble.embedded.contract.Driver.launch;
import static dev.fumble.embedded.contract.Driver.run;
import static dev.fumble.embedded.contract.Driver.tap;
import static dev.fumble.embedded.contract.Driver.textOf;
import static org.assertj.core.api.Assertions.assertThat;

import dev.fumble.core.device.Device;
import dev.fumble.core.device.Ending;
import dev.fumble.core.device.Observation;
import dev.fumble.core.event.Event;
import dev.fumble.core.screen.Screen;
import dev.fumble.embedded.contract.DeviceContract;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The contract of all devices, and what the embedded one adds: virtual time and seeded randomness. */
class EmbeddedDeviceTest extends DeviceContract {
    @Override
    protected Device open() {
        return TestApps.install("widgets").open();
    }

    @Test
    void random_numbers_and_clocks_repeat_after_a_reset_and_in_a_new_process() {
        List<String> first = chance(device);
        assertThat(chance(device)).isEqualTo(first);
        try (Device other = open()) {
            assertThat(chance(other)).isEqualTo(first);
        }
    }

    @Test
    void random_numbers_and_clocks_move_on_within_a_run() {
        Screen before = run(device, tap("chance"));
        Screen after = run(device, Event.back(), Event.pause(Duration.ofHours(1)), tap("chance"));

        assertThat(textOf(after, "random").lines())
                .doesNotContainAnyElementsOf(textOf(before, "random").lines().toList());
        assertThat(textOf(after, "date").lines())
                .doesNotContainAnyElementsOf(textOf(before, "date").lines().toList());
        assertThat(Duration.ofMillis(
                        Long.parseLong(textOf(after, "millis")) - Long.parseLong(textOf(before, "millis"))))
                .isBetween(Duration.ofHours(1), Duration.ofMinutes(61));
    }

    @Test
    void an_app_that_never_starts_says_why_at_every_reset() {
        try (Device broken = TestApps.install("never-starts").open()) {
            for (int i = 0; i < 2; i++) {
                Observation launch = expect(Ending.APP_CRASHED, broken.reset());

                assertThat(launch.failure().orElseThrow().stack())
                        .contains("This app never starts", "BrokenApplication.onCreate(BrokenApplication.java:")
                        .as("Android's words, also where one message quotes another")
                        .contains("never starts: java.lang.ArithmeticException: divide by zero")
                        .doesNotContain("/ by zero");
            }
        }
    }

    private static List<String> chance(Device device) {
        launch(device);
        Screen screen = run(device, tap("chance"));
        return List.of(textOf(screen, "random"), textOf(screen, "date"), textOf(screen, "millis"));
    }
}
