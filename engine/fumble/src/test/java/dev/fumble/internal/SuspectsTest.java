package dev.fumble.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fumble.Apks;
import dev.fumble.apk.internal.coverage.ProbeLines;
import dev.fumble.core.device.Device;
import dev.fumble.core.device.Failure;
import dev.fumble.core.device.Observation;
import dev.fumble.core.event.Event;
import dev.fumble.core.event.Sequence;
import dev.fumble.core.extension.Check;
import dev.fumble.core.extension.Finding;
import dev.fumble.core.internal.baseline.Algorithm;
import dev.fumble.core.internal.budget.Budget;
import dev.fumble.core.internal.campaign.Search;
import dev.fumble.core.internal.campaign.Setup;
import dev.fumble.core.internal.campaign.Snapshot;
import dev.fumble.core.internal.observe.Sighting;
import dev.fumble.core.internal.store.FindingFolder;
import dev.fumble.core.internal.store.OutputFolder;
import dev.fumble.core.report.Progress;
import dev.fumble.report.internal.record.Recorder;
import dev.fumble.report.internal.record.Studio;
import dev.fumble.report.internal.results.Bug;
import dev.fumble.report.internal.results.Results;
import dev.fumble.report.internal.results.Suspect;
import dev.fumble.report.internal.suspects.Sources;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** The sample app's planted bugs, ranked against one short campaign. All of it runs on one device. */
@Timeout(value = 15, unit = TimeUnit.MINUTES)
class SuspectsTest {
    private static final Path SAMPLE = Path.of("../../examples/sample-app");
    private static final int EVENTS = 2000;

    /** Each bug, with the methods that their fixes change. */
    private static final Map<String, List<String>> FAULTS = new TreeMap<>(Map.ofEntries(
            Map.entry("empty-quantity", List.of("Quantity.parse")),
            Map.entry("nobody-eats", List.of("Meals.count")),
            Map.entry("empty-export", List.of("ShoppingMessage.of")),
            Map.entry("depth", List.of("Suggestion.afterRemoval")),
            Map.entry("text", List.of("Duplicates.exist")),
            Map.entry("settings", List.of("Rounding.toTenths")),
            Map.entry("lifecycle", List.of("OpenRecipe.intentFor", "OpenRecipe.in")),
            Map.entry("gestures", List.of("PhotoZoom.onDoubleTap")),
            Map.entry("other-apps", List.of("CameraResult.photoIn")),
            Map.entry("intents", List.of("BuyLink.itemIn")),
            Map.entry("anr", List.of("ScalesSearch.start")),
            Map.entry("state-loss", List.of("NoteField.fill")),
            Map.entry("stale-view", List.of("RecipeRows.refresh")),
            Map.entry("setting", List.of("OfflineBanner.update"))));

    private static final Map<String, Bug> BUGS = new TreeMap<>();

    @BeforeAll
    static void plantAndRank(@TempDir Path folder) throws IOException {
        Path apk = Apks.unpack("sample.apk", folder);
        Target.Ready ready = new Target(new Options(List.of(apk))).prepare();
        Path out = folder.resolve("out");
        Budget budget = new Budget(null, EVENTS, () -> 0);
        try (Plugins plugins = Plugins.open(List.of());
                Recorder recorder = new Recorder(
                        ready.devices(), () -> Snapshot.empty(Progress.Phase.PREPARING, budget, List.of()));
                OutputFolder output = OutputFolder.open(out, ready.app());
                ProbeLines lines = new ProbeLines(ready.prepared().directory())) {
            // With no oracle nothing is triaged, which would take a new process for each bug.
            Setup setup = new Setup(
                    ready.app(),
                    ready.coverage(),
                    ready.probeLayout(),
                    recorder,
                    Algorithm.EVOLVE,
                    plugins.metrics(),
                    plugins.strategies(),
                    List.of(),
                    List.of(),
                    1,
                    1);
            new Search(setup, output, budget).run();
            FAULTS.keySet().forEach(name -> plant(name, recorder.spare(), new FindingFolder(out, ready.app())));
            // Resuming for no events puts them into the report.
            new Search(setup, output, new Budget(null, 0, () -> 0)).run();
            new Studio(recorder, ready.app(), out, () -> true)
                    .filmFindings(ready.coverage(), lines, Duration.ofHours(1));
        }
        Results.read(out).bugs().forEach(bug -> BUGS.put(bug.entry().title(), bug));
    }

    private static void plant(String name, Device device, FindingFolder findings) {
        List<Event> events = new ArrayList<>(
                Sequence.read(SAMPLE.resolve("bugs/" + name + ".yaml")).events());
        if (name.equals("stale-view")) {
            events.add(Event.of("killProcess", null, Map.of()));
        }
        device.reset();
        Observation seen = device.perform(events);
        assertThat(seen.performed()).as(name).isEqualTo(events.size());
        String stack = seen.failure().map(Failure::stack).orElse("");
        int treatment = Map.of("state-loss", 2, "stale-view", 1, "setting", 2).getOrDefault(name, 0);
        Check check = treatment == 0
                ? null
                : new Check(
                        events.subList(events.size() - treatment, events.size()),
                        List.of(Event.pause(Duration.ofSeconds(12))));
        findings.save(
                new Sighting("planted", Finding.of(name, name).withStack(stack), check, List.of(), List.of()),
                Sequence.of(events),
                3,
                3,
                null);
    }

    @Test
    void four_bugs_in_five_have_their_faulty_method_among_the_first_five() {
        Map<String, Integer> ranks = new TreeMap<>();
        BUGS.forEach((name, bug) -> ranks.put(name, rankOf(name)));

        assertThat(ranks.keySet()).isEqualTo(FAULTS.keySet());
        assertThat(ranks.values().stream().filter(rank -> rank <= 5).count())
                .as("%s", ranks)
                .isGreaterThanOrEqualTo((long) Math.ceil(0.8 * ranks.size()));
    }

    @Test
    void a_cause_that_is_not_on_the_stack_is_listed_with_its_own_lines() throws IOException {
        assertThat(rankOf("depth")).isLessThanOrEqualTo(10);
        Suspect cause = BUGS.get("depth").evidence().suspects().get(rankOf("depth") - 1);
        List<String> source = Files.readAllLines(Sources.under(List.of(SAMPLE.resolve("src/apps/sample")))
                .fileOf(cause)
                .orElseThrow());
        int declared = 1
                + IntStream.range(0, source.size())
                        .filter(i -> source.get(i).contains(" afterRemoval("))
                        .findFirst()
                        .orElseThrow();
        int end = declared + source.subList(declared, source.size()).indexOf("    }") + 1;

        assertThat(cause.onStack()).isFalse();
        assertThat(cause.lines()).isNotEmpty().allMatch(line -> line > declared && line <= end);
    }

    private static int rankOf(String name) {
        List<Suspect> suspects = BUGS.get(name).evidence().suspects();
        return IntStream.rangeClosed(1, suspects.size())
                .filter(rank -> FAULTS.get(name).contains(suspects.get(rank - 1).shortName()))
                .findFirst()
                .orElse(Integer.MAX_VALUE);
    }
}
