package dev.fumble.core.testing;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fumble.core.device.Device;
import dev.fumble.core.device.DeviceFactory;
import dev.fumble.core.device.Ending;
import dev.fumble.core.device.Failure;
import dev.fumble.core.device.Limitation;
import dev.fumble.core.device.Observation;
import dev.fumble.core.event.Event;
import dev.fumble.core.internal.coverage.CoverageMap;
import dev.fumble.core.screen.Screen;
import dev.fumble.core.screen.Widget;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BooleanSupplier;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** Devices that run a model app, and the probes of that app. Each probe is a method of one instruction. */
public final class FakeDevices implements DeviceFactory, CoverageMap {
    private static final int PROBES = 1 << 16;

    public final AtomicInteger opened = new AtomicInteger();
    public final AtomicInteger closed = new AtomicInteger();
    public final AtomicInteger resets = new AtomicInteger();
    public final AtomicInteger events = new AtomicInteger();
    public final AtomicInteger crashes = new AtomicInteger();
    private final Set<String> reached = Collections.synchronizedSet(new HashSet<>());
    private final IntFunction<ModelApp> app;

    /** {@code app} is told how many launches there have been before in the same process. */
    public FakeDevices(IntFunction<ModelApp> app) {
        this.app = app;
    }

    public Set<String> reached() {
        return Set.copyOf(reached);
    }

    @Override
    public String name() {
        return "fake";
    }

    @Override
    public Device open() {
        opened.incrementAndGet();
        return new FakeDevice();
    }

    private final class FakeDevice implements Device {
        private final BitSet fired = new BitSet();
        private final List<String> resumed = new ArrayList<>();
        private ModelApp running;
        private Page page;
        private Screen screen;
        private int launches;
        private int performed;

        @Override
        public boolean supports(String kind) {
            return !kind.equals("rotate");
        }

        @Override
        public Observation reset() {
            resets.incrementAndGet();
            fired.clear();
            running = app.apply(launches++);
            screen = null;
            return observe(() -> {
                draw();
                return true;
            });
        }

        @Override
        public Observation perform(List<Event> batch) {
            assertThat(screen).as("a run that has ended needs a reset").isNotNull();
            return observe(() -> batch.stream().allMatch(this::perform));
        }

        private boolean perform(Event event) {
            assertThat(supports(event.kind())).isTrue();
            Widget target =
                    event.target().flatMap(selector -> selector.find(screen)).orElse(null);
            if (event.target().isPresent() && target == null) {
                return false;
            }
            performed++;
            events.incrementAndGet();
            switch (event.kind()) {
                case "tap" -> page.taps.getOrDefault(target, () -> {}).run();
                case "type" ->
                    page.fields
                            .getOrDefault(target, text -> {})
                            .accept(event.arguments().get("value"));
                case "scroll" ->
                    page.scroll.accept(event.arguments().get("direction").equals("down") ? 1 : -1);
                case "menu" -> page.menuKey.run();
                case "back" -> running.back();
                default -> running.undergo(event);
            }
            draw();
            return true;
        }

        private void draw() {
            String before = screen == null ? "" : screen.activity();
            page = running.page();
            screen = page.screen();
            if (!screen.activity().equals(before)) {
                resumed.add(screen.activity());
                running.reach(screen.activity());
            }
        }

        private Observation observe(BooleanSupplier work) {
            performed = 0;
            resumed.clear();
            Observation.Builder result;
            try {
                result = Observation.builder(work.getAsBoolean() ? Ending.COMPLETED : Ending.DIVERGED)
                        .screen(screen);
            } catch (ModelApp.Fault fault) {
                screen = null;
                result = Observation.builder(fault.ending);
                if (fault.ending == Ending.APP_HUNG) {
                    result.failure(new Failure("main", fault.getMessage()));
                } else {
                    result.limitations(List.of(new Limitation(fault.getMessage(), "Use a phone.", "the detail")));
                }
            } catch (RuntimeException crash) {
                screen = null;
                crashes.incrementAndGet();
                result = Observation.builder(Ending.APP_CRASHED).failure(new Failure("main", crash.toString()));
            }
            reached.addAll(running.reached);
            int[] probes = running.reached.stream()
                    .mapToInt(code -> Math.floorMod(code.hashCode(), PROBES))
                    .filter(probe -> !fired.get(probe))
                    .distinct()
                    .sorted()
                    .toArray();
            running.reached.clear();
            IntStream.of(probes).forEach(fired::set);
            return result.performed(performed)
                    .newProbes(probes)
                    .activities(resumed)
                    .build();
        }

        @Override
        public byte[] screenshot() {
            return new byte[0];
        }

        @Override
        public String log() {
            return "the log\033[31m";
        }

        @Override
        public void close() {
            closed.incrementAndGet();
        }
    }

    @Override
    public int probeCount() {
        return PROBES;
    }

    @Override
    public int methodCount() {
        return PROBES;
    }

    @Override
    public int instructionCount() {
        return PROBES;
    }

    @Override
    public int methodOf(int probe) {
        return probe;
    }

    @Override
    public String methodName(int method) {
        return "model.Code.run";
    }

    @Override
    public int coveredInstructions(BitSet probes) {
        return probes.cardinality();
    }

    @Override
    public void writeExec(BitSet probes, Path file) throws IOException {
        Files.writeString(file, probes.toString());
    }

    @Override
    public void writeXml(BitSet probes, Path file) throws IOException {
        Files.writeString(file, "<report/>");
    }
}
