package dev.fumble.core.internal.triage;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fumble.core.app.AppModel;
import dev.fumble.core.device.Device;
import dev.fumble.core.device.DeviceFactory;
import dev.fumble.core.event.Event;
import dev.fumble.core.event.Sequence;
import dev.fumble.core.extension.Finding;
import dev.fumble.core.internal.budget.Budget;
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
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TriageTest {
    private static final int TAPS_TO_OVERFLOW = 40;
    private static final List<String> EASY = List.of("first", "second", "third");

    private static final class CounterApp extends ModelApp {
        private int count;

        @Override
        protected void home(Page page) {
            page.button("count", () -> {
                if (++count == TAPS_TO_OVERFLOW) {
                    throw new IllegalStateException("count");
                }
            });
            for (String name : EASY) {
                page.button(name, () -> {
                    throw new IllegalStateException(name);
                });
            }
        }
    }

    @Test
    void after_the_search_a_crash_that_is_hard_to_shrink_keeps_no_other_waiting(@TempDir Path out) {
        AppModel app = FakeAppModel.DEFAULT;
        FakeDevices devices = new FakeDevices(launches -> new CounterApp());
        Oracles oracles = new Oracles(List.of(FakeCampaign.CRASHES), new Object());
        Findings findings = new Findings(new FindingFolder(out, app), app, oracles);
        report(findings, "count", TAPS_TO_OVERFLOW);
        EASY.forEach(name -> report(findings, name, 1));
        List<List<Integer>> confirmedBeforeEachConfirmation = new ArrayList<>();
        DeviceFactory watched = new DeviceFactory() {
            @Override
            public String name() {
                return devices.name();
            }

            @Override
            public Device open() {
                confirmedBeforeEachConfirmation.add(confirmedLengths(findings));
                return devices.open();
            }
        };

        try (Device warm = devices.open();
                Triage triage = new Triage(
                        findings,
                        new Suspicions(),
                        new Replayer(app, devices, oracles),
                        watched,
                        new Budget(null, 0, () -> 0))) {
            triage.finish(warm);
        }

        assertThat(confirmedBeforeEachConfirmation).last().isEqualTo(List.of(1, 1, 1));
        assertThat(confirmedLengths(findings)).containsExactly(TAPS_TO_OVERFLOW, 1, 1, 1);
    }

    private static void report(Findings findings, String button, int taps) {
        String stack = new IllegalStateException(button).toString();
        findings.report(
                new Sighting("crash", Finding.of(stack, stack)),
                Route.of(Sequence.of(IntStream.range(0, taps)
                        .mapToObj(x -> Event.tap(Selector.id(button), x, 0))
                        .toList())),
                () -> "");
    }

    private static List<Integer> confirmedLengths(Findings findings) {
        return findings.all().stream()
                .filter(finding -> finding.status() == SavedFinding.Status.CONFIRMED)
                .map(finding -> finding.sequence().events().size())
                .toList();
    }
}
