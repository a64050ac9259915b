package dev.fumble.embedded.device;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fumble.core.device.Device;
import dev.fumble.core.device.Ending;
import dev.fumble.core.device.Limitation;
import dev.fumble.core.device.Observation;
import dev.fumble.core.event.Event;
import dev.fumble.core.screen.Selector;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;

/** Runs the checks of the fixture app "services", and compares what they see with what a phone would show them. */
class ServicesTest {
    @Nested
    class OnApi25 extends Checks {
        OnApi25() {
            super(25);
        }

        /** Android 7 has no queues of work, no channels and no history of signers. */
        @Override
        void a_check_sees(String check, String expected) {
            switch (check) {
                case "jobs" -> super.a_check_sees(check, "IllegalArgumentException; job 1; pending 0");
                case "notifications" -> super.a_check_sees("notificationsWithoutChannels", "1");
                case "signer" -> super.a_check_sees(check, "CN=Android Debug null");
                default -> super.a_check_sees(check, expected);
            }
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

        @Test
        void the_newer_descriptions_are_filled_in() {
            a_check_sees("sinceAndroid11", "null \"Home\" android.intent.action.MAIN");
        }
    }

    @TestInstance(TestInstance.Lifecycle.PER_CLASS)
    abstract static class Checks {
        private static final String PREFIX = "I/Check: ";

        /** Longer than the slowest check, which waits for an alarm. */
        private static final Duration TIME_TO_FINISH = Duration.ofSeconds(10);

        private final int api;
        private Device device;

        Checks(int api) {
            this.api = api;
        }

        @BeforeAll
        void startWorker() {
            device = TestApps.install("services", options -> options.apiLevel(api))
                    .open();
        }

        @AfterAll
        void stopWorker() {
            device.close();
        }

        @BeforeEach
        void reset() {
            device.reset();
        }

        @ParameterizedTest(name = "{0}")
        @CsvFileSource(resources = "service-checks.txt", delimiter = '|', quoteCharacter = '`')
        void a_check_sees_what_it_would_on_a_phone_and_again_after_a_reset(String check, String expected) {
            a_check_sees(check, expected);
            device.reset();
            a_check_sees(check, expected);
        }

        void a_check_sees(String check, String expected) {
            device.perform(List.of(Event.tap(Selector.id("ask")), Event.tap(Selector.text("Allow"))));
            run(check);
            assertThat(said()).containsExactly(expected.split("; ", -1));
        }

        @Test
        void location_camera_microphone_and_messages_need_the_users_consent() {
            run("withoutPermissions");
            assertThat(said())
                    .containsExactly("SecurityException", "RuntimeException", "RuntimeException", "SecurityException");
        }

        @Test
        void a_web_view_says_that_its_pages_are_not_shown() {
            assertThat(run("web").limitations())
                    .extracting(Limitation::title)
                    .containsExactly("The embedded device does not show web pages or run their scripts");
        }

        @Test
        void a_reset_forgets_the_keys() {
            run("keyStore");
            device.reset();
            run("keyStore");
            assertThat(said()).startsWith("0");
        }

        private Observation run(String check) {
            Observation seen = device.perform(List.of(
                    Event.type(Selector.id("check"), check),
                    Event.tap(Selector.id("run")),
                    Event.pause(TIME_TO_FINISH)));
            assertThat(seen.ending()).as(device::log).isEqualTo(Ending.COMPLETED);
            return seen;
        }

        private List<String> said() {
            return device.log()
                    .lines()
                    .filter(line -> line.startsWith(PREFIX))
                    .map(line -> line.substring(PREFIX.length()))
                    .toList();
        }
    }
}
