package dev.fumble.core.internal.ci;

import dev.fumble.core.device.Device;
import dev.fumble.core.device.Observation;
import dev.fumble.core.event.Event;
import dev.fumble.core.internal.device.Events;
import dev.fumble.core.internal.device.ForwardingDevice;
import dev.fumble.core.internal.format.SequenceWriter;
import dev.fumble.core.internal.text.Texts;
import dev.fumble.core.internal.triage.ReplayResult;
import dev.fumble.core.report.Replay;
import dev.fumble.core.screen.Screen;
import dev.fumble.core.screen.Selector;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Aims the events of one reproducer at the widgets that they meant, on a build in which those have changed. */
public final class Pathfinder extends ForwardingDevice {
    private final Landmarks landmarks;
    private final AppTexts texts;
    private final Map<Integer, String> guesses = new TreeMap<>();
    private @Nullable Screen screen;
    private int step;

    public Pathfinder(Device device, Landmarks landmarks, AppTexts texts) {
        super(device);
        this.landmarks = landmarks;
        this.texts = texts;
    }

    @Override
    public Observation reset() {
        step = 0;
        return noted(super.reset());
    }

    /** Only the screen before a batch is known, so batches should be as small as they can be. */
    @Override
    public Observation perform(List<Event> events) {
        List<Event> aimed = new ArrayList<>();
        for (Event event : events) {
            aimed.add(aim(event, step++));
        }
        return noted(super.perform(aimed));
    }

    /**
     * A replay that fails after a guess, or without the login that the finding had, has shown a bug. One that passes
     * so has shown nothing.
     */
    public Replay judge(Replay replay, boolean loggedIn) {
        boolean lacksLogin = landmarks.loggedIn() && !loggedIn;
        if (replay.verdict() != Replay.Verdict.PASSED || (guesses.isEmpty() && !lacksLogin)) {
            return replay;
        }
        String doubt = lacksLogin
                ? "the steps begin after a login, and none was given. Give --login or, if they need none, delete "
                        + Landmarks.FILE + "."
                : guesses.values().iterator().next()
                        + " Nothing failed, but that may be another place. If it is the same, delete " + Landmarks.FILE
                        + " and bring the step up to date.";
        return new ReplayResult(
                Replay.Verdict.NOT_FOLLOWED, "Could not be followed: " + doubt, replay.trace(), List.of());
    }

    private Observation noted(Observation seen) {
        screen = seen.screen().orElse(null);
        return seen;
    }

    private Event aim(Event event, int number) {
        Screen now = screen;
        Selector target = event.target().orElse(null);
        Landmark mark = landmarks.of(number, event).orElse(null);
        if (now == null || mark == null) {
            return event;
        }
        if (target == null) {
            if (!now.activity().equals(mark.activity())) {
                guesses.put(
                        number,
                        "%s was done in %s, and here it is done in %s."
                                .formatted(SequenceWriter.event(event), mark.activity(), now.activity()));
            }
            return event;
        }
        Landmark.Match match = mark.find(target, now, texts).orElse(null);
        if (match == null) {
            return event;
        }
        if (!match.sure()) {
            guesses.put(
                    number,
                    "step %d (%s) used %s in %s, and the nearest here is %s in %s."
                            .formatted(
                                    number + 1,
                                    SequenceWriter.event(event),
                                    Texts.quoted(mark.label()),
                                    mark.activity(),
                                    Texts.quoted(match.widget().label()),
                                    now.activity()));
        }
        if (target.find(now).equals(Optional.of(match.widget()))) {
            return event;
        }
        return Events.aimedAt(event, now.selectorOf(match.widget()));
    }
}
