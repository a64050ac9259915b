package dev.fumble;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.fumble.core.report.Coverage;
import dev.fumble.core.report.SavedFinding;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Each strategy and oracle finds its bug in the sample app, from nothing. Budgets are in events, so runs repeat. */
@Timeout(value = 15, unit = TimeUnit.MINUTES)
class PlantedBugSearchTest {
    @TempDir
    Path folder;

    static Stream<Arguments> bugs() {
        return Stream.of(
                arguments("depth", "crash", "IndexOutOfBoundsException in RecipeBook"),
                arguments("text", "crash", "in Duplicates.exist"),
                arguments("settings", "crash", "in Rounding.toTenths"),
                arguments("lifecycle", "crash", "NullPointerException in RecipeActivity"),
                arguments("gestures", "crash", "in PhotoZoom"),
                arguments("other-apps", "crash", "in CameraResult.photoIn"),
                arguments("intents", "crash", "in BuyLink.itemIn"),
                arguments("explore", "anr", "blocked .* in Scales"),
                arguments("explore", "state-loss", "RecipeActivity: the text .* in note"),
                arguments("explore", "stale-view", "Stale view in RecipesActivity"),
                arguments("explore", "setting", "airplaneMode .* ShoppingActivity"));
    }

    @ParameterizedTest
    @MethodSource("bugs")
    void a_module_finds_its_bug(String strategy, String oracle, String title) throws IOException, InterruptedException {
        Predicate<String> planted = Pattern.compile(title).asPredicate();
        try (Campaign campaign = fuzz("sample.apk")
                .strategiesNamed(List.of(strategy))
                .oraclesNamed(List.of(oracle))
                .maxEvents(10_000)
                .start()) {
            while (!campaign.awaitEnd(Duration.ofMillis(100))) {
                if (campaign.progress().findings().stream()
                        .map(SavedFinding::title)
                        .anyMatch(planted)) {
                    campaign.cancel();
                }
            }

            assertThat(campaign.await().findings())
                    .extracting(SavedFinding::title)
                    .anyMatch(planted);
        }
    }

    @Test
    void the_fixed_twin_gives_no_finding_with_everything_on() throws IOException {
        Report report = fuzz("sample-fixed.apk").maxEvents(4000).run();

        assertThat(report.findings()).extracting(SavedFinding::title).isEmpty();
        assertThat(report.strategies()).hasSize(8).allMatch(strategy -> strategy.events() > 0);
        Coverage activities = report.coverage().get("activity");
        assertThat(activities.covered()).isEqualTo(activities.total().orElseThrow());
    }

    private Fumble fuzz(String name) throws IOException {
        Path apk = Apks.unpack(name, folder);
        return Fumble.fuzz(apk).out(folder.resolve("out")).workers(1).seed(1);
    }
}
