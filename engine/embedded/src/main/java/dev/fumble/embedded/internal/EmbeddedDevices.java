package dev.fumble.embedded.internal;

import dev.fumble.apk.internal.CacheEntry;
import dev.fumble.apk.internal.PreparedApp;
import dev.fumble.core.FumbleException;
import dev.fumble.core.InputException;
import dev.fumble.core.app.AppModel;
import dev.fumble.core.device.Device;
import dev.fumble.core.device.DeviceFactory;
import dev.fumble.core.internal.device.ForwardingDevice;
import dev.fumble.embedded.internal.runtime.AndroidRuntime;
import dev.fumble.embedded.internal.runtime.WorkerJars;
import dev.fumble.embedded.internal.worker.Bubblewrap;
import dev.fumble.embedded.internal.worker.Promotion;
import dev.fumble.embedded.internal.worker.WorkerLauncher;
import dev.fumble.embedded.internal.worker.WorkerLimits;
import dev.fumble.embedded.internal.worker.WorkerProgram;
import dev.fumble.jvm.internal.JvmFlags;
import dev.fumble.jvm.internal.rewrite.AppRewriter;
import dev.fumble.protocol.internal.DeviceWithSockets;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;

/** Opens embedded devices that have one app installed. It holds nothing that needs closing; each device does. */
public final class EmbeddedDevices implements DeviceFactory {
    /** The most that one worker keeps resident, for deciding how many fit on a machine. */
    public static final long WORKER_MEMORY_BYTES = 1_500_000_000L;

    private static final String CLASSES_JAR = "classes.jar";

    /**
     * Thousands of the framework's methods run only a few times for each screen, so the usual thresholds leave them to
     * the interpreter for thousands of events. Less inlining pays for part of the extra compiling. Measured on fixed
     * sequences, a size of 18 gives slower code than 25, and 35, the default, none faster.
     */
    private static final List<String> QUICK_COMPILER_TUNING =
            List.of("-XX:CompileThresholdScaling=0.25", "-XX:C1MaxInlineSize=25");

    private final AppModel app;
    private final ApiLevel level;
    private final AndroidRuntime runtime;
    private final WorkerLauncher launcher;

    private EmbeddedDevices(AppModel app, ApiLevel level, AndroidRuntime runtime, WorkerLauncher launcher) {
        this.app = app;
        this.level = level;
        this.runtime = runtime;
        this.launcher = launcher;
    }

    /** Downloads and prepares whatever the cache lacks. */
    public static EmbeddedDevices create(PreparedApp app, EmbeddedOptions options) {
        ApiLevel level = ApiLevel.choose(app.model(), options.apiLevel(), ApiLevel.all());
        Path cacheDir = usableCacheDir(options.cacheDir());
        WorkerJars jars = WorkerJars.unpack(cacheDir);
        try (BackgroundTask<AndroidRuntime> runtime =
                BackgroundTask.start("fumble-runtime", () -> runtime(cacheDir, jars, level, options))) {
            Path classes = rewrittenClasses(app, jars, options.progress());
            Optional<Bubblewrap> bubblewrap = bubblewrap(options);
            AndroidRuntime ready = runtime.get();
            Path apk = app.apk().toAbsolutePath();
            Function<Boolean, WorkerProgram> program =
                    tiered -> program(apk, classes, jars, ready, level, tiered, options);
            WorkerLimits limits = WorkerLimits.of(options.patience());
            return new EmbeddedDevices(
                    app.model(),
                    level,
                    ready,
                    new WorkerLauncher(
                            program.apply(options.tieredCompilation()),
                            options.tieredAfter().map(after -> new Promotion(after, program.apply(true))),
                            cacheDir.resolve("workers"),
                            bubblewrap,
                            limits));
        }
    }

    /** The part of {@link #create} that needs only the manifest, so that it can run while the app is translated. */
    public static void prefetch(AppModel app, EmbeddedOptions options) {
        ApiLevel level = ApiLevel.choose(app, options.apiLevel(), ApiLevel.all());
        Path cacheDir = usableCacheDir(options.cacheDir());
        runtime(cacheDir, WorkerJars.unpack(cacheDir), level, options);
    }

    /** Fills the cache for any app: with the level that the options name, or else with all. */
    public static void prefetch(EmbeddedOptions options) {
        Path cacheDir = usableCacheDir(options.cacheDir());
        WorkerJars jars = WorkerJars.unpack(cacheDir);
        options.apiLevel()
                .map(List::of)
                .orElseGet(ApiLevel::all)
                .forEach(level -> runtime(cacheDir, jars, level, options));
    }

    @Override
    public String name() {
        return "embedded";
    }

    @Override
    public Device open() {
        // A campaign may outlast the time for which the cache keeps what nobody uses.
        return ForwardingDevice.beforeEachReset(launcher.openDevice(), runtime::markUsed);
    }

    /** A device whose local sockets can be reached, such as that of an APK from {@code fuzz instrument}. */
    public DeviceWithSockets openWithSockets() {
        return launcher.openDevice();
    }

    /** Keeps the output of workers out of the debug log, for an app that is given secrets. */
    public void withholdOutput() {
        launcher.withholdOutput();
    }

    public int apiLevel() {
        return level.number();
    }

    /** One line for the user, if the app targets a newer level than it runs on. */
    public Optional<String> note() {
        return level.noteFor(app);
    }

    public boolean usesBubblewrap() {
        return launcher.usesBubblewrap();
    }

    /** How many worker processes have been started, replacements included. */
    public int workersStarted() {
        return launcher.workersStarted();
    }

    /** The most memory that any one worker has had resident, or 0 where the system does not tell. */
    public long peakResidentBytes() {
        return launcher.peakResidentBytes();
    }

    private static Optional<Bubblewrap> bubblewrap(EmbeddedOptions options) {
        Optional<Bubblewrap> found = options.bubblewrap() ? Bubblewrap.find() : Optional.empty();
        return options.network().isOpen() ? found.map(Bubblewrap::sharingNetwork) : found;
    }

    private static AndroidRuntime runtime(Path cacheDir, WorkerJars jars, ApiLevel level, EmbeddedOptions options) {
        return AndroidRuntime.ensure(
                cacheDir, jars, level.release(), lowerCase(options.framework()), options.offline(), options.progress());
    }

    private static Path rewrittenClasses(PreparedApp app, WorkerJars jars, Progress progress) {
        Path entry = app.directory().toAbsolutePath().resolve("embedded-" + jars.agentKey());
        CacheEntry.ensure(entry, folder -> {
            progress.update("Preparing the app for the embedded device", 0, Progress.UNKNOWN);
            AppRewriter.rewrite(app.classesJar(), folder.resolve(CLASSES_JAR));
        });
        return entry.resolve(CLASSES_JAR);
    }

    private static WorkerProgram program(
            Path apk,
            Path classes,
            WorkerJars jars,
            AndroidRuntime runtime,
            ApiLevel level,
            boolean tiered,
            EmbeddedOptions options) {
        List<String> flags = new ArrayList<>(JvmFlags.forWorker(jars.agent()));
        flags.add("-Dfumble.apk=" + apk);
        flags.add("-Dfumble.classes=" + classes);
        flags.add("-Dfumble.framework=" + runtime.framework());
        flags.add("-Dfumble.androidJar=" + runtime.androidJar());
        flags.add("-Dfumble.api=" + level.number());
        flags.add("-Dfumble.reset=" + lowerCase(options.reset()));
        if (tiered) {
            flags.add("-XX:TieredStopAtLevel=4");
        } else {
            flags.addAll(QUICK_COMPILER_TUNING);
        }
        flags.addAll(options.network().jvmFlags());
        flags.addAll(options.extraJvmFlags());
        List<Path> readable = new ArrayList<>(runtime.folders());
        readable.addAll(List.of(apk, classes));
        readable.addAll(options.extraClassPath());
        List<Path> classPath = new ArrayList<>(runtime.classPath());
        classPath.addAll(options.extraClassPath());
        return new WorkerProgram(flags, classPath, options.workerMain(), readable);
    }

    /** The JVM has no way to quote these two characters in a class path or in the path of an agent. */
    static Path usableCacheDir(Path cacheDir) {
        try {
            Path real = Files.createDirectories(cacheDir).toRealPath();
            if (real.toString().contains(File.pathSeparator) || real.toString().contains("=")) {
                throw new InputException(
                        "The cache folder %s has '%s' or '=' in its path. Set FUMBLE_CACHE_DIR to another."
                                .formatted(real, File.pathSeparator));
            }
            return real;
        } catch (IOException e) {
            throw new FumbleException(
                    "Cannot use the cache folder %s: %s. Set FUMBLE_CACHE_DIR to another.".formatted(cacheDir, e), e);
        }
    }

    private static String lowerCase(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT);
    }
}
