package dev.fumble.embedded.internal;

import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** How embedded devices are set up. Only the cache folder has no default. */
public final class EmbeddedOptions {
    /** How the framework's methods are called. */
    public enum Framework {
        /** Directly, wherever no shadow replaces them. */
        LINKED,
        /** Through Robolectric's dispatch. Slower; the benchmark's baseline. */
        STOCK
    }

    /** How a reset forgets the app's static state. */
    public enum Reset {
        /** Runs its static initialisers again, which keeps compiled code. */
        STATICS,
        /** Loads its classes again. */
        LOADER
    }

    private static final String FLAGS_VARIABLE = "FUMBLE_WORKER_FLAGS";
    private static final String BUBBLEWRAP_VARIABLE = "FUMBLE_BUBBLEWRAP";

    /**
     * The worker reports an app's own hangs sooner, so this only catches a worker that cannot answer at all. The slowest
     * requests take ten seconds on an idle machine, and a busy one must not lose healthy workers.
     */
    private static final Duration DEFAULT_PATIENCE = Duration.ofMinutes(2);

    private final Path cacheDir;
    private final @Nullable ApiLevel apiLevel;
    private final boolean bubblewrap;
    private final boolean offline;
    private final Network network;
    private final Progress progress;
    private final Framework framework;
    private final Reset reset;
    private final boolean tieredCompilation;
    private final @Nullable Duration tieredAfter;
    private final Duration patience;
    private final List<String> extraJvmFlags;
    private final String workerMain;
    private final List<Path> extraClassPath;

    private EmbeddedOptions(Builder builder, Path cacheDir) {
        this.cacheDir = cacheDir.toAbsolutePath().normalize();
        apiLevel = builder.apiLevel;
        bubblewrap = builder.bubblewrap;
        offline = builder.offline;
        network = builder.network;
        progress = builder.progress;
        framework = builder.framework;
        reset = builder.reset;
        tieredCompilation = builder.tieredCompilation;
        tieredAfter = builder.tieredAfter;
        patience = builder.patience;
        workerMain = builder.workerMain;
        extraClassPath = builder.extraClassPath;
        extraJvmFlags = Arrays.stream(
                        System.getenv().getOrDefault(FLAGS_VARIABLE, "").split("\\s+"))
                .filter(flag -> !flag.isEmpty())
                .toList();
    }

    public static Builder builder() {
        return new Builder();
    }

    Path cacheDir() {
        return cacheDir;
    }

    Optional<ApiLevel> apiLevel() {
        return Optional.ofNullable(apiLevel);
    }

    boolean bubblewrap() {
        return bubblewrap;
    }

    boolean offline() {
        return offline;
    }

    Network network() {
        return network;
    }

    Progress progress() {
        return progress;
    }

    Framework framework() {
        return framework;
    }

    boolean tieredCompilation() {
        return tieredCompilation;
    }

    Optional<Duration> tieredAfter() {
        return Optional.ofNullable(tieredAfter);
    }

    Reset reset() {
        return reset;
    }

    Duration patience() {
        return patience;
    }

    List<String> extraJvmFlags() {
        return extraJvmFlags;
    }

    String workerMain() {
        return workerMain;
    }

    List<Path> extraClassPath() {
        return extraClassPath;
    }

    /** Collects options. */
    public static final class Builder {
        private @Nullable Path cacheDir;
        private @Nullable ApiLevel apiLevel;
        private boolean bubblewrap = !"off".equalsIgnoreCase(System.getenv(BUBBLEWRAP_VARIABLE));
        private boolean offline;
        private Network network = Network.CLOSED;
        private Progress progress = (task, done, total) -> {};
        private Framework framework = Framework.LINKED;
        private Reset reset = Reset.STATICS;
        private boolean tieredCompilation;
        private @Nullable Duration tieredAfter;
        private Duration patience = DEFAULT_PATIENCE;
        private String workerMain = "dev.fumble.os.internal.WorkerMain";
        private List<Path> extraClassPath = List.of();

        private Builder() {}

        public Builder cacheDir(Path value) {
            cacheDir = value;
            return this;
        }

        /**
         * Overrides the level that the app's manifest suggests.
         *
         * @throws dev.fumble.core.InputException if the device has no such level
         */
        public Builder apiLevel(int value) {
            apiLevel = ApiLevel.of(value);
            return this;
        }

        /** Whether workers run under bubblewrap where it is installed and works. They do unless FUMBLE_BUBBLEWRAP is "off". */
        public Builder bubblewrap(boolean value) {
            bubblewrap = value;
            return this;
        }

        /** Whether what the cache and Maven's local repository lack is an error, and no download. */
        public Builder offline(boolean value) {
            offline = value;
            return this;
        }

        public Builder network(Network value) {
            network = value;
            return this;
        }

        public Builder progress(Progress value) {
            progress = value;
            return this;
        }

        public Builder framework(Framework value) {
            framework = value;
            return this;
        }

        public Builder reset(Reset value) {
            reset = value;
            return this;
        }

        /** Gives workers both of the JVM's compilers, as it has by default. For benchmarks. */
        public Builder tieredCompilation(boolean value) {
            tieredCompilation = value;
            return this;
        }

        /** Has a worker that was busy for this long followed by one with both compilers. */
        public Builder tieredAfter(Duration value) {
            tieredAfter = value;
            return this;
        }

        /** How long a worker may take over a request, on the wall clock, before it is replaced. */
        public Builder patience(Duration value) {
            patience = value;
            return this;
        }

        /** Serves another device from the same system, as the tests of the adb device do to stand in for a phone. */
        public Builder workerMain(String className, List<Path> classPath) {
            workerMain = className;
            extraClassPath = List.copyOf(classPath);
            return this;
        }

        public EmbeddedOptions build() {
            if (cacheDir == null) {
                throw new IllegalStateException("The cache folder is not set");
            }
            return new EmbeddedOptions(this, cacheDir);
        }
    }
}
