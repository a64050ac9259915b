package dev.fumble.embedded.internal.worker;

import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.TimeUnit;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** A process that sees nothing of the host's environment, and whose last words are kept. */
public final class ChildProcess implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(ChildProcess.class);

    /** A killed process goes at once, unless it is stuck in the kernel. Then waiting longer would not help. */
    private static final Duration TIME_TO_DIE = Duration.ofSeconds(10);

    private final OutputTail tail = new OutputTail();
    private final CompletableFuture<Process> started = new CompletableFuture<>();
    private final Thread keeper;
    private final boolean wrapped;
    private final boolean logsOutput;

    private ChildProcess(ProcessBuilder builder, boolean logsOutput) {
        this.logsOutput = logsOutput;
        wrapped = Bubblewrap.wraps(builder.command());
        keeper = new Thread(() -> keep(builder), "fumble-process-keeper");
        keeper.setDaemon(true);
    }

    /** Starts a process whose standard input and output the caller uses. */
    static ChildProcess start(List<String> command, Path directory, boolean logsOutput) throws IOException {
        return start(new ProcessBuilder(command).directory(directory.toFile()), logsOutput);
    }

    /** Runs a process to its end. If it fails, the exception holds what it printed. */
    public static void run(List<String> command, Path directory, Duration limit) throws IOException {
        ProcessBuilder builder = new ProcessBuilder(command).directory(directory.toFile());
        try (ChildProcess child = start(builder.redirectErrorStream(true), true)) {
            OptionalInt status = child.awaitExit(limit);
            if (Thread.currentThread().isInterrupted()) {
                throw new InterruptedIOException("interrupted");
            }
            if (status.isEmpty()) {
                throw new IOException("it did not end in %d s\n%s".formatted(limit.toSeconds(), child.lastOutput()));
            }
            if (status.getAsInt() != 0) {
                throw new IOException("it exited with status %d\n%s".formatted(status.getAsInt(), child.lastOutput()));
            }
        }
    }

    private static ChildProcess start(ProcessBuilder builder, boolean logsOutput) throws IOException {
        Map<String, String> environment = builder.environment();
        // Windows cannot load its own libraries without this one.
        environment.keySet().removeIf(name -> !name.equalsIgnoreCase("SystemRoot"));
        // The JVM takes the encoding of file names from the locale.
        environment.put("LC_ALL", "C.UTF-8");
        // By default glibc keeps freed memory in eight pools for each core.
        environment.put("MALLOC_ARENA_MAX", "2");
        // Text layout, SQLite and the compiler allocate all the time. Huge pages spare them most page faults, but glibc
        // asks for those only where it grows by at least one.
        environment.put("GLIBC_TUNABLES", "glibc.malloc.hugetlb=1:glibc.malloc.top_pad=4194304");
        LOG.debug("Starting {}", builder.command());
        ChildProcess child = new ChildProcess(builder, logsOutput);
        child.keeper.start();
        try {
            child.started.join();
            return child;
        } catch (CompletionException e) {
            throw new IOException("cannot run " + builder.command().get(0) + ": " + e.getCause(), e);
        }
    }

    /**
     * Bubblewrap dies with the thread that started it, not with that thread's process. So the thread that reads the
     * child's output, and thereby lives as long as the child, also starts it.
     */
    private void keep(ProcessBuilder builder) {
        try {
            Process process = builder.start();
            started.complete(process);
            drain(builder.redirectErrorStream() ? process.getInputStream() : process.getErrorStream());
            process.waitFor();
        } catch (IOException | InterruptedException | RuntimeException | Error e) {
            started.completeExceptionally(e);
        }
    }

    private void drain(InputStream output) throws IOException {
        byte[] chunk = new byte[8192];
        try (output) {
            for (int length = output.read(chunk); length >= 0; length = output.read(chunk)) {
                tail.write(chunk, 0, length);
                if (logsOutput && LOG.isDebugEnabled()) {
                    LOG.debug("{}", new String(chunk, 0, length, StandardCharsets.UTF_8).stripTrailing());
                }
            }
        }
    }

    InputStream output() {
        return process().getInputStream();
    }

    OutputStream input() {
        return process().getOutputStream();
    }

    /** Takes stray output, to be kept with what the process wrote to standard error. */
    OutputStream noise() {
        return tail;
    }

    String lastOutput() {
        return tail.text();
    }

    ProcessHandle handle() {
        return process().toHandle();
    }

    /** The exit status, with all output read. Empty if the process outlasts the limit or the caller is interrupted. */
    OptionalInt awaitExit(Duration limit) {
        try {
            TimeUnit.NANOSECONDS.timedJoin(keeper, limit.toNanos());
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        return process().isAlive()
                ? OptionalInt.empty()
                : OptionalInt.of(process().exitValue());
    }

    /** Ends the process. Its output can still be read to the end. */
    void kill() {
        if (process().isAlive()) {
            if (wrapped) {
                killInnerProcess();
            }
            handle().descendants().forEach(ProcessHandle::destroyForcibly);
            handle().destroyForcibly();
        }
    }

    /**
     * Bubblewrap then collects it and exits. Were bubblewrap killed first, it would leave a zombie, or if it had only
     * just forked, a process that waits for it for ever.
     */
    private void killInnerProcess() {
        long deadline = System.nanoTime() + TIME_TO_DIE.toNanos();
        while (process().isAlive() && System.nanoTime() - deadline < 0) {
            handle().children().forEach(ProcessHandle::destroyForcibly);
            Threads.join(keeper, Duration.ofMillis(20));
        }
    }

    @Override
    public void close() {
        kill();
        Threads.join(keeper, TIME_TO_DIE);
        // Closes the pipes.
        process().destroyForcibly();
    }

    private Process process() {
        return started.join();
    }
}
