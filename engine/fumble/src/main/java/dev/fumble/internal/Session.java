package dev.fumble.internal;

import dev.fumble.core.FumbleException;
import dev.fumble.core.app.AppModel;
import dev.fumble.core.event.Sequence;
import dev.fumble.core.extension.Metric;
import dev.fumble.core.extension.Oracle;
import dev.fumble.core.extension.Strategy;
import dev.fumble.core.internal.budget.Budget;
import dev.fumble.core.internal.campaign.Search;
import dev.fumble.core.internal.campaign.Setup;
import dev.fumble.core.internal.campaign.Snapshot;
import dev.fumble.core.internal.ci.Judgement;
import dev.fumble.core.internal.ci.Policy;
import dev.fumble.core.internal.ci.StartingCorpus;
import dev.fumble.core.internal.search.Earnings;
import dev.fumble.core.internal.store.CorpusFolder;
import dev.fumble.core.internal.store.OutputFolder;
import dev.fumble.core.internal.store.Summary;
import dev.fumble.core.internal.text.Texts;
import dev.fumble.core.report.Progress;
import dev.fumble.core.report.StopReason;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.jspecify.annotations.Nullable;

/** One campaign on a thread of its own, from the checks of its input to its summary. */
public final class Session {
    /** Seeds that Fumble picks stay short enough to type, and exact in every JSON reader. */
    private static final long SEED_BOUND = 1_000_000_000;

    private final Options options;
    private final Plugins plugins;
    private final List<Metric> metrics;
    private final List<Strategy> strategies;
    private final List<Oracle> oracles;
    private final Target target;
    private final OutputFolder out;
    private final Budget budget;
    private final long seed;
    private final Policy policy;
    private final List<Sequence> startingCorpus;
    private final FutureTask<Summary> task = new FutureTask<>(this::run);
    private final Thread thread = new Thread(task, "fumble-campaign");
    private volatile @Nullable Search search;
    private volatile @Nullable Judgement judgement;
    private boolean preparing = true;

    private Session(Options options, Plugins plugins) {
        this.options = options;
        this.plugins = plugins;
        metrics = options.metrics.resolve("metric", plugins.metrics());
        strategies = withExplorer(options.strategies, plugins.strategies());
        oracles = options.oracles.resolve("oracle", plugins.oracles());
        target = new Target(options);
        seed = options.seed != null ? options.seed : ThreadLocalRandom.current().nextLong(SEED_BOUND);
        // With only a number of events given, a default time would make the result depend on the machine.
        Duration time = options.time == null && options.maxEvents == null ? Defaults.TIME : options.time;
        budget = new Budget(time, Objects.requireNonNullElse(options.maxEvents, Long.MAX_VALUE), System::nanoTime);
        policy = new Policy(options.baseline, options.ignored, options.failOn, options.gates.resolvedIn(target.app()));
        startingCorpus = options.startFrom == null ? List.of() : StartingCorpus.read(options.startFrom, target.app());
        out = OutputFolder.open(options.out, target.app());
    }

    private static List<Strategy> withExplorer(Choice<Strategy> choice, List<Strategy> available) {
        List<Strategy> chosen = choice.resolve("strategy", available);
        if (chosen.stream().noneMatch(strategy -> strategy.getClass().getName().startsWith("dev.fumble.strategies."))) {
            return chosen;
        }
        List<String> names =
                Stream.concat(choice.names().stream(), Stream.of("explore")).toList();
        return new Choice<>(names, choice.given()).resolve("strategy", available);
    }

    /** Checks all input on the calling thread, and leaves what is slow to another. */
    public static Session start(Options options) {
        Plugins plugins = Plugins.open(options.plugins);
        try {
            Session session = new Session(options, plugins);
            session.thread.start();
            return session;
        } catch (RuntimeException e) {
            plugins.close();
            throw e;
        }
    }

    private Summary run() {
        try (plugins;
                out) {
            AppModel app = target.app();
            int workers = Objects.requireNonNullElseGet(
                    options.workers, () -> options.beforeRun == null ? Defaults.workers() : 1);
            options.listener.notice("Fuzzing %s with seed %d and %s."
                    .formatted(app.packageName(), seed, Texts.count(workers, "worker")));
            out.earlier()
                    .ifPresent(
                            earlier -> options.listener.notice(
                                    "Resuming the campaign in " + out.path()
                                            + (earlier.sha256().equals(app.sha256())
                                                    ? "."
                                                    : " with a new build: its corpus is carried over, and its findings are checked again.")));
            Target.Ready ready = prepare();
            if (ready == null) {
                Progress none = Snapshot.empty(Progress.Phase.FINISHED, budget);
                judgement = policy.judge(none, List.of());
                return new Summary(
                        app,
                        "embedded",
                        seed,
                        out.earlier().isPresent(),
                        StopReason.CANCELLED,
                        0,
                        none,
                        List.of(),
                        Earnings.Statement.EMPTY,
                        List.of());
            }
            startingCorpus.forEach(new CorpusFolder(out.path())::add);
            try (Reporting reporting = new Reporting(options, ready, ready.devices(), this::progress)) {
                Setup setup = new Setup(
                        ready.app(),
                        ready.coverage(),
                        ready.probeLayout(),
                        reporting.devices(),
                        metrics,
                        strategies,
                        oracles,
                        options.dictionary,
                        seed,
                        workers);
                Search started = new Search(setup, out, budget);
                search = started;
                options.listener.working("Starting the app", 0, -1);
                Summary summary = reporting.around(started, budget);
                judge(summary, started);
                Regression.prepareFor(summary.progress().findings(), ready, options.login != null, budget::isAborted);
                reporting.write();
                return summary;
            }
        }
    }

    private void judge(Summary summary, Search ended) {
        Judgement result = policy.judge(summary.progress(), ended.activities());
        result.mark(out.path().resolve("report.json"));
        judgement = result;
    }

    /** Known once {@link #await} has returned. */
    public Judgement judgement() {
        return Objects.requireNonNull(judgement);
    }

    /** The prepared app, or null if the campaign was cancelled first. */
    private Target.@Nullable Ready prepare() {
        Target.Ready ready = null;
        try {
            ready = budget.isAborted() ? null : target.prepare();
        } catch (RuntimeException e) {
            if (!budget.isAborted()) {
                throw e;
            }
        }
        synchronized (this) {
            preparing = false;
            // An interrupt that was meant for a download must not break the writing of the report.
            return Thread.interrupted() || budget.isAborted() ? null : ready;
        }
    }

    public Progress progress() {
        Search running = search;
        if (running != null) {
            Progress now = running.progress();
            // The campaign is not finished before its reports are written.
            return now.phase() != Progress.Phase.FINISHED || task.isDone()
                    ? now
                    : new Snapshot(
                            Progress.Phase.CONFIRMING,
                            now.elapsed(),
                            now.timeLeft(),
                            now.events(),
                            now.screens(),
                            now.coverage(),
                            now.findings());
        }
        return Snapshot.empty(task.isDone() ? Progress.Phase.FINISHED : Progress.Phase.PREPARING, budget);
    }

    public synchronized void cancel() {
        budget.stop(StopReason.CANCELLED);
        if (preparing) {
            thread.interrupt();
        }
    }

    public boolean awaitEnd(Duration patience) throws InterruptedException {
        TimeUnit.NANOSECONDS.timedJoin(thread, TimeUnit.NANOSECONDS.convert(patience));
        return !thread.isAlive();
    }

    /** An interrupt cancels the campaign. The wait goes on until the report is written, and the flag is set again. */
    public void join() {
        boolean interrupted = false;
        while (thread.isAlive()) {
            try {
                thread.join();
            } catch (InterruptedException e) {
                interrupted = true;
                cancel();
            }
        }
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
    }

    public Summary await() {
        join();
        try {
            return task.get();
        } catch (ExecutionException | InterruptedException e) {
            throw e.getCause() instanceof FumbleException ours
                    ? ours
                    : new FumbleException("Fumble failed: " + ExceptionUtils.getRootCauseMessage(e), e);
        }
    }
}
