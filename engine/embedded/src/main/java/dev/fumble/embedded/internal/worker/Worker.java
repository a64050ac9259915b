package dev.fumble.embedded.internal.worker;

import dev.fumble.protocol.internal.DeviceClient;
import dev.fumble.protocol.internal.WorkerFailedException;
import java.io.IOException;
import java.io.StreamCorruptedException;
import java.time.Duration;
import java.util.OptionalInt;
import java.util.function.LongConsumer;

/** One worker process, from its start to the removal of its folder. */
final class Worker implements AutoCloseable {
    /** One request and its answer. */
    interface Call<T> {
        T on(DeviceClient client) throws IOException;
    }

    /** A process whose pipes have closed is about to exit. Its status says why. */
    private static final Duration TIME_TO_EXIT = Duration.ofSeconds(10);

    /** What the JVM prints under {@code -XX:+ExitOnOutOfMemoryError}. */
    private static final String OUT_OF_MEMORY_MESSAGE = "Terminating due to java.lang.OutOfMemoryError";

    private final ChildProcess process;
    private final WorkerFolder folder;
    private final WorkerLimits limits;
    private final DeviceClient client;
    private final MemoryGauge memory;
    private final Watchdog watchdog;
    private boolean booted;

    Worker(ChildProcess process, WorkerFolder folder, WorkerLimits limits, LongConsumer memoryPeaks) {
        this.process = process;
        this.folder = folder;
        this.limits = limits;
        client = new DeviceClient(process.output(), process.input(), process.noise());
        memory = new MemoryGauge(memoryPeaks);
        watchdog = new Watchdog(process::kill, memory, limits.killBytes());
    }

    /** Waits until the worker has answered once. */
    void awaitBoot() throws WorkerLostException {
        if (!booted) {
            call(0, worker -> worker.supports("tap"));
            memory.attach(process.handle());
            booted = true;
        }
    }

    /** Makes a request that performs this many events. */
    <T> T call(int events, Call<T> call) throws WorkerLostException {
        watchdog.requestBegins(limits.patienceFor(events));
        try {
            return call.on(client);
        } catch (IOException e) {
            throw explain(e);
        } finally {
            watchdog.requestEnds();
        }
    }

    /** About how long it has spent on requests. */
    Duration busyTime() {
        return watchdog.busyTime();
    }

    boolean hasGrownTooLarge() {
        return memory.residentBytes() > limits.recycleBytes();
    }

    /** May be called from any thread. A request in progress then fails. */
    @Override
    public synchronized void close() {
        // The last reading, for the record of peaks.
        memory.residentBytes();
        watchdog.close();
        process.close();
        folder.close();
    }

    private WorkerLostException explain(IOException failure) {
        watchdog.requestEnds();
        if (failure instanceof WorkerFailedException failed) {
            return new WorkerLostException(Loss.FAILED, failed.workerStack() + "\n" + process.lastOutput(), failure);
        }
        if (failure instanceof StreamCorruptedException) {
            return new WorkerLostException(Loss.FAILED, failure.getMessage() + "\n" + process.lastOutput(), failure);
        }
        OptionalInt status = process.awaitExit(TIME_TO_EXIT);
        String output = process.lastOutput();
        Loss loss =
                watchdog.verdict().orElse(output.contains(OUT_OF_MEMORY_MESSAGE) ? Loss.OUT_OF_MEMORY : Loss.EXITED);
        String exit = loss == Loss.EXITED && status.isPresent() ? "Exit status " + status.getAsInt() + "\n" : "";
        return new WorkerLostException(loss, exit + output, failure);
    }
}
