package dev.fumble.core.internal.triage;

import dev.fumble.core.device.Device;
import dev.fumble.core.device.Ending;
import dev.fumble.core.event.Event;
import dev.fumble.core.extension.Check;
import dev.fumble.core.internal.observe.Batches;
import dev.fumble.core.internal.observe.Oracles;
import dev.fumble.core.internal.observe.Route;
import dev.fumble.core.internal.observe.Sighting;
import dev.fumble.core.internal.observe.StepMaker;
import dev.fumble.core.trace.Step;
import dev.fumble.core.trace.Trace;
import java.time.Duration;
import java.util.List;

/** Runs the treatment and the control of a check, each from a clean start, and asks its oracle. */
final class CheckReplayer {
    /** How much of a check is run. */
    enum Depth {
        /**
         * Only the treatment, which is enough to tell whether a shorter route still leads to the difference. Events of
         * the route that cannot be performed are passed over.
         */
        TREATMENT,
        BOTH,
        WITH_SCREENSHOTS
    }

    /**
     * What a check showed.
     *
     * @param outcome the treated run, or the control run if only that went wrong
     * @param prefix what reached the app before the treatment
     * @param screens after the control and after the treatment, if they were asked for and there is a difference
     */
    record Result(Replayer.Outcome outcome, Route prefix, int resets, int events, List<byte[]> screens) {}

    /** A number may tell the time, and move too seldom for the control or the second treatment to see it. */
    private static final Duration LATER = Duration.ofSeconds(61);

    private final Replayer replayer;
    private final Oracles oracles;
    private final Device device;
    private int resets;
    private int events;
    private Route followed = Route.START;

    CheckReplayer(Replayer replayer, Oracles oracles, Device device) {
        this.replayer = replayer;
        this.oracles = oracles;
        this.device = device;
    }

    Result run(String oracle, List<Event> prefix, Check check, Depth depth) {
        StepMaker steps = replayer.newSteps();
        Step before = depth == Depth.TREATMENT ? skipThrough(steps, prefix) : follow(steps, launch(steps), prefix);
        followed = Route.of(Trace.upTo(before));
        Step treated = follow(steps, before, check.treatment());
        if (!isComplete(treated)) {
            return result(treated, oracles.inspect(treated), List.of());
        }
        boolean shoot = depth == Depth.WITH_SCREENSHOTS;
        byte[] actual = shoot ? device.screenshot() : new byte[0];
        Step second = follow(steps, treated, check.treatment());
        Step again = isComplete(second) ? second : treated;
        List<Sighting> suspected = oracles.compare(oracle, check, new Check.Moments(before, before, treated, again));
        if (suspected.isEmpty() && second.screen().isEmpty()) {
            return result(second, oracles.inspect(second), List.of());
        }
        if (suspected.isEmpty() || depth == Depth.TREATMENT) {
            return result(treated, suspected, List.of());
        }
        if (isComplete(second) && suspected.stream().anyMatch(CheckReplayer::holdsANumber)) {
            events += (int) LATER.dividedBy(Cost.EVENT);
            Step later = follow(steps, follow(steps, second, List.of(Event.pause(LATER))), check.treatment());
            again = isComplete(later) ? later : again;
        }
        Step beforeControl = follow(steps, launch(steps), prefix);
        Step control = follow(steps, beforeControl, check.control());
        if (!isComplete(control)) {
            return result(control, oracles.inspect(control), List.of());
        }
        List<Sighting> shown = oracles.compare(oracle, check, new Check.Moments(before, control, treated, again));
        return result(treated, shown, shoot && !shown.isEmpty() ? List.of(device.screenshot(), actual) : List.of());
    }

    private static boolean holdsANumber(Sighting sighting) {
        return sighting.finding().title().chars().anyMatch(Character::isDigit);
    }

    private Step launch(StepMaker steps) {
        resets++;
        return steps.make(null, List.of(), device.reset());
    }

    private Step skipThrough(StepMaker steps, List<Event> prefix) {
        Step last = replayer.skipThrough(device, steps, launch(steps), prefix, step -> false);
        events += Trace.upTo(last).sequence().size();
        return last;
    }

    private Step follow(StepMaker steps, Step from, List<Event> planned) {
        Step step = from;
        for (List<Event> batch : Batches.of(planned)) {
            if (isComplete(step)) {
                step = steps.make(step, batch, device.perform(batch));
                events += batch.size();
            }
        }
        return step;
    }

    private static boolean isComplete(Step step) {
        return step.observation().ending() == Ending.COMPLETED;
    }

    private Result result(Step last, List<Sighting> sightings, List<byte[]> screens) {
        return new Result(new Replayer.Outcome(Trace.upTo(last), sightings), followed, resets, events, screens);
    }
}
