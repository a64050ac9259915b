package dev.fumble.embedded.device;

import static dev.fumble.embedded.contract.Driver.launch;
import static dev.fumble.embedded.contract.Driver.run;
import static dev.fumble.embedded.contract.Driver.tap;
import static dev.fumble.embedded.contract.Driver.textOf;
import static org.assertj.core.api.Assertions.assertThat;

import dev.fumble.core.device.Device;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DroppedBitmapsTest {
    /** Each level keeps its pixels in a way of its own. */
    @ParameterizedTest
    @ValueSource(ints = {25, 28, 35})
    void they_are_freed_before_they_fill_the_worker(int api) {
        try (Device device =
                TestApps.install("hostile", options -> options.apiLevel(api)).open()) {
            launch(device);

            assertThat(textOf(run(device, tap("litter")), "outcome")).isEqualTo("done: littered");
        }
    }
}
