package dev.fumble.embedded.device;

import static dev.fumble.embedded.contract.Driver.choose;
import static dev.fumble.embedded.contract.Driver.expect;
import static dev.fumble.embedded.contract.Driver.launch;
import static dev.fumble.embedded.contract.Driver.run;
import static org.assertj.core.api.Assertions.assertThat;

import dev.fumble.core.device.Device;
import dev.fumble.core.device.Ending;
import dev.fumble.core.event.Event;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;

/** The rules that Android 8 brought for services, on the fixture app "foreground". */
class ServiceLimitsTest {
    private static final String BROKEN_PROMISE = "did not then call Service.startForeground()";
    private static final Event LONG_ABSENCE = Event.of("background", null, Map.of("millis", "90000"));

    @Nested
    class OnApi28 extends Rules {
        OnApi28() {
            super(28, 10);
        }
    }

    @Nested
    class OnApi35 extends Rules {
        OnApi35() {
            super(35, 30);
        }
    }

    @TestInstance(TestInstance.Lifecycle.PER_CLASS)
    abstract static class Rules {
        private final int api;
        private final int deadlineSeconds;
        private Device device;

        Rules(int api, int deadlineSeconds) {
            this.api = api;
            this.deadlineSeconds = deadlineSeconds;
        }

        @BeforeAll
        void startWorker() {
            device = TestApps.install("foreground", options -> options.apiLevel(api))
                    .open();
        }

        @AfterAll
        void stopWorker() {
            device.close();
        }

        @BeforeEach
        void reset() {
            launch(device);
        }

        @Test
        void a_service_that_never_comes_to_the_foreground_crashes_the_app_at_the_deadline() {
            run(device, choose("forget"), pause(deadlineSeconds - 4));

            assertThat(crash(pause(4))).contains(BROKEN_PROMISE, "com.example.foreground/.Work");
        }

        @Test
        void it_must_come_to_the_foreground_even_in_order_to_stop() {
            run(device, choose("stop properly"), pause(40));

            assertThat(crash(choose("stop early"))).contains(BROKEN_PROMISE);
        }

        @Test
        void nothing_is_owed_by_a_service_in_the_foreground_or_by_a_process_that_died() {
            run(device, choose("forget"), Event.of("killProcess", null, Map.of()), pause(40));
            run(device, choose("keep"), choose("forget"), pause(40));

            assertThat(device.log()).doesNotContain("I/Work: destroyed");
        }

        @Test
        void a_service_can_be_started_only_in_the_first_minute_in_the_background_and_is_then_stopped() {
            run(device, choose("in 50"), LONG_ABSENCE);
            assertThat(device.log()).contains("I/Work: destroyed");
            run(device, choose("plain"));

            assertThat(crash(choose("in 70"), LONG_ABSENCE)).contains("Not allowed to start service");
        }

        @Test
        void a_foreground_service_lifts_the_limit_until_it_steps_down() {
            run(device, choose("keep"), choose("in 70"), LONG_ABSENCE);
            assertThat(device.log()).doesNotContain("I/Work: destroyed");

            assertThat(crash(choose("step down"), choose("in 70"), LONG_ABSENCE))
                    .contains("Not allowed to start service");
        }

        @Test
        void its_notification_needs_a_channel_that_exists_by_the_time_that_the_app_rests() {
            assertThat(crash(choose("no channel"))).contains("Bad notification for startForeground");

            launch(device);
            run(device, choose("late channel"));
        }

        private String crash(Event... events) {
            return expect(Ending.APP_CRASHED, device.perform(List.of(events)))
                    .failure()
                    .orElseThrow()
                    .stack();
        }

        private static Event pause(int seconds) {
            return Event.pause(Duration.ofSeconds(seconds));
        }
    }
}
