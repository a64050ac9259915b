package dev.fumble.report.internal.record;

import dev.fumble.core.device.Device;
import dev.fumble.core.device.DeviceFactory;
import dev.fumble.core.device.Observation;
import dev.fumble.core.event.Event;
import dev.fumble.core.internal.device.ForwardingDevice;
import dev.fumble.core.internal.observe.Batches;
import dev.fumble.core.report.Progress;
import dev.fumble.core.screen.Screen;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Watches the devices of a campaign. It only reads what they answer, so a seed does the same with it and without.
 * Taking a screenshot runs the app's drawing code, so pictures wait for the {@link Studio}.
 */
public final class Recorder implements DeviceFactory, AutoCloseable {
    /** Each event drives the map out of the processor's caches, so steps go onto it many at a time. */
    private static final int MOST_UNMAPPED = 100;

    final Atlas atlas = new Atlas();
    final Timeline timeline = new Timeline();
    final PassingRuns passing = new PassingRuns();

    private final DeviceFactory devices;
    private final Supplier<Progress> progress;

    /** The first device that was opened. It outlives its worker, because a new process costs seconds. */
    private @Nullable Device kept;

    public Recorder(DeviceFactory devices, Supplier<Progress> progress) {
        this.devices = devices;
        this.progress = progress;
    }

    @Override
    public String name() {
        return devices.name();
    }

    @Override
    public Device open() {
        Device device = devices.open();
        return new Watched(device, keep(device));
    }

    private synchronized boolean keep(Device device) {
        if (kept != null) {
            return false;
        }
        kept = device;
        return true;
    }

    /** A device that nobody watches, for use once the search is over. */
    public synchronized Device spare() {
        if (kept == null) {
            kept = devices.open();
        }
        return kept;
    }

    @Override
    public synchronized void close() {
        if (kept != null) {
            kept.close();
            kept = null;
        }
    }

    /** Where a run stood after so many events, the last {@code batch} of which were sent together. */
    private record Arrival(int events, int batch, @Nullable Screen screen) {}

    private final class Watched extends ForwardingDevice {
        private final boolean staysOpen;
        private final List<Event> route = new ArrayList<>();
        private final List<Arrival> unmapped = new ArrayList<>();
        private BitSet probes = new BitSet();
        private Atlas.@Nullable Position position;
        private boolean passed;

        Watched(Device device, boolean staysOpen) {
            super(device);
            this.staysOpen = staysOpen;
        }

        @Override
        public Observation reset() {
            endRun();
            return note(List.of(), super.reset());
        }

        @Override
        public Observation perform(List<Event> events) {
            Observation seen = super.perform(events);
            return note(Batches.first(seen.performed(), events), seen);
        }

        private Observation note(List<Event> performed, Observation seen) {
            route.addAll(performed);
            Screen screen = seen.screen().orElse(null);
            // A run that crashes had passed until then, so only its last batch is left out.
            if (screen != null) {
                for (int probe : seen.newProbes()) {
                    probes.set(probe);
                }
                passed = !route.isEmpty();
            }
            unmapped.add(new Arrival(route.size(), performed.size(), screen));
            if (unmapped.size() == MOST_UNMAPPED) {
                extendMap();
            }
            if (timeline.claim()) {
                Progress now = progress.get();
                if (now.phase() == Progress.Phase.SEARCHING) {
                    timeline.add(now);
                }
            }
            return seen;
        }

        private void extendMap() {
            for (Arrival arrival : unmapped) {
                Screen screen = arrival.screen();
                List<Event> batch = route.subList(arrival.events() - arrival.batch(), arrival.events());
                position = screen == null
                        ? null
                        : atlas.visit(position, batch, route.subList(0, arrival.events()), screen);
            }
            unmapped.clear();
        }

        private void endRun() {
            extendMap();
            if (passed) {
                passing.add(probes);
            }
            passed = false;
            probes = new BitSet();
            position = null;
            route.clear();
        }

        @Override
        public void close() {
            endRun();
            if (!staysOpen) {
                super.close();
            }
        }
    }
}
