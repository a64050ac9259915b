package dev.fumble.embedded.internal.worker;

import dev.fumble.core.device.Device;
import dev.fumble.core.device.Ending;
import dev.fumble.core.device.Limitation;
import dev.fumble.core.device.Observation;
import dev.fumble.core.event.Event;
import dev.fumble.protocol.internal.DeviceServer;
import dev.fumble.protocol.internal.StuckRequests;
import dev.fumble.protocol.internal.WorkerSpoiledException;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.locks.LockSupport;

/**
 * A worker with no Android and no guards, whose events are orders to misbehave. Each observation has its answer where
 * the activities would be; a reset answers with the worker's folder.
 */
final class FakeWorker implements Device {
    private final List<Object> hoard = new ArrayList<>();
    private String onReset = System.getProperty("onReset", "identify");

    public static void main(String[] arguments) throws IOException {
        FakeWorker worker = new FakeWorker();
        worker.obey(System.getProperty("onBoot", "identify"), "");
        StuckRequests stuck = new StuckRequests(System.err);
        Thread watcher = new Thread(stuck, "watcher");
        watcher.setDaemon(true);
        watcher.start();
        DeviceServer.serve(worker, System.in, System.out, stuck);
    }

    @Override
    public boolean supports(String eventKind) {
        return eventKind.equals("tap");
    }

    @Override
    public Observation reset() {
        return obey(onReset, "");
    }

    @Override
    public Observation perform(List<Event> events) {
        return obey(events.get(0).kind(), events.get(0).arguments().getOrDefault("value", ""));
    }

    @Override
    public byte[] screenshot() {
        return new byte[] {1, -2, 3};
    }

    @Override
    public String log() {
        return "the log";
    }

    @Override
    public void close() {}

    private Observation obey(String order, String value) {
        if (order.equals("giveUp")) {
            return Observation.builder(Ending.DEVICE_LOST)
                    .limitations(List.of(new Limitation("Gave up", "", "")))
                    .build();
        }
        return Observation.builder(Ending.COMPLETED)
                .activities(List.of(answer(order, value)))
                .build();
    }

    private String answer(String order, String value) {
        try {
            switch (order) {
                case "identify" -> {
                    return System.getProperty("fumble.root");
                }
                case "environment" -> {
                    return String.join(" ", System.getenv().keySet());
                }
                case "processes" -> {
                    return Long.toString(ProcessHandle.allProcesses().count());
                }
                case "property" -> {
                    return System.getProperty(value, "");
                }
                case "work" -> pause(Long.parseLong(value));
                case "onReset" -> onReset = value;
                case "read" -> Files.readAllBytes(Path.of(value));
                case "write" -> Files.writeString(Path.of(value), "written");
                case "link" -> Files.createSymbolicLink(Path.of("link"), Path.of(value));
                case "connect" -> new Socket(InetAddress.getLoopbackAddress(), Integer.parseInt(value)).close();
                case "grow" -> hoard.add(ByteBuffer.allocateDirect(Integer.parseInt(value)));
                default -> misbehave(order);
            }
            return "done";
        } catch (IOException e) {
            return "refused";
        }
    }

    private static void pause(long millis) {
        try {
            Thread.sleep(millis);
        } catch (InterruptedException e) {
            throw new IllegalStateException(e);
        }
    }

    private static void hangBelow(int frames) {
        if (frames > 0) {
            hangBelow(frames - 1);
        }
        while (true) {
            LockSupport.park();
        }
    }

    private void misbehave(String order) {
        switch (order) {
            case "chatter" -> {
                System.out.println("stray output");
                System.err.println("x".repeat(1_000_000));
            }
            case "exit" -> {
                System.err.println("last words");
                Runtime.getRuntime().halt(9);
            }
            case "hang" -> hangBelow(200);
            case "exhaust" -> {
                while (true) {
                    hoard.add(new byte[1 << 20]);
                }
            }
            case "spoil" -> throw new WorkerSpoiledException("a thread will not end");
            default -> throw new IllegalStateException("no such order: " + order);
        }
    }
}
