package dev.fumble.core.internal.search;

import dev.fumble.core.FumbleException;
import dev.fumble.core.device.Device;
import dev.fumble.core.device.Ending;
import dev.fumble.core.device.Observation;
import dev.fumble.core.event.Event;
import dev.fumble.core.event.Sequence;
import dev.fumble.core.extension.Check;
import dev.fumble.core.internal.format.SequenceWriter;
import dev.fumble.core.internal.observe.Batches;
import dev.fumble.core.internal.observe.Endings;
import dev.fumble.core.internal.observe.Oracles;
import dev.fumble.core.internal.observe.Route;
import dev.fumble.core.internal.observe.Sighting;
import dev.fumble.core.internal.text.Texts;
import dev.fumble.core.report.StopReason;
import dev.fumble.core.screen.Screen;
import dev.fumble.core.screen.Widget.Trait;
import dev.fumble.core.trace.Step;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Carries out plans on one device: a reset, the prefix, the script, and then whatever the strategies propose. */
public final class Runner {
    private static final Logger LOG = LoggerFactory.getLogger(Runner.class);

    /**
     * A run ends after this many events without anything new, or up to three times as many. That is several times the
     * cost of a reset, and enough to change a setting, go back and use it.
     */
    private static final int LEAST_PATIENCE = 35;

    /** On a screen with nothing to touch, such as a progress dialog that never ends, this is a minute of waiting. */
    private static final int PATIENCE_AT_A_DEAD_END = 15;

    private static final List<Trait> INVITING = List.of(
            Trait.CLICKABLE,
            Trait.LONG_CLICKABLE,
            Trait.CHECKABLE,
            Trait.EDITABLE,
            Trait.TOUCHABLE,
            Trait.SCROLLS_UP,
            Trait.SCROLLS_DOWN,
            Trait.SCROLLS_LEFT,
            Trait.SCROLLS_RIGHT);

    /** Longer runs make corpus entries that are slow to replay, and findings that are slow to shrink. */
    private static final int LONGEST_TAIL = 250;

    /** An app that fails to launch this often, and has never launched, never will. */
    private static final int LAUNCHES_TO_GIVE_UP = 3;

    /** After this many runs in a row in which no event reached the app, nothing more is to be had. */
    private static final int IDLE_RUNS_TO_GIVE_UP = 25;

    /** Treatments of checks take at most one in this many of the events that are chosen live. */
    private static final int TAIL_EVENTS_PER_CHECK_EVENT = 7;

    private final Shared shared;
    private final Device device;
    private final RandomGenerator random;
    private int failedLaunches;
    private int idleRuns;
    private long tailEvents;
    private long checkEvents;
    private String metric = "";
    private String strategy = "";

    public Runner(Shared shared, Device device, RandomGenerator random) {
        this.shared = shared;
        this.device = device;
        this.random = random;
    }

    /** Runs a plan that a metric's population bred, and a live tail. Returns the last corpus entry that came of it. */
    public Optional<Corpus.Entry> run(Plan plan, String bredUnder) {
        metric = bredUnder;
        LiveRun run = launch(plan);
        if (run == null) {
            return Optional.empty();
        }
        shared.earnings().countRun(metric);
        if (plan.prefix().size() > 0 && mayGoOn(run)) {
            perform(run, plan.prefix().events());
        }
        follow(run, plan.script());
        explore(run);
        finish(run);
        return run.kept();
    }

    /** Runs what a baseline chooses, with the same checks but no steering. Returns the last step. */
    public Optional<Step> run(Pilot pilot) {
        LiveRun run = launch(Plan.FRESH);
        if (run == null) {
            return Optional.empty();
        }
        while (mayGoOn(run)) {
            if (checkEvents * TAIL_EVENTS_PER_CHECK_EVENT <= tailEvents && check(run)) {
                continue;
            }
            List<Event> events = pilot.next(run.lastStep());
            if (events.isEmpty()) {
                break;
            }
            for (Event event : events) {
                if (mayGoOn(run) && device.supports(event.kind())) {
                    tailEvents++;
                    perform(run, List.of(event));
                }
            }
        }
        finish(run);
        return Optional.of(run.lastStep());
    }

    private void finish(LiveRun run) {
        shared.approaches().learn(run.route());
        shared.knowledge().saveCorpus();
        idleRuns = run.length() == 0 ? idleRuns + 1 : 0;
        if (idleRuns >= IDLE_RUNS_TO_GIVE_UP) {
            shared.budget().stop(StopReason.EXHAUSTED);
        }
    }

    /** Runs a sequence of an earlier campaign, and says whether the app launched and the budget lasted. */
    public boolean replay(Sequence sequence) {
        LiveRun run = launch(Plan.FRESH);
        if (run == null) {
            return false;
        }
        follow(run, sequence.events());
        shared.knowledge().saveCorpus();
        return failedLaunches == 0 && !shared.budget().isOver();
    }

    private void follow(LiveRun run, List<Event> script) {
        for (List<Event> batch : Batches.of(script)) {
            if (mayGoOn(run) && isAllowed(run, batch)) {
                perform(run, batch);
            }
        }
    }

    private @Nullable LiveRun launch(Plan plan) {
        if (shared.budget().isOver()) {
            return null;
        }
        Observation launch = device.reset();
        if (shared.budget().isAborted()) {
            return null;
        }
        failedLaunches = launch.screen().isPresent() ? 0 : failedLaunches + 1;
        if (failedLaunches == 0) {
            shared.budget().start();
        } else if (!shared.budget().hasStarted()) {
            // Until the app has run once, a crash here is more likely the device's fault than a finding.
            shared.limitations().add(launch, false);
            if (failedLaunches >= LAUNCHES_TO_GIVE_UP) {
                throw Endings.neverStarted(shared.app(), launch);
            }
            return null;
        } else if (failedLaunches >= IDLE_RUNS_TO_GIVE_UP) {
            throw new FumbleException("The app no longer starts: " + Endings.describe(launch));
        }
        LiveRun run = new LiveRun(shared.knowledge().beginRun(), device, random, plan, shared.dictionary());
        strategy = "";
        absorb(run, List.of(), launch);
        return run;
    }

    private void explore(LiveRun run) {
        int patience = LEAST_PATIENCE + random.nextInt(2 * LEAST_PATIENCE);
        int longest = run.length() + LONGEST_TAIL;
        int sinceNews = 0;
        int stuck = 0;
        while (sinceNews < patience && stuck < PATIENCE_AT_A_DEAD_END && run.length() < longest && mayGoOn(run)) {
            if (checkEvents * TAIL_EVENTS_PER_CHECK_EVENT <= tailEvents && check(run)) {
                continue;
            }
            Bandit.Proposal proposal = shared.knowledge().propose(run).orElse(null);
            if (proposal == null) {
                return;
            }
            strategy = proposal.arm().name();
            boolean found = false;
            for (List<Event> batch : Batches.of(proposal.events())) {
                tailEvents++;
                int length = run.length();
                if (!mayGoOn(run) || !isAllowed(run, batch)) {
                    sinceNews++;
                    break;
                }
                found = perform(run, batch);
                shared.knowledge().reward(proposal.arm(), found);
                // A plan is seen through, as long as its events reach the app.
                sinceNews = found ? 0 : sinceNews + (proposal.insistent() && run.length() > length ? 0 : 1);
            }
            stuck = found || invitesInput(run.lastStep()) ? 0 : stuck + 1;
        }
    }

    private static boolean invitesInput(Step step) {
        Screen screen = step.screen().orElse(null);
        for (int i = 0; screen != null && i < INVITING.size(); i++) {
            if (!screen.widgetsWith(INVITING.get(i)).isEmpty()) {
                return true;
            }
        }
        return false;
    }

    /** Gives the treatment of a check here and now, if an oracle wants one. A difference waits for its control run. */
    private boolean check(LiveRun run) {
        Oracles.Wanted wanted = shared.oracles().propose(run).orElse(null);
        if (wanted == null) {
            return false;
        }
        List<Event> treatment = wanted.check().treatment();
        checkEvents += treatment.size();
        strategy = "";
        Step before = run.lastStep();
        Route route = run.route();
        follow(run, treatment);
        if (run.isAlive() && run.length() == route.size() + treatment.size()) {
            Check.Moments live = new Check.Moments(before, before, run.lastStep(), run.lastStep());
            shared.suspicions().add(shared.oracles().compare(wanted.oracle(), wanted.check(), live), route);
        }
        return true;
    }

    private boolean mayGoOn(LiveRun run) {
        return run.isAlive() && !shared.budget().isOver();
    }

    private boolean isAllowed(LiveRun run, List<Event> batch) {
        for (Event event : batch) {
            if (!device.supports(event)) {
                return false;
            }
        }
        return shared.knowledge().allows(run, batch.get(0));
    }

    /** Performs as many of the events as the budget allows, and says whether they found something new. */
    private boolean perform(LiveRun run, List<Event> events) {
        int granted = shared.budget().reserve(events.size());
        if (granted == 0) {
            return false;
        }
        List<Event> sent = Batches.first(granted, events);
        Observation observation = device.perform(sent);
        shared.budget().spend(granted, observation.performed());
        // Ctrl-C in a terminal also reaches the device's process, whose death is then no limitation.
        if (observation.ending() == Ending.DEVICE_LOST && shared.budget().isAborted()) {
            return false;
        }
        absorb(run, sent, observation);
        return run.foundSomethingNew();
    }

    private void absorb(LiveRun run, List<Event> sent, Observation observation) {
        shared.knowledge().absorb(run, sent, observation);
        if (LOG.isDebugEnabled()) {
            LOG.debug(
                    "Run {}, {}: {} -> {} {}{}",
                    run.number(),
                    strategy.isEmpty() ? "replay" : strategy,
                    describe(sent, observation),
                    observation.ending(),
                    run.lastStep().screenId(),
                    run.foundSomethingNew() ? " new" : "");
        }
        List<Sighting> sightings = shared.oracles().inspect(run.lastStep());
        shared.limitations().add(observation, !sightings.isEmpty());
        int found = 0;
        for (Sighting sighting : sightings) {
            found += shared.findings().report(sighting, run.route(), device::log) ? 1 : 0;
        }
        shared.earnings().count(strategy, metric, observation.performed(), run.foundSomethingNew(), found);
    }

    /** An event that was not performed is given without its arguments: it may have been refused for holding a secret. */
    static String describe(List<Event> sent, Observation observation) {
        if (sent.size() != 1) {
            return Texts.count(sent.size(), "event");
        }
        Event event = sent.get(0);
        return SequenceWriter.event(
                observation.performed() == 1
                        ? event
                        : Event.of(event.kind(), event.target().orElse(null), Map.of()));
    }
}
