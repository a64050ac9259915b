package dev.fumble.embedded.device;

import static dev.fumble.embedded.contract.Driver.choose;
import static dev.fumble.embedded.contract.Driver.expect;
import static dev.fumble.embedded.contract.Driver.launch;
import static dev.fumble.embedded.contract.Driver.run;
import static org.assertj.core.api.Assertions.assertThat;

import dev.fumble.core.device.Device;
import dev.fumble.core.device.Ending;
import dev.fumble.core.device.Observation;
import dev.fumble.core.screen.Widget;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DatabaseLocksTest {
    @ParameterizedTest
    @ValueSource(ints = {25, 28, 35})
    void a_statement_waits_for_the_transaction_of_another_thread(int api) {
        try (Device device = open(api)) {
            assertThat(textsAfter(device, "Write")).contains("2 after 3 tenths");
            assertThat(textsAfter(device, "Read")).contains("1 after 3 tenths");
            assertThat(textsAfter(device, "Open")).contains("2 after 3 tenths");
            assertThat(textsAfter(device, "Read slowly")).contains("1 after 28 tenths");
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {25, 28, 35})
    void a_lock_that_outlasts_the_wait_is_a_crash_of_the_app(int api) {
        try (Device device = open(api)) {
            for (String button : List.of("Write too soon", "Lock itself out")) {
                launch(device);

                Observation crash = expect(Ending.APP_CRASHED, device.perform(List.of(choose(button))));

                assertThat(crash.failure().orElseThrow().stack())
                        .contains("SQLiteDatabaseLockedException", "LocksActivity.insert");
            }
        }
    }

    private static Device open(int api) {
        return TestApps.install("locks", options -> options.apiLevel(api)).open();
    }

    private static List<String> textsAfter(Device device, String button) {
        launch(device);
        return run(device, choose(button)).widgets().stream().map(Widget::text).toList();
    }
}
