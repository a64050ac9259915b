package dev.fumble.core.internal.ci;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fumble.core.event.Event;
import dev.fumble.core.event.Sequence;
import dev.fumble.core.extension.Check;
import dev.fumble.core.extension.CheckOracle;
import dev.fumble.core.extension.Finding;
import dev.fumble.core.extension.Run;
import dev.fumble.core.internal.format.SequenceFile;
import dev.fumble.core.internal.observe.Oracles;
import dev.fumble.core.internal.triage.ReplayResult;
import dev.fumble.core.internal.triage.Replayer;
import dev.fumble.core.report.Replay;
import dev.fumble.core.testing.FakeAppModel;
import dev.fumble.core.testing.FakeCampaign;
import dev.fumble.core.testing.FakeDevices;
import dev.fumble.core.testing.ModelApp;
import dev.fumble.core.testing.Page;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Steps without a widget can be performed on any screen, so that they pass does not yet prove a fix. */
class PathfinderTest {
    private static final AppTexts NO_TEXTS = new AppTexts(Map.of());
    private static final Sequence STEPS = Sequence.of(Event.background());
    private static final SequenceFile.Expected CRASH = new SequenceFile.Expected("crash", "Error", "Error");
    private static final SequenceFile.Expected CHECK =
            new SequenceFile.Expected("quiet", "note", "Lost", new Check(STEPS.events(), List.of()));

    @TempDir
    Path folder;

    private static final class Quiet implements CheckOracle {
        @Override
        public String name() {
            return "quiet";
        }

        @Override
        public Optional<Check> propose(Run run) {
            return Optional.empty();
        }

        @Override
        public List<Finding> compare(Check.Moments moments) {
            return List.of();
        }
    }

    /** A build that opens in one activity, and is in another or the same after it was left. */
    private static FakeDevices build(String first, String afterwards) {
        return new FakeDevices(launches -> new ModelApp() {
            @Override
            protected void home(Page page) {
                page.activity(first);
            }

            @Override
            protected void undergo(Event event) {
                open(page -> page.activity(afterwards));
            }
        });
    }

    private void save(boolean loggedIn) {
        Landmarks.record(build("Notes", "Notes").open(), STEPS, NO_TEXTS, loggedIn)
                .writeBeside(folder.resolve("replay.yaml"), FakeAppModel.DEFAULT);
    }

    private Replay regress(FakeDevices build, SequenceFile.Expected finding, boolean loggedIn) {
        Pathfinder pathfinder =
                new Pathfinder(build.open(), Landmarks.readBeside(folder.resolve("replay.yaml"), STEPS), NO_TEXTS);
        Replayer replayer = new Replayer(
                FakeAppModel.DEFAULT, build, new Oracles(List.of(FakeCampaign.CRASHES, new Quiet()), new Object()));
        return pathfinder.judge(
                ReplayResult.of(replayer, pathfinder, new SequenceFile(STEPS, null, finding)), loggedIn);
    }

    @Test
    void a_last_step_that_falls_in_another_activity_proves_nothing() {
        save(false);

        Replay elsewhere = regress(build("Welcome", "Welcome"), CRASH, false);

        assertThat(elsewhere.verdict()).isEqualTo(Replay.Verdict.NOT_FOLLOWED);
        assertThat(elsewhere.explanation()).contains("background", "model.Notes", "model.Welcome");
        assertThat(regress(build("Notes", "Notes"), CRASH, false).verdict()).isEqualTo(Replay.Verdict.PASSED);
    }

    @Test
    void a_check_whose_treatment_now_leaves_the_activity_is_not_fixed() {
        save(false);

        assertThat(regress(build("Notes", "Welcome"), CHECK, false).verdict()).isEqualTo(Replay.Verdict.NOT_FOLLOWED);
        assertThat(regress(build("Notes", "Notes"), CHECK, false).verdict()).isEqualTo(Replay.Verdict.PASSED);
    }

    @Test
    void a_finding_from_behind_a_login_is_not_fixed_by_leaving_the_login_out() {
        save(true);

        Replay without = regress(build("Notes", "Notes"), CRASH, false);

        assertThat(without.verdict()).isEqualTo(Replay.Verdict.NOT_FOLLOWED);
        assertThat(without.explanation()).contains("--login");
        assertThat(regress(build("Notes", "Notes"), CRASH, true).verdict()).isEqualTo(Replay.Verdict.PASSED);
    }
}
