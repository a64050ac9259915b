package dev.fumble.embedded.internal.worker;

import dev.fumble.core.FumbleException;
import dev.fumble.core.device.Ending;
import dev.fumble.core.device.Limitation;
import dev.fumble.core.device.Observation;
import dev.fumble.core.event.Event;
import dev.fumble.core.screen.Widget;
import dev.fumble.protocol.internal.DeviceClient;
import dev.fumble.protocol.internal.DeviceWithSockets;
import dev.fumble.protocol.internal.WorkerSpoiledException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** A device that lives in a worker process, and outlives it: a worker that is lost or worn out is replaced. */
final class WorkerDevice implements DeviceWithSockets {
    private static final Logger LOG = LoggerFactory.getLogger(WorkerDevice.class);

    private final WorkerLauncher launcher;
    private final Map<String, Boolean> supported = new HashMap<>();

    // These two are shared with close, which may come from another thread.
    private @Nullable Worker worker;
    private boolean closed;

    /** Whether the present worker has launched the app. */
    private boolean used;

    /** Whether the present worker, or else the next, runs the program of a {@link Promotion}. */
    private boolean promoted;

    /** Why the run cannot go on until the next reset, if it cannot. */
    private List<Limitation> loss = List.of();

    WorkerDevice(WorkerLauncher launcher) {
        this.launcher = launcher;
        worker = launcher.start(false);
    }

    @Override
    public boolean supports(String eventKind) {
        Boolean known = supported.get(eventKind);
        if (known == null) {
            try {
                known = bootedWorker().call(0, client -> client.supports(eventKind));
            } catch (WorkerLostException e) {
                throw failure("The embedded device was lost", lose(e), e);
            }
            supported.put(eventKind, known);
        }
        return known;
    }

    @Override
    public Observation reset() {
        return launch(DeviceClient::reset);
    }

    @Override
    public Observation resetTo(byte[] appData) {
        return launch(client -> client.resetTo(appData));
    }

    private Observation launch(Worker.Call<Observation> reset) {
        Worker present = presentWorker();
        Optional<String> reason = present != null && used ? reasonToReplace(present) : Optional.empty();
        if (reason.isPresent()) {
            LOG.debug("Replacing a worker that {}", reason.get());
            dropWorker();
        }
        loss = List.of();
        // What goes wrong in a used worker may be the last run's doing, so only a new worker's failure counts.
        boolean secondChance = used;
        try {
            Worker ready = bootedWorker();
            used = true;
            Observation launch = noteLoss(ready.call(0, reset));
            return secondChance && launch.ending() == Ending.DEVICE_LOST ? launch(reset) : launch;
        } catch (WorkerSpoiledException e) {
            LOG.debug("Replacing a spoiled worker: {}", launcher.loggable(String.valueOf(e.getMessage())));
            dropWorker();
            if (!secondChance) {
                throw new FumbleException("A new worker could not be reset: " + e.getMessage(), e);
            }
            return launch(reset);
        } catch (WorkerLostException e) {
            lose(e);
            return secondChance && e.allowsRetry() ? launch(reset) : lost();
        }
    }

    private Optional<String> reasonToReplace(Worker present) {
        if (!loss.isEmpty()) {
            return Optional.of("was lost");
        }
        if (!promoted && launcher.hasEarnedPromotion(present)) {
            return Optional.of("has lasted long enough for a faster one to pay");
        }
        return present.hasGrownTooLarge() ? Optional.of("has grown too large") : Optional.empty();
    }

    @Override
    public Observation perform(List<Event> events) {
        Worker present = presentWorker();
        if (!loss.isEmpty()) {
            return lost();
        }
        if (present == null || !used) {
            throw new IllegalStateException("The device needs a reset before its first event");
        }
        try {
            return noteLoss(call(present, events.size(), client -> client.perform(events)));
        } catch (WorkerLostException e) {
            lose(e);
            return lost();
        }
    }

    @Override
    public byte[] screenshot() {
        return ask("take a screenshot", DeviceClient::screenshot);
    }

    @Override
    public List<Widget> windows() {
        return ask("read the windows", DeviceClient::windows);
    }

    @Override
    public Optional<byte[]> saveAppData() {
        return ask("save the app's data", DeviceClient::saveAppData);
    }

    @Override
    public boolean connect(int connection, String name, int uid) {
        return askOr(false, client -> client.connect(connection, name, uid));
    }

    @Override
    public Optional<byte[]> exchange(int connection, byte[] sent) {
        return askOr(Optional.empty(), client -> client.exchange(connection, sent));
    }

    @Override
    public void disconnect(int connection) {
        askOr(false, client -> {
            client.disconnect(connection);
            return true;
        });
    }

    private <T> T askOr(T withoutWorker, Worker.Call<T> question) {
        Worker present = presentWorker();
        try {
            return present == null || !used ? withoutWorker : call(present, 0, question);
        } catch (WorkerLostException e) {
            lose(e);
            return withoutWorker;
        }
    }

    private <T> T ask(String task, Worker.Call<T> question) {
        Worker present = presentWorker();
        if (present == null || !used) {
            throw new FumbleException("Cannot " + task + " until the device is reset.");
        }
        try {
            return call(present, 0, question);
        } catch (WorkerLostException e) {
            throw failure("Cannot " + task, lose(e), e);
        }
    }

    /** Empty once the worker is lost, since the log was in its memory. */
    @Override
    public String log() {
        return askOr("", DeviceClient::log);
    }

    @Override
    public synchronized void close() {
        closed = true;
        closeWorker();
    }

    /** Only a reset can replace a worker silently. Anywhere else, the run is lost with it. */
    private static <T> T call(Worker worker, int events, Worker.Call<T> call) throws WorkerLostException {
        try {
            return worker.call(events, call);
        } catch (WorkerSpoiledException e) {
            throw new WorkerLostException(Loss.FAILED, String.valueOf(e.getMessage()), e);
        }
    }

    /** Tries twice, so that one worker killed as it boots does not end a campaign of hours. */
    private Worker bootedWorker() throws WorkerLostException {
        for (boolean lastTry = false; ; lastTry = true) {
            Worker candidate = presentOrNewWorker();
            try {
                candidate.awaitBoot();
                return candidate;
            } catch (WorkerLostException e) {
                dropWorker();
                if (!e.allowsRetry()) {
                    throw e;
                }
                if (lastTry) {
                    throw failure("The embedded device cannot start", e.limitation(), e);
                }
            }
        }
    }

    private Observation noteLoss(Observation observation) {
        if (observation.ending() == Ending.DEVICE_LOST) {
            loss = observation.limitations().isEmpty() ? List.of(Loss.FAILED.with("")) : observation.limitations();
        }
        return observation;
    }

    private Limitation lose(WorkerLostException cause) {
        LOG.debug("Lost a worker: {}", launcher.loggable(cause.limitation().toString()));
        loss = List.of(cause.limitation());
        dropWorker();
        return cause.limitation();
    }

    private Observation lost() {
        return Observation.builder(Ending.DEVICE_LOST).limitations(loss).build();
    }

    private static FumbleException failure(String what, Limitation why, Throwable cause) {
        return new FumbleException(
                "%s. %s.\n%s".formatted(what, why.title(), why.detail()).strip(), cause);
    }

    private synchronized @Nullable Worker presentWorker() {
        if (closed) {
            throw new IllegalStateException("The device is closed");
        }
        return worker;
    }

    private synchronized Worker presentOrNewWorker() {
        Worker present = presentWorker();
        if (present == null) {
            present = launcher.start(promoted);
            worker = present;
        }
        return present;
    }

    private void dropWorker() {
        used = false;
        closeWorker();
    }

    private synchronized void closeWorker() {
        if (worker != null) {
            // An app that keeps losing workers would otherwise run on slow ones that never warm up.
            promoted = launcher.hasEarnedPromotion(worker);
            worker.close();
            worker = null;
        }
    }
}
