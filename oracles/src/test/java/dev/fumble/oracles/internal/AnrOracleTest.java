package dev.fumble.oracles.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fumble.core.device.Ending;
import dev.fumble.core.device.Failure;
import dev.fumble.core.device.Observation;
import dev.fumble.core.extension.Finding;
import dev.fumble.core.testing.FakeAppModel;
import dev.fumble.core.trace.Step;
import java.util.List;
import org.junit.jupiter.api.Test;

class AnrOracleTest {
    private static final String LOOPER = "\tat android.os.Looper.loop(Looper.java:193)\n";

    private static List<Finding> inspect(Ending ending, String frames) {
        Observation observation = Observation.builder(ending)
                .failure(new Failure("main", "Blocked\n" + frames + LOOPER))
                .build();
        return new AnrOracle()
                .inspect(Step.builder(FakeAppModel.DEFAULT, observation).build());
    }

    @Test
    void a_loop_is_one_bug_wherever_it_was_caught() {
        Finding inCallee = inspect(
                        Ending.APP_HUNG, "\tat model.Db.read(Db.java:4)\n\tat model.Main.onClick(Main.java:7)\n")
                .get(0);
        Finding inLoop = inspect(Ending.APP_HUNG, "\tat model.Main.onClick(Main.java:8)\n")
                .get(0);

        assertThat(inCallee.signature()).isEqualTo(inLoop.signature());
        assertThat(inCallee.title()).endsWith("in Db.read");
        assertThat(inCallee.stack()).contains("Looper.loop");
    }

    @Test
    void a_hang_outside_the_app_and_a_crash_are_not_reported() {
        assertThat(inspect(Ending.APP_HUNG, "")).isEmpty();
        assertThat(inspect(Ending.APP_CRASHED, "\tat model.Main.onClick(Main.java:8)\n"))
                .isEmpty();
    }
}
