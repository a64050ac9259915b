package dev.fumble.core.internal.search;

import dev.fumble.core.app.AppModel;
import dev.fumble.core.device.Observation;
import dev.fumble.core.event.Event;
import dev.fumble.core.event.Sequence;
import dev.fumble.core.extension.Metric;
import dev.fumble.core.extension.Strategy;
import dev.fumble.core.internal.budget.Pace;
import dev.fumble.core.internal.campaign.BuiltInMetric;
import dev.fumble.core.internal.coverage.CoverageMap;
import dev.fumble.core.internal.observe.Extensions;
import dev.fumble.core.internal.observe.MethodNames;
import dev.fumble.core.internal.observe.StepMaker;
import dev.fumble.core.internal.store.CorpusFolder;
import dev.fumble.core.report.Coverage;
import dev.fumble.core.trace.Step;
import java.util.BitSet;
import java.util.Collection;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.random.RandomGenerator;

/** What the workers of a campaign have learned together. Its lock is the one under which extensions are called. */
public final class Knowledge {
    /** The rate of discoveries has a memory of about 500 steps. */
    private static final double FADE = 0.998;

    /** Above one discovery in this many steps, the search has better things to do than to wait for triage. */
    private static final double STEPS_PER_DISCOVERY = 150;

    /** After this many steps without a discovery, a search has little to lose by an interruption. */
    private static final int DRY_STEPS = 2000;

    private final AppModel app;
    private final List<Metric> metrics;

    /** Its place among them, or -1. A run fires thousands of probes, which need no names to be looked up. */
    private final int instructionMetric;

    private final StepMaker steps;
    private final Corpus corpus;
    private final Inheritance inheritance;
    private final Bandit bandit;
    private final Tally tally;
    private final Hazards hazards = new Hazards();
    private final Set<Sequence> spared;
    private final boolean mayPrune;
    private int runs;
    private double recentSteps;
    private double recentDiscoveries;
    private long stepsSinceDiscovery;

    /** {@code mayPrune} allows deleting the files of earlier campaigns that turn out to add nothing. */
    public Knowledge(
            AppModel app,
            CoverageMap coverage,
            List<Metric> metrics,
            List<Strategy> strategies,
            CorpusFolder folder,
            boolean mayPrune) {
        this.app = app;
        this.metrics = List.copyOf(metrics);
        this.mayPrune = mayPrune;
        instructionMetric = metrics.indexOf(BuiltInMetric.INSTRUCTION);
        steps = new StepMaker(app, new MethodNames(coverage));
        corpus = new Corpus(folder, metrics.size());
        inheritance = new Inheritance(folder.load());
        spared = new HashSet<>(inheritance.files());
        bandit = new Bandit(strategies);
        tally = new Tally(app, coverage);
    }

    synchronized long beginRun() {
        return runs++;
    }

    /** Measures an observation under every metric, and tells the corpus and the strategies. */
    synchronized void absorb(LiveRun run, List<Event> sent, Observation observation) {
        int shapes = steps.identity().shapeCount();
        Step step = steps.make(run.lastStepOrNull(), sent, observation);
        run.append(step);
        int[] probes = observation.newProbes();
        tally.add(probes, observation.activities(), run.intentTargets());
        // A known screen has another shape in another size.
        boolean news =
                steps.identity().shapeCount() > shapes && step.changedSettings().isEmpty();
        Corpus.Arrival arrival = run.arrival();
        for (int i = 0; i < metrics.size(); i++) {
            Metric metric = metrics.get(i);
            int before = corpus.covered(i);
            Optional<Corpus.Entry> entry = i == instructionMetric
                    ? corpus.offer(i, probes, arrival)
                    : corpus.offer(i, Extensions.call(metric, step, Knowledge::itemsOf), arrival);
            if (entry.isPresent()) {
                run.keep(entry.get());
            }
            news |= corpus.covered(i) > before && !BuiltInMetric.isMinor(metric, metrics);
        }
        run.setFoundSomethingNew(news);
        recentSteps = FADE * recentSteps + 1;
        recentDiscoveries = FADE * recentDiscoveries + (news ? 1 : 0);
        stepsSinceDiscovery = news ? 0 : stepsSinceDiscovery + 1;
        hazards.learn(step);
        bandit.teach(run);
    }

    /** The corpus needs no set, and making one for each step would cost as much as looking its items up. */
    private static Collection<String> itemsOf(Metric metric, Step step) {
        return metric instanceof BuiltInMetric own ? own.items().apply(step) : metric.covered(step);
    }

    public synchronized Pace pace() {
        if (stepsSinceDiscovery >= DRY_STEPS) {
            return Pace.DRY;
        }
        return recentDiscoveries * STEPS_PER_DISCOVERY > recentSteps ? Pace.FRUITFUL : Pace.SLOW;
    }

    synchronized Optional<Bandit.Proposal> propose(LiveRun run) {
        return bandit.propose(run);
    }

    synchronized void reward(Bandit.Arm arm, boolean foundSomethingNew) {
        arm.reward(foundSomethingNew);
    }

    synchronized boolean allows(LiveRun run, Event event) {
        return hazards.allows(run.lastStep(), event, run.random());
    }

    synchronized void saveCorpus() {
        corpus.flush(spared);
    }

    /** A sequence of an earlier campaign that has yet to be replayed. */
    public synchronized Optional<Sequence> nextInherited() {
        return inheritance.next();
    }

    /** Old files are judged only when all have been replayed, so a short campaign loses none of a long one's. */
    public synchronized void finishInherited() {
        if (inheritance.finishOne() && mayPrune) {
            spared.clear();
            corpus.adopt(inheritance.files());
        }
    }

    public synchronized Optional<Corpus.Entry> draw(int metric, RandomGenerator random) {
        return corpus.draw(metric, random);
    }

    public synchronized double worth(int metric, Corpus.Entry entry) {
        return corpus.worth(metric, entry);
    }

    public synchronized void noteBreeding(Corpus.Entry entry) {
        corpus.noteBreeding(entry);
    }

    /** Counts what an earlier campaign covered on the same build. */
    public synchronized void restore(BitSet probes, List<String> activities) {
        tally.add(probes.stream().toArray(), activities, Set.of());
    }

    public synchronized Map<String, Coverage> coverage() {
        Map<String, Coverage> coverage = tally.coverage();
        for (int i = 0; i < metrics.size(); i++) {
            Metric metric = metrics.get(i);
            coverage.putIfAbsent(
                    metric.name(), new Coverage(corpus.covered(i), Extensions.call(metric, () -> metric.total(app))));
        }
        return Collections.unmodifiableMap(coverage);
    }

    public synchronized BitSet probes() {
        return tally.probes();
    }

    public synchronized List<String> activities() {
        return tally.activities();
    }

    public synchronized List<String> activitiesByIntent() {
        return tally.onlyByIntent();
    }

    public synchronized int screens() {
        return steps.identity().screenCount();
    }

    public synchronized int runs() {
        return runs;
    }
}
