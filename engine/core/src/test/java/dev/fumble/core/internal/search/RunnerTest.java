package dev.fumble.core.internal.search;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fumble.core.device.Ending;
import dev.fumble.core.device.Observation;
import dev.fumble.core.event.Event;
import dev.fumble.core.extension.Run;
import dev.fumble.core.extension.Strategy;
import dev.fumble.core.report.StopReason;
import dev.fumble.core.screen.Selector;
import dev.fumble.core.testing.FakeCampaign;
import dev.fumble.core.testing.ModelApp;
import dev.fumble.core.testing.Page;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RunnerTest {
    @Test
    void a_screen_with_nothing_to_touch_ends_its_run_early(@TempDir Path out) {
        FakeCampaign campaign = new FakeCampaign(launches -> new ModelApp() {
            @Override
            protected void home(Page page) {
                page.text("Please wait");
            }
        });

        assertThat(campaign.run(out, 1000).runs()).isGreaterThan(1000 / 20);
    }

    @ParameterizedTest
    @CsvSource({"999, 10, 30", "1000, 4, 4"})
    void a_plan_that_finds_nothing_goes_on_if_its_strategy_insists(
            double weight, int fewestRuns, int mostRuns, @TempDir Path out) {
        assertThat(tapping("idle", weight).run(out, 1000).runs()).isBetween(fewestRuns, mostRuns);
    }

    @Test
    @Timeout(60)
    void insisting_on_a_widget_that_is_not_there_does_not_keep_a_run_going(@TempDir Path out) {
        assertThat(tapping("absent", 1000).run(out, 1000).stopReason()).isEqualTo(StopReason.EXHAUSTED);
    }

    private static FakeCampaign tapping(String id, double weight) {
        FakeCampaign campaign = new FakeCampaign(launches -> new ModelApp() {
            @Override
            protected void home(Page page) {
                page.button("idle", () -> {});
            }
        });
        campaign.strategies = List.of(new Strategy() {
            @Override
            public String name() {
                return "tapping";
            }

            @Override
            public double weight(Run run) {
                return weight;
            }

            @Override
            public List<Event> propose(Run run) {
                return List.of(Event.tap(Selector.id(id)));
            }
        });
        return campaign;
    }

    @Test
    void the_debug_log_leaves_out_a_text_that_the_device_refused_to_type() {
        List<Event> sent = List.of(Event.type(Selector.id("note"), "hunter2"));

        assertThat(Runner.describe(sent, Observation.builder(Ending.DIVERGED).build()))
                .isEqualTo("type: {id: note}");
        assertThat(Runner.describe(
                        sent, Observation.builder(Ending.COMPLETED).performed(1).build()))
                .isEqualTo("type: {id: note, value: hunter2}");
    }
}
