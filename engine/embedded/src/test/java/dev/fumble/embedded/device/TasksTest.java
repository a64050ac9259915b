package dev.fumble.embedded.device;

import static dev.fumble.embedded.contract.Driver.launch;
import static dev.fumble.embedded.contract.Driver.run;
import static dev.fumble.embedded.contract.Driver.tap;
import static dev.fumble.embedded.contract.Driver.textOf;
import static dev.fumble.embedded.contract.Driver.type;
import static org.assertj.core.api.Assertions.assertThat;

import dev.fumble.core.device.Device;
import dev.fumble.core.event.Event;
import dev.fumble.core.screen.Screen;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;

/** Launch modes, flags, results, aliases and up navigation. */
class TasksTest {
    @Nested
    class OnApi25 extends Checks {
        OnApi25() {
            super(25);
        }
    }

    @Nested
    class OnApi28 extends Checks {
        OnApi28() {
            super(28);
        }
    }

    @Nested
    class OnApi35 extends Checks {
        OnApi35() {
            super(35);
        }
    }

    @TestInstance(TestInstance.Lifecycle.PER_CLASS)
    abstract static class Checks {
        private static final int DEEPEST = 6;

        private final Device device;

        Checks(int api) {
            device = TestApps.install("tasks", options -> options.apiLevel(api)).open();
        }

        @AfterAll
        void close_the_device() {
            device.close();
        }

        @ParameterizedTest(name = "{0}")
        @CsvFileSource(resources = "task-checks.txt", delimiter = '|')
        void orders_leave_this_stack(String orders, String expected) {
            Screen screen = launch(device);
            for (String order : orders.split("; ", -1)) {
                screen = run(device, type("order", order), tap("obey"));
            }

            List<String> stack = new ArrayList<>(List.of(textOf(screen, "name")));
            while (!stack.get(stack.size() - 1).startsWith("Home") && stack.size() < DEEPEST) {
                stack.add(textOf(run(device, Event.back()), "name"));
            }
            assertThat(String.join(" ", stack)).isEqualTo(expected);
        }
    }
}
