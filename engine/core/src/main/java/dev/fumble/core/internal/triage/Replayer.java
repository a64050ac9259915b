package dev.fumble.core.internal.triage;

import dev.fumble.core.app.AppModel;
import dev.fumble.core.device.Device;
import dev.fumble.core.device.Ending;
import dev.fumble.core.event.Event;
import dev.fumble.core.extension.Check;
import dev.fumble.core.internal.coverage.CoverageMap;
import dev.fumble.core.internal.observe.Oracles;
import dev.fumble.core.internal.observe.Sighting;
import dev.fumble.core.internal.observe.StepMaker;
import dev.fumble.core.trace.Step;
import dev.fumble.core.trace.Trace;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** Runs a sequence from a clean start and asks the oracles. Each replay stands alone, and teaches the search nothing. */
public final class Replayer {
    private final AppModel app;
    private final CoverageMap coverage;
    private final Oracles oracles;

    /**
     * What a replay showed.
     *
     * @param sightings those of the last step
     */
    public record Outcome(Trace trace, List<Sighting> sightings) {
        public Optional<Sighting> sightingOf(String id) {
            return sightings.stream().filter(seen -> seen.id().equals(id)).findFirst();
        }
    }

    public Replayer(AppModel app, CoverageMap coverage, Oracles oracles) {
        this.app = app;
        this.coverage = coverage;
        this.oracles = oracles;
    }

    StepMaker newSteps() {
        return new StepMaker(app, coverage);
    }

    CheckReplayer.Result check(
            Device device, String oracle, List<Event> prefix, Check check, CheckReplayer.Depth depth) {
        return new CheckReplayer(this, oracles, device).run(oracle, prefix, check, depth);
    }

    /** Performs the batches until one does not complete, or until a step shows something {@code wanted}. */
    public Outcome replay(Device device, List<List<Event>> batches, Predicate<Sighting> wanted) {
        StepMaker steps = newSteps();
        Step step = steps.make(null, List.of(), device.reset());
        List<Sighting> sightings = oracles.inspect(step);
        for (List<Event> batch : batches) {
            if (step.observation().ending() != Ending.COMPLETED
                    || sightings.stream().anyMatch(wanted)) {
                break;
            }
            step = steps.make(step, batch, device.perform(batch));
            sightings = oracles.inspect(step);
        }
        return new Outcome(Trace.upTo(step), sightings);
    }
}
