package dev.fumble.internal;

import dev.fumble.embedded.internal.EmbeddedDevices;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;

/** What is used when the user does not say. */
final class Defaults {
    static final Duration TIME = Duration.ofMinutes(10);

    /** With the first try, as many replays as it takes to confirm a finding. */
    static final int RETRIES = 2;

    /** The memory of this many workers is left for this JVM and for the new process that confirms a finding. */
    private static final int SPARE_WORKERS = 2;

    private Defaults() {}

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
