package dev.fumble.embedded.device;

import static dev.fumble.embedded.contract.Driver.choose;
import static dev.fumble.embedded.contract.Driver.expect;
import static dev.fumble.embedded.contract.Driver.launch;
import static org.assertj.core.api.Assertions.assertThat;

import dev.fumble.core.device.Device;
import dev.fumble.core.device.Ending;
import dev.fumble.core.device.Limitation;
import dev.fumble.core.device.Observation;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class RecursionTest {
    private Device device;

    @BeforeAll
    void open_the_device() {
        device = TestApps.install("recursion").open();
    }

    @AfterAll
    void close_the_device() {
        if (device != null) {
            device.close();
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"nothing", "log", "file", "resource", "service", "query", "pattern", "view"})
    void endless_recursion_is_a_crash_whatever_it_calls_on_the_way(String work) {
        assertThat(press(work, Ending.APP_CRASHED).failure().orElseThrow().stack())
                .startsWith("java.lang.StackOverflowError")
                .contains("Main.recurse");
    }

    @ParameterizedTest
    @ValueSource(strings = {"match", "match aside"})
    void a_text_that_only_the_jdks_matcher_recurses_over_is_no_crash(String button) {
        assertThat(press(button, Ending.LIMITED).limitations())
                .extracting(Limitation::title)
                .containsExactly("A text is too long for the JDK's regular expressions");
    }

    private Observation press(String button, Ending ending) {
        launch(device);
        return expect(ending, device.perform(List.of(choose(button))));
    }
}
