package dev.fumble;

import dev.fumble.core.FumbleException;
import dev.fumble.core.InputException;
import dev.fumble.core.event.Sequence;
import dev.fumble.core.extension.Metric;
import dev.fumble.core.extension.Oracle;
import dev.fumble.core.extension.Strategy;
import dev.fumble.core.internal.ci.Baseline;
import dev.fumble.core.internal.ci.IgnoreList;
import dev.fumble.core.internal.format.SequenceFile;
import dev.fumble.core.internal.format.SequenceReader;
import dev.fumble.core.internal.text.Texts;
import dev.fumble.core.report.Replay;
import dev.fumble.core.report.SavedFinding;
import dev.fumble.internal.Choice;
import dev.fumble.internal.Doctor;
import dev.fumble.internal.Options;
import dev.fumble.internal.Regression;
import dev.fumble.internal.Session;
import dev.fumble.internal.SingleRun;
import dev.fumble.report.internal.suspects.Sources;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/**
 * Sets up a campaign on one APK, or a single run of it.
 *
 * <pre>{@code
 * Report report = Fumble.fuzz(Path.of("app.apk")).budget(Duration.ofMinutes(10)).run();
 * }</pre>
 *
 * <p>Bad input raises {@link InputException} before anything slow begins. Any other failure, an app that never starts
 * included, raises {@link FumbleException}. Fumble logs through SLF4J, never prints, and leaves no thread or process
 * behind. One instance is for one thread, but any number of campaigns can run at once.
 */
public final class Fumble {
    private static final List<String> DEVICES = List.of("embedded");

    /** Far beyond any machine, so more is a slip that would start processes until memory ran out. */
    private static final int MOST_WORKERS = 512;

    /** A bug that shows less often than this is not one that a replay can watch over. */
    private static final int MOST_RETRIES = 1000;

    private final Options options;

    private Fumble(List<Path> apks) {
        options = new Options(apks);
    }

    /** The app is an APK, a folder of split APKs, or an .apks, .xapk or .aab file. */
    public static Fumble fuzz(Path apk) {
        return fuzz(List.of(apk));
    }

    /** The app is made of these split APKs, in any order. */
    public static Fumble fuzz(List<Path> apks) {
        return new Fumble(apks);
    }

    /** The file from R8 or ProGuard that gives real names to traces and coverage. An app bundle brings its own. */
    public Fumble mapping(Path file) {
        options.mapping = Objects.requireNonNull(file);
        return this;
    }

    /** Adds a folder that holds the app's source at any depth. The reports then show the code of each suspect. */
    public Fumble sources(Path folder) {
        Sources.check(folder);
        options.sources = plus(options.sources, folder);
        return this;
    }

    /** How long to search. Preparation and the last confirmations come on top. Ten minutes, if no limit is set. */
    public Fumble budget(Duration time) {
        if (time.isNegative() || time.isZero()) {
            throw new InputException("The budget must be longer than zero, not " + time + ".");
        }
        options.time = time;
        return this;
    }

    /** Ends the search after this many events, replayed prefixes included. */
    public Fumble maxEvents(long events) {
        if (events < 1) {
            throw new InputException("The number of events must be 1 or more, not " + events + ".");
        }
        options.maxEvents = events;
        return this;
    }

    /** The folder for the report, the corpus and the findings. A campaign that is already there is resumed. */
    public Fumble out(Path folder) {
        options.out = Objects.requireNonNull(folder);
        return this;
    }

    /** With one worker and {@link #maxEvents}, the same seed gives the same corpus. Random by default. */
    public Fumble seed(long seed) {
        options.seed = seed;
        return this;
    }

    /** How many devices run at once. By default, as many as cores and memory allow. */
    public Fumble workers(int count) {
        if (count < 1 || count > MOST_WORKERS) {
            throw new InputException(
                    "The number of workers must be from 1 to %d, not %d.".formatted(MOST_WORKERS, count));
        }
        options.workers = count;
        return this;
    }

    /** Uses just these metrics. See {@link Metrics}. */
    public Fumble metrics(List<? extends Metric> metrics) {
        options.metrics = Choice.of(metrics);
        return this;
    }

    /** Uses just these metrics. */
    public Fumble metrics(Metric... metrics) {
        return metrics(List.of(metrics));
    }

    /** Uses just the metrics with these names, from Fumble, the class path and plugins. The default is {@code all}. */
    public Fumble metricsNamed(List<String> names) {
        options.metrics = Choice.named(names);
        return this;
    }

    /** Texts for the text strategy to type into fields, beside its own. */
    public Fumble dictionary(List<String> texts) {
        options.dictionary = List.copyOf(texts);
        return this;
    }

    /**
     * Uses just the strategies with these names. The default is {@code all}. Each of Fumble's own brings {@code explore}
     * along, which moves about the app for it.
     */
    public Fumble strategiesNamed(List<String> names) {
        options.strategies = Choice.named(names);
        return this;
    }

    /** Uses just the oracles with these names. The default is {@code all}. */
    public Fumble oraclesNamed(List<String> names) {
        options.oracles = Choice.named(names);
        return this;
    }

    /** Uses a metric beside those chosen so far. */
    public Fumble addMetric(Metric metric) {
        options.metrics = options.metrics.plus(metric);
        return this;
    }

    /** Uses a strategy beside those chosen so far. */
    public Fumble addStrategy(Strategy strategy) {
        options.strategies = options.strategies.plus(strategy);
        return this;
    }

    /** Uses an oracle beside those chosen so far. */
    public Fumble addOracle(Oracle oracle) {
        options.oracles = options.oracles.plus(oracle);
        return this;
    }

    /** Adds a jar whose extensions can be chosen by name, and are part of {@code all}. */
    public Fumble plugin(Path jar) {
        options.plugins = plus(options.plugins, jar);
        return this;
    }

    /** Adds a package or class pattern. If there are any, only classes that match count as the app's own. */
    public Fumble include(String pattern) {
        options.includes = plus(options.includes, pattern);
        return this;
    }

    /** Adds a package or class pattern that never counts as the app's own. */
    public Fumble exclude(String pattern) {
        options.excludes = plus(options.excludes, pattern);
        return this;
    }

    /** The kind of device. There is one: {@code embedded}. */
    public Fumble device(String name) {
        if (DEVICES.stream().noneMatch(name::equalsIgnoreCase)) {
            throw new InputException(Texts.unknown("device", name, DEVICES));
        }
        return this;
    }

    /** The API level of the embedded device. By default it follows from the manifest. */
    public Fumble apiLevel(int level) {
        options.apiLevel = level;
        return this;
    }

    /** Lets the app reach a host, given by its name or IPv4 address, on any port. By default none answers. */
    public Fumble allowHost(String host) {
        options.network = options.network.allowing(host);
        return this;
    }

    /** Sends the app's connections to a host, whatever their port, to a server on this machine's loopback. */
    public Fumble mapHost(String host, InetSocketAddress server) {
        options.network = options.network.mapping(host, server);
        return this;
    }

    /**
     * Runs a task before each clean start of the app, as for resetting a backend. If it throws, the campaign fails.
     * Workers would share that backend, so there is then only one unless {@link #workers} says otherwise.
     */
    public Fumble beforeRun(Runnable task) {
        options.beforeRun = Objects.requireNonNull(task);
        return this;
    }

    /**
     * A sequence that logs the app in. Every run then begins logged in. Each {@code ${NAME}} in it stands for an
     * environment variable, whose value is kept out of all that Fumble reports.
     */
    public Fumble login(Path file) {
        return login(file, System.getenv());
    }

    /** Like {@link #login(Path)}, with these variables in place of the environment. */
    public Fumble login(Path file, Map<String, String> variables) {
        options.login = Objects.requireNonNull(file);
        options.loginVariables = Map.copyOf(variables);
        return this;
    }

    /** Adds the id, text or description of a widget, or an activity, never to touch. {@code *} matches any text. */
    public Fumble avoid(String name) {
        options.avoided = plus(options.avoided, name);
        return this;
    }

    /**
     * Where the Android runtime and translated apps are kept. By default {@code $FUMBLE_CACHE_DIR}, or else
     * {@code $XDG_CACHE_HOME/fumble}, or else {@code ~/.cache/fumble}.
     */
    public Fumble cacheDir(Path folder) {
        options.cacheDir = Objects.requireNonNull(folder);
        return this;
    }

    /** Begins with the corpus of an earlier campaign: its output folder, or a folder of sequences. */
    public Fumble startFrom(Path folder) {
        options.startFrom = Objects.requireNonNull(folder);
        return this;
    }

    /** The findings saved under this folder are known, also after a rebuild, and are not {@link Report#newFindings}. */
    public Fumble baseline(Path folder) {
        options.baseline = Baseline.read(folder);
        return this;
    }

    /** Reads an ignore file, which names findings that do not count and gives a reason for each. */
    public Fumble ignore(Path file) {
        options.ignored = IgnoreList.read(file);
        return this;
    }

    /** With {@code FLAKY}, flaky findings are {@link Report#newFindings} too. The default is {@code CONFIRMED}. */
    public Fumble failOn(SavedFinding.Status status) {
        if (status == SavedFinding.Status.UNCONFIRMED) {
            throw new InputException("A finding that never replayed cannot fail a build. Use CONFIRMED or FLAKY.");
        }
        options.failOn = Objects.requireNonNull(status);
        return this;
    }

    /** Adds a gate: this activity, named with or without its package, must be reached through the app's screens. */
    public Fumble mustReach(String activity) {
        options.gates = options.gates.plusActivity(activity);
        return this;
    }

    /** Adds a gate: the least coverage under {@code activity}, {@code method} or {@code instruction}. */
    public Fumble minCoverage(String metric, double percent) {
        options.gates = options.gates.plusCoverage(metric, percent);
        return this;
    }

    /** How many more times {@link #regress} replays a finding that does not fail. The default is 2. */
    public Fumble retries(int count) {
        if (count < 0 || count > MOST_RETRIES) {
            throw new InputException(
                    "The number of retries must be from 0 to %d, not %d.".formatted(MOST_RETRIES, count));
        }
        options.retries = count;
        return this;
    }

    public Fumble onSetup(SetupListener listener) {
        options.listener = Objects.requireNonNull(listener);
        return this;
    }

    /** Runs the campaign to its end. An interrupt cancels it, and the report so far is returned. */
    public Report run() {
        return start().await();
    }

    /** Checks the input, and runs the campaign in the background. */
    public Campaign start() {
        return new Campaign(Session.start(options.copy()), options.out);
    }

    /** Replays a sequence file in a new process. If it names a finding, the verdict says whether that came back. */
    public Replay replay(Path file) {
        return SingleRun.run(options, SequenceReader.read(file), false).replay();
    }

    /** Replays a sequence in a new process. */
    public Replay replay(Sequence sequence) {
        return SingleRun.run(options, new SequenceFile(sequence, null, null), false)
                .replay();
    }

    /** Replays every finding that is saved under a folder, in the order of their paths. */
    public List<Recheck> regress(Path folder) {
        return Regression.run(options, folder);
    }

    /** Looks at the screen after a sequence. The empty sequence gives the app's first screen. */
    public Inspection inspect(Sequence sequence) {
        return new Inspection(SingleRun.run(options, new SequenceFile(sequence, null, null), true));
    }

    /** Says what will and will not work for this app here. It launches the app once, and writes no output folder. */
    public Diagnosis diagnose() {
        return Doctor.examine(options);
    }

    private static <T> List<T> plus(List<T> list, T element) {
        return Stream.concat(list.stream(), Stream.of(Objects.requireNonNull(element)))
                .toList();
    }
}
