package dev.fumble.core.internal.campaign;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fumble.core.device.Device;
import dev.fumble.core.device.DeviceFactory;
import dev.fumble.core.extension.Metric;
import dev.fumble.core.internal.budget.Budget;
import dev.fumble.core.testing.FakeCampaign;
import dev.fumble.core.testing.NotesApp;
import dev.fumble.core.trace.Step;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class HeadStartTest {
    private static final int EVENTS = 16_000;

    @TempDir
    Path out;

    private boolean deadline;

    @Test
    void triage_keeps_up_with_a_search_that_has_run_dry() {
        assertThat(eventsAtConfirmation(Integer.MAX_VALUE)).isLessThan(4_000);
    }

    @Test
    void triage_waits_for_a_fruitful_search_but_not_for_ever() {
        assertThat(eventsAtConfirmation(10)).isBetween(12_000L, EVENTS - 1L);
    }

    @Test
    void on_a_slow_device_it_waits_for_only_a_few_minutes() {
        Duration event = Duration.ofMillis(100);

        assertThat(eventsAtConfirmation(10, Duration.ofHours(1), event)).isBetween(1_800L, 4_000L);
        assertThat(eventsAtConfirmation(10, null, event)).isGreaterThanOrEqualTo(12_000L);
    }

    @Test
    void a_short_search_that_still_finds_things_is_not_interrupted() {
        assertThat(eventsAtConfirmation(500, Duration.ofMinutes(2), Duration.ZERO))
                .isGreaterThanOrEqualTo(EVENTS);
        assertThat(eventsAtConfirmation(500, Duration.ofMinutes(3), Duration.ZERO))
                .isLessThan(4_000);
    }

    @Test
    void a_short_search_that_has_run_dry_is_interrupted() {
        assertThat(eventsAtConfirmation(Integer.MAX_VALUE, Duration.ofMinutes(2), Duration.ZERO))
                .isBetween(2_000L, 4_000L);
    }

    @Test
    void a_short_search_under_a_deadline_leaves_nothing_to_the_end() {
        deadline = true;

        assertThat(eventsAtConfirmation(500, Duration.ofMinutes(2), Duration.ZERO))
                .isLessThan(4_000);
    }

    @Test
    void a_short_search_adds_half_its_length_to_the_time_for_confirming() {
        AtomicLong now = new AtomicLong();
        Budget budget = new Budget(Duration.ofSeconds(90), EVENTS, now::get);
        budget.start();

        now.set(Duration.ofSeconds(90 + 120 + 44).toNanos());
        assertThat(budget.mayConfirm()).isTrue();
        now.set(Duration.ofSeconds(90 + 120 + 45).toNanos());
        assertThat(budget.mayConfirm()).isFalse();
    }

    private long eventsAtConfirmation(int stepsPerDiscovery) {
        return eventsAtConfirmation(stepsPerDiscovery, null, Duration.ZERO);
    }

    /** A confirmation is the first to open a second device. */
    private long eventsAtConfirmation(int stepsPerDiscovery, Duration limit, Duration event) {
        FakeCampaign campaign = new FakeCampaign(launches -> NotesApp.throwing(new IllegalStateException()));
        List<Long> eventsAtOpening = new ArrayList<>();
        campaign.metrics = List.of(new Metric() {
            private int steps;

            @Override
            public String name() {
                return "ticks";
            }

            @Override
            public Set<String> covered(Step step) {
                return Set.of(Integer.toString(steps++ / stepsPerDiscovery));
            }
        });
        campaign.watched = devices -> new DeviceFactory() {
            @Override
            public String name() {
                return devices.name();
            }

            @Override
            public Device open() {
                eventsAtOpening.add((long) campaign.devices.events.get());
                return devices.open();
            }
        };
        Budget budget = new Budget(limit, EVENTS, () -> campaign.devices.events.get() * event.toNanos());
        if (deadline) {
            budget.expectDeadline();
        }
        campaign.run(out.resolve(String.valueOf(limit)), budget);
        return eventsAtOpening.get(1);
    }
}
