package dev.fumble.os.internal.storage;

import java.nio.charset.StandardCharsets;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** What every phone's kernel shows, and apps read without a doubt: their process's name, memory, cores and mounts. */
final class SystemFiles {
    static final String OWN_PROCESS = "/proc/self";

    private static final String CPU = "/sys/devices/system/cpu";

    /** As many as {@code availableProcessors} gives. */
    private static final int CORES = 4;

    /** The first and the third are what the activity manager tells. */
    private static final String MEMORY = """
            MemTotal:        4194304 kB
            MemFree:         1048576 kB
            MemAvailable:    2097152 kB
            Buffers:               0 kB
            Cached:          1048576 kB
            """;

    private static final String MOUNTS = """
            /dev/root / ext4 ro,relatime 0 0
            proc /proc proc rw,relatime 0 0
            sysfs /sys sysfs rw,relatime 0 0
            /dev/block/dm-0 /data ext4 rw,nosuid,nodev,noatime 0 0
            /data/media /storage/emulated sdcardfs rw,nosuid,nodev,noexec,noatime 0 0
            """;

    private SystemFiles() {}

    static void addTo(DiskImage image, String processName) {
        String cores = IntStream.range(0, CORES)
                .mapToObj(core -> "processor\t: " + core + "\nFeatures\t: fp asimd\nCPU architecture: 8\n\n")
                .collect(Collectors.joining());
        Map<String, String> files = new TreeMap<>(Map.of(
                "/proc/cpuinfo", cores + "Hardware\t: Fumble\n",
                "/proc/meminfo", MEMORY,
                "/proc/mounts", MOUNTS));
        files.put(OWN_PROCESS + "/mounts", MOUNTS);
        files.put(OWN_PROCESS + "/cmdline", processName + "\0");
        files.put(CPU + "/possible", "0-" + (CORES - 1) + "\n");
        files.put(CPU + "/present", "0-" + (CORES - 1) + "\n");
        files.forEach((path, text) -> image.addFile(path, text.getBytes(StandardCharsets.UTF_8)));
        IntStream.range(0, CORES).forEach(core -> image.addFolder(CPU + "/cpu" + core));
    }
}
