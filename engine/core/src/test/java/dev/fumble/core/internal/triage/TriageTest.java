package dev.fumble.core.internal.triage;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fumble.core.app.AppModel;
import dev.fumble.core.device.Device;
import dev.fumble.core.device.DeviceFactory;
import dev.fumble.core.event.Event;
import dev.fumble.core.event.Sequence;
import dev.fumble.core.extension.Finding;
import dev.fumble.core.internal.budget.Budget;
import dev.fumble.core.internal.device.ForwardingDevice;
import dev.fumble.core.internal.observe.Oracles;
import dev.fumble.core.internal.observe.Route;
import dev.fumble.core.internal.observe.Sighting;
import dev.fumble.core.internal.store.FindingFolder;
import dev.fumble.core.report.SavedFinding;
import dev.fumble.core.screen.Selector;
import dev.fumble.core.testing.FakeAppModel;
import dev.fumble.core.testing.FakeCampaign;
import dev.fumble.core.testing.FakeDevices;
import dev.fumble.core.testing.ModelApp;
import dev.fumble.core.testing.Page;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TriageTest {
    private static final int TAPS_TO_OVERFLOW = 40;
    private static final List<String> EASY = List.of("first", "second", "third");

    private final AppModel app = FakeAppModel.DEFAULT;
    private final Oracles oracles = new Oracles(List.of(FakeCampaign.CRASHES), new Object());

    private static final class CounterApp extends ModelApp {
        private int count;

        @Override
        protected void home(Page page) {
            page.button("count", () -> {
                if (++count == TAPS_TO_OVERFLOW) {
                    throw new IllegalStateException("count");
                }
            });
            page.button("idle", () -> {});
            for (String name : EASY) {
                page.button(name, () -> {
                    throw new IllegalStateException(name);
                });
            }
        }
    }

    @Test
    void after_the_search_a_crash_that_is_hard_to_shrink_keeps_no_other_waiting(@TempDir Path out) {
        FakeDevices devices = new FakeDevices(launches -> new CounterApp());
        Findings findings = findingsIn(out);
        report(findings, "count", TAPS_TO_OVERFLOW);
        EASY.forEach(name -> report(findings, name, 1));
        List<List<Integer>> confirmedBeforeEachConfirmation = new ArrayList<>();
        DeviceFactory watched = opening(devices, () -> confirmedBeforeEachConfirmation.add(confirmedLengths(findings)));

        try (Device warm = devices.open();
                Triage triage = triage(findings, devices, watched, new Budget(null, 0, () -> 0))) {
            triage.finish(warm);
        }

        assertThat(confirmedBeforeEachConfirmation).last().isEqualTo(List.of(1, 1, 1));
        assertThat(confirmedLengths(findings)).containsExactly(TAPS_TO_OVERFLOW, 1, 1, 1);
    }

    @ParameterizedTest
    @CsvSource({"60, true, false", "119, false, true", "121, false, false"})
    void a_crash_that_was_confirmed_in_haste_gets_the_time_that_is_left(
            int secondsWhenConfirmed, boolean hurried, boolean polished, @TempDir Path out) {
        FakeDevices devices = new FakeDevices(launches -> new CounterApp());
        Findings findings = findingsIn(out);
        List<Event> padded = IntStream.range(0, 2 * TAPS_TO_OVERFLOW)
                .mapToObj(x -> Event.tap(Selector.id(x / 8 % 2 == 1 ? "count" : "idle"), x % 100, 0))
                .toList();
        report(findings, "count", padded);
        AtomicLong nanos = new AtomicLong();
        Budget budget = new Budget(null, 0, nanos::get);
        budget.start();
        assertThat(budget.isOver()).isTrue();
        nanos.set(TimeUnit.SECONDS.toNanos(50));
        if (hurried) {
            budget.hurry();
        }
        DeviceFactory watched = opening(devices, () -> nanos.set(TimeUnit.SECONDS.toNanos(secondsWhenConfirmed)));

        try (Device warm = devices.open();
                Triage triage = triage(findings, devices, watched, budget)) {
            triage.finish(warm);
        }

        assertThat(confirmedLengths(findings).get(0) < padded.size()).isEqualTo(polished);
    }

    @Test
    void shrinking_sends_no_event_that_the_device_lacks(@TempDir Path out) {
        FakeDevices devices = new FakeDevices(launches -> new ModelApp() {
            private boolean called;

            @Override
            protected void home(Page page) {
                page.button("first", () -> {
                    if (called) {
                        throw new IllegalStateException("first");
                    }
                });
            }

            @Override
            protected void undergo(Event event) {
                called = true;
            }
        });
        Findings findings = findingsIn(out);
        List<Event> found = List.of(Event.of("call", null, Map.of()), Event.tap(Selector.id("first")));
        report(findings, "first", found);

        try (Device warm = new ForwardingDevice(devices.open()) {
                    @Override
                    public boolean supports(Event event) {
                        return !event.kind().equals("background");
                    }
                };
                Triage triage = triage(findings, devices, devices, new Budget(null, 0, () -> 0))) {
            triage.finish(warm);
        }

        assertThat(findings.all().get(0).sequence().events()).isEqualTo(found);
    }

    @ParameterizedTest
    @CsvSource({"0, 'Delete'", "1, 'Löschen'"})
    void a_change_of_language_goes_if_it_only_renames_what_later_steps_press(
            int rowsOnlyInEnglish, String pressed, @TempDir Path out) {
        FakeDevices devices = new FakeDevices(launches -> new ModelApp() {
            private boolean german;

            @Override
            protected void home(Page page) {
                List<String> rows = new ArrayList<>(german ? List.of("Öffnen", "Löschen") : List.of("Open", "Delete"));
                rows.addAll(Collections.nCopies(german ? 0 : rowsOnlyInEnglish, "Help"));
                page.list(rows, row -> {
                    if (rows.indexOf(row) == 1) {
                        throw new IllegalStateException("delete");
                    }
                });
            }

            @Override
            protected void undergo(Event event) {
                german |= event.kind().equals("setting");
            }
        });
        Findings findings = findingsIn(out);
        report(findings, "delete", List.of(Event.setting("language", "de-DE"), Event.tap(Selector.text("Löschen"))));

        try (Device warm = devices.open();
                Triage triage = triage(findings, devices, devices, new Budget(null, 0, () -> 0))) {
            triage.finish(warm);
        }

        assertThat(confirmedLengths(findings)).containsExactly(1 + rowsOnlyInEnglish);
        assertThat(findings.all().get(0).sequence().events()).endsWith(Event.tap(Selector.text(pressed)));
    }

    private Findings findingsIn(Path out) {
        return new Findings(new FindingFolder(out, app), app, oracles);
    }

    private Triage triage(Findings findings, FakeDevices devices, DeviceFactory fresh, Budget budget) {
        return new Triage(
                findings, new Suspicions(), new Approaches(), new Replayer(app, devices, oracles), fresh, budget);
    }

    private static DeviceFactory opening(FakeDevices devices, Runnable before) {
        return new DeviceFactory() {
            @Override
            public String name() {
                return devices.name();
            }

            @Override
            public Device open() {
                before.run();
                return devices.open();
            }
        };
    }

    private static void report(Findings findings, String button, int taps) {
        report(
                findings,
                button,
                IntStream.range(0, taps)
                        .mapToObj(x -> Event.tap(Selector.id(button), x, 0))
                        .toList());
    }

    private static void report(Findings findings, String button, List<Event> events) {
        String stack = new IllegalStateException(button).toString();
        findings.report(new Sighting("crash", Finding.of(stack, stack)), Route.of(Sequence.of(events)), () -> "");
    }

    private static List<Integer> confirmedLengths(Findings findings) {
        return findings.all().stream()
                .filter(finding -> finding.status() == SavedFinding.Status.CONFIRMED)
                .map(finding -> finding.sequence().events().size())
                .toList();
    }
}
