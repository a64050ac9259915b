package dev.fumble.internal;

import dev.fumble.core.internal.budget.Budget;
import dev.fumble.embedded.internal.EmbeddedDevices;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What is used when the user does not say. */
final class Defaults {
    static final Duration TIME = Duration.ofMinutes(10);

    /** With the first try, as many replays as it takes to confirm a finding. */
    static final int RETRIES = 2;

    /** The memory of this many workers is left for this JVM and for the new process that confirms a finding. */
    private static final int SPARE_WORKERS = 2;

    /** Seeds that Fumble picks stay short enough to type, and exact in every JSON reader. */
    private static final long SEED_BOUND = 1_000_000_000;

    /** About what a worker with both compilers takes to make up for its slow start. */
    private static final Duration PROBATION = Duration.ofMinutes(10);

    /** Leaves such a worker time to do so, and to gain. */
    private static final Duration LONG_CAMPAIGN = Duration.ofMinutes(30);

    private Defaults() {}

    static long seed(Options options) {
        long common = options.seed != null
                ? options.seed
                : ThreadLocalRandom.current().nextLong(SEED_BOUND);
        return options.shard == null ? common : options.shard.seed(common);
    }

    /** With only a number of events given, a default time would make the result depend on the machine. */
    private static @Nullable Duration time(Options options) {
        return options.time == null && options.maxEvents == null && options.deadline == null ? TIME : options.time;
    }

    /** How long an embedded worker must have lasted for the next to get the optimising compiler, if any does. */
    static Optional<Duration> tieredAfter(Options options) {
        boolean endsSoon = Stream.of(time(options), options.deadline)
                .anyMatch(limit -> limit != null && limit.compareTo(LONG_CAMPAIGN) < 0);
        return endsSoon ? Optional.empty() : Optional.of(PROBATION);
    }

    static Budget budget(Options options) {
        Budget budget = new Budget(
                time(options), Objects.requireNonNullElse(options.maxEvents, Long.MAX_VALUE), System::nanoTime);
        if (options.deadline != null) {
            budget.expectDeadline();
        }
        return budget;
    }

    static Path cacheDir(Map<String, String> environment, Path home) {
        String own = environment.getOrDefault("FUMBLE_CACHE_DIR", "");
        if (!own.isEmpty()) {
            return Path.of(own);
        }
        // The XDG specification says to ignore a relative path, and an unset variable is one too.
        Path shared = Path.of(environment.getOrDefault("XDG_CACHE_HOME", ""));
        return (shared.isAbsolute() ? shared : home.resolve(".cache")).resolve("fumble");
    }

    static int workers() {
        long memory =
                ManagementFactory.getOperatingSystemMXBean() instanceof com.sun.management.OperatingSystemMXBean system
                        ? system.getTotalMemorySize()
                        : Long.MAX_VALUE;
        return workers(Runtime.getRuntime().availableProcessors(), memory);
    }

    static int workers(int cores, long memoryBytes) {
        return (int) Math.max(1, Math.min(cores, memoryBytes / EmbeddedDevices.WORKER_MEMORY_BYTES - SPARE_WORKERS));
    }
}
