package dev.fumble.core.internal.triage;

import dev.fumble.core.app.AppModel;
import dev.fumble.core.device.Device;
import dev.fumble.core.device.Ending;
import dev.fumble.core.device.Observation;
import dev.fumble.core.event.Event;
import dev.fumble.core.extension.Check;
import dev.fumble.core.internal.coverage.CoverageMap;
import dev.fumble.core.internal.observe.Batches;
import dev.fumble.core.internal.observe.MethodNames;
import dev.fumble.core.internal.observe.Oracles;
import dev.fumble.core.internal.observe.Sighting;
import dev.fumble.core.internal.observe.StepMaker;
import dev.fumble.core.trace.Step;
import dev.fumble.core.trace.Trace;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/**
 * Runs a sequence from a clean start and asks the oracles. No replay teaches the search anything, and only those for
 * shrinking depend on earlier ones, through {@link Counterparts}.
 */
public final class Replayer {
    private final AppModel app;
    private final MethodNames methods;
    private final Oracles oracles;
    private final Counterparts counterparts = new Counterparts();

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
        methods = new MethodNames(coverage);
        this.oracles = oracles;
    }

    StepMaker newSteps() {
        return new StepMaker(app, methods);
    }

    CheckReplayer.Result check(
            Device device, String oracle, List<Event> prefix, Check check, CheckReplayer.Depth depth) {
        return new CheckReplayer(this, oracles, device).run(oracle, prefix, check, depth);
    }

    /** As {@link #replay}, but aims at {@link Counterparts}, and passes over each event that cannot be performed. */
    Outcome replaySkipping(Device device, List<Event> events, Predicate<Sighting> wanted) {
        StepMaker steps = newSteps();
        List<Sighting> sightings = new ArrayList<>();
        Predicate<Step> shows = step -> {
            sightings.clear();
            sightings.addAll(oracles.inspect(step));
            return sightings.stream().anyMatch(wanted);
        };
        Step last = skipThrough(device, steps, steps.make(null, List.of(), device.reset()), events, shows);
        return new Outcome(Trace.upTo(last), sightings);
    }

    /** Goes on from a step until the events or the app end, or a step is {@code enough}. */
    Step skipThrough(Device device, StepMaker steps, Step from, List<Event> events, Predicate<Step> enough) {
        Step last = from;
        boolean done = enough.test(last);
        // Shrinking puts in events of its own, which a device may lack.
        for (List<Event> batch :
                Batches.of(events.stream().filter(device::supports).toList())) {
            int next = 0;
            while (next < batch.size() && !done && last.screen().isPresent()) {
                List<Event> rest = new ArrayList<>(batch.subList(next, batch.size()));
                rest.set(0, counterparts.adapt(rest.get(0), last));
                Observation observation = device.perform(rest);
                next += observation.performed() + 1;
                if (observation.performed() > 0 || observation.screen().isEmpty()) {
                    last = steps.make(last, rest, observation);
                    done = enough.test(last);
                }
            }
        }
        return last;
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
