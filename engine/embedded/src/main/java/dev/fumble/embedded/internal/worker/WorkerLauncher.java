package dev.fumble.embedded.internal.worker;

import dev.fumble.core.FumbleException;
import dev.fumble.protocol.internal.DeviceWithSockets;
import dev.fumble.protocol.internal.StuckRequests;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import org.apache.commons.lang3.SystemUtils;

/** Starts workers that all run one program. Safe for several threads. */
public final class WorkerLauncher {
    /**
     * The heap is larger than any phone gives an app. With the caps on class data and compiled code, it leaves a
     * quarter of a worker's 1.5 GB for native graphics and SQLite. Each worker has about one core, which suits the
     * serial collector, and that one needs the least memory of its own.
     */
    private static final List<String> MEMORY_FLAGS = List.of(
            "-XX:+UseSerialGC",
            "-Xms288m",
            "-Xmn144m",
            "-Xmx768m",
            // Below this, loading classes starts no full collection.
            "-XX:MetaspaceSize=160m",
            "-XX:MaxMetaspaceSize=320m",
            "-XX:ReservedCodeCacheSize=160m",
            "-XX:+ExitOnOutOfMemoryError");

    /**
     * The framework's time is spread over thousands of methods. The optimising compiler would compete with the workers
     * for their cores for minutes, and the code that profiles for it runs slowly until then. Only a {@link Promotion}
     * turns it on.
     */
    private static final String QUICK_COMPILER_ONLY = "-XX:TieredStopAtLevel=1";

    /** Tens of megabytes of compiled code run for every event, which is more than small pages keep within reach. */
    private static final String HUGE_PAGES = "-XX:+UseTransparentHugePages";

    /** Standard output carries the protocol, and nothing may be written outside the worker's folder. */
    private static final List<String> QUIET_FLAGS = List.of(
            "-XX:+DisplayVMOutputToStderr",
            "-Xlog:disable",
            "-Xlog:all=warning:stderr",
            "-XX:-UsePerfData",
            "-XX:-CreateCoredumpOnCrash");

    private static final Path SHELL = Path.of("/bin/sh");

    private final WorkerProgram usual;
    private final Optional<Promotion> promotion;
    private final Path folders;
    private final Optional<Bubblewrap> bubblewrap;
    private final WorkerLimits limits;
    private final AtomicLong peakResidentBytes = new AtomicLong();
    private final AtomicInteger started = new AtomicInteger();
    private volatile boolean withheld;

    /** Workers get their folders under {@code folders}, which is first cleared of stale ones. */
    public WorkerLauncher(WorkerProgram program, Path folders, Optional<Bubblewrap> bubblewrap, WorkerLimits limits) {
        this(program, Optional.empty(), folders, bubblewrap, limits);
    }

    public WorkerLauncher(
            WorkerProgram program,
            Optional<Promotion> promotion,
            Path folders,
            Optional<Bubblewrap> bubblewrap,
            WorkerLimits limits) {
        this.usual = program;
        this.promotion = promotion;
        this.folders = folders;
        this.bubblewrap = bubblewrap;
        this.limits = limits;
        WorkerFolder.sweep(folders);
    }

    /** A device whose first worker boots in the background. */
    public DeviceWithSockets openDevice() {
        return new WorkerDevice(this);
    }

    /** Keeps what later workers say out of the debug log, for an app that is given secrets. */
    public void withholdOutput() {
        withheld = true;
    }

    String loggable(String fromWorker) {
        return withheld ? "(withheld, because it may hold a secret)" : fromWorker;
    }

    public boolean usesBubblewrap() {
        return bubblewrap.isPresent();
    }

    /** The most memory that any one of these workers has had resident, or 0 where the system does not tell. */
    public long peakResidentBytes() {
        return peakResidentBytes.get();
    }

    public int workersStarted() {
        return started.get();
    }

    boolean hasEarnedPromotion(Worker worker) {
        return promotion.isPresent()
                && worker.busyTime().compareTo(promotion.get().after()) >= 0;
    }

    Worker start(boolean promoted) {
        started.incrementAndGet();
        try {
            return start(promoted ? promotion.orElseThrow().program() : usual, WorkerFolder.create(folders));
        } catch (IOException e) {
            throw new FumbleException("Cannot start a worker in %s: %s".formatted(folders, e), e);
        }
    }

    private Worker start(WorkerProgram program, WorkerFolder folder) throws IOException {
        try {
            ChildProcess process = ChildProcess.start(command(program, folder), folder.root(), !withheld);
            return new Worker(process, folder, limits, peak -> peakResidentBytes.accumulateAndGet(peak, Math::max));
        } catch (IOException e) {
            folder.close();
            throw e;
        }
    }

    private List<String> command(WorkerProgram program, WorkerFolder folder) {
        List<String> command = new ArrayList<>();
        if (Files.isExecutable(SHELL)) {
            // Ctrl-C reaches every process of the terminal. The host alone decides when its workers stop.
            command.addAll(List.of(SHELL.toString(), "-c", "trap '' INT; exec \"$@\"", "fumble-worker"));
        }
        bubblewrap.ifPresent(sandbox ->
                command.addAll(sandbox.prefix(program.readable(), List.of(folder.root(), folder.temporary()))));
        command.add(Programs.java().toString());
        command.addAll(MEMORY_FLAGS);
        if (SystemUtils.IS_OS_LINUX) {
            command.add(HUGE_PAGES);
        }
        command.add(QUICK_COMPILER_ONLY);
        command.addAll(QUIET_FLAGS);
        command.add("-Djava.io.tmpdir=" + folder.temporary());
        command.add("-Dfumble.root=" + folder.root());
        command.add("-D" + StuckRequests.PATIENCE + "=" + limits.patience().toMillis());
        command.addAll(program.jvmFlags());
        command.addAll(List.of("-cp", Programs.classPath(program.classPath()), program.mainClass()));
        return command;
    }
}
