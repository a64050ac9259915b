package dev.fumble.core.internal.triage;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.fumble.core.FumbleException;
import dev.fumble.core.device.Device;
import dev.fumble.core.device.Ending;
import dev.fumble.core.event.Event;
import dev.fumble.core.event.Sequence;
import dev.fumble.core.internal.avoid.Avoided;
import dev.fumble.core.internal.format.SequenceFile;
import dev.fumble.core.internal.observe.Oracles;
import dev.fumble.core.report.Replay;
import dev.fumble.core.screen.Selector;
import dev.fumble.core.testing.FakeAppModel;
import dev.fumble.core.testing.FakeCampaign;
import dev.fumble.core.testing.FakeDevices;
import dev.fumble.core.testing.ModelApp;
import dev.fumble.core.testing.NotesApp;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class ReplayResultTest {
    private static final Sequence STEPS = Sequence.of(
            Event.tap(Selector.id("lock")),
            Event.tap(Selector.id("add")),
            Event.type(Selector.id("note"), "x"),
            Event.tap(Selector.id("save")));
    private static final RuntimeException BUG = new IllegalStateException("locked");

    private static Replay replay(ModelApp app, Sequence sequence) {
        FakeDevices devices = new FakeDevices(launches -> app);
        Replayer replayer =
                new Replayer(FakeAppModel.DEFAULT, devices, new Oracles(List.of(FakeCampaign.CRASHES), new Object()));
        SequenceFile.Expected expected = new SequenceFile.Expected("crash", BUG.toString(), "the old title");
        return ReplayResult.of(replayer, devices.open(), new SequenceFile(sequence, null, expected));
    }

    @Test
    void the_verdict_tells_fixed_from_failing_and_from_failing_differently() {
        assertThat(replay(NotesApp.healthy(), STEPS).verdict()).isEqualTo(Replay.Verdict.PASSED);
        assertThat(replay(NotesApp.throwing(BUG), STEPS).verdict()).isEqualTo(Replay.Verdict.FAILED);
        Replay other = replay(NotesApp.throwing(new ArithmeticException()), STEPS);
        assertThat(other.verdict()).isEqualTo(Replay.Verdict.FAILED_DIFFERENTLY);
        assertThat(other.explanation()).contains("ArithmeticException", "the old title");
    }

    @Test
    void a_missing_widget_or_a_limitation_proves_nothing() {
        Replay diverged = replay(NotesApp.healthy(), Sequence.of(Event.back(), Event.tap(Selector.id("gone"))));
        Replay limited = replay(NotesApp.throwing(new ModelApp.Fault(Ending.LIMITED, "No camera")), STEPS);

        assertThat(List.of(diverged.verdict(), limited.verdict())).containsOnly(Replay.Verdict.NOT_FOLLOWED);
        assertThat(diverged.explanation()).contains("step 2", "gone");
        assertThat(limited.explanation()).contains("No camera");
    }

    @Test
    void a_step_without_a_widget_is_not_said_to_miss_one() {
        FakeDevices devices = new FakeDevices(launches -> NotesApp.healthy());
        Replayer replayer = new Replayer(FakeAppModel.DEFAULT, devices, new Oracles(List.of(), new Object()));
        Event intent = Event.of("intent", null, Map.of("component", "model.Share", "action", "SEND"));
        Device refusing = new Avoided(List.of("model.Share")).on(devices.open(), "model");

        Replay replay = ReplayResult.of(replayer, refusing, new SequenceFile(Sequence.of(intent), null, null));

        assertThat(replay.verdict()).isEqualTo(Replay.Verdict.NOT_FOLLOWED);
        assertThat(replay.explanation())
                .contains("step 1 (intent", "does not apply")
                .doesNotContain("widget");
    }

    @Test
    void a_lost_device_is_a_failure_of_ours() {
        assertThatThrownBy(() -> replay(NotesApp.throwing(new ModelApp.Fault(Ending.DEVICE_LOST, "Killed")), STEPS))
                .isExactlyInstanceOf(FumbleException.class)
                .hasMessageContaining("Killed");
    }
}
