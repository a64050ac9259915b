package dev.fumble.strategies.internal.explore;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fumble.core.event.Event;
import dev.fumble.core.report.SavedFinding;
import dev.fumble.core.screen.Screen;
import dev.fumble.core.screen.Selector;
import dev.fumble.core.screen.Widget;
import dev.fumble.core.screen.Widget.Trait;
import dev.fumble.core.testing.FakeCampaign;
import dev.fumble.core.testing.ModelApp;
import dev.fumble.core.testing.Page;
import dev.fumble.strategies.internal.common.Words;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ExplorerTest {
    @TempDir
    Path out;

    private static FakeCampaign campaign(Supplier<ModelApp> app, long seed) {
        FakeCampaign campaign = new FakeCampaign(launches -> app.get());
        campaign.strategies = List.of(new Explorer());
        campaign.seed = seed;
        return campaign;
    }

    private static long leaves(FakeCampaign campaign) {
        return campaign.devices.reached().stream()
                .filter(code -> code.startsWith("model.Leaf"))
                .count();
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3})
    void it_works_through_a_tree_of_menus_that_one_activity_shows(long seed) {
        FakeCampaign campaign = campaign(CatalogueApp::new, seed);

        campaign.run(out, 2500);

        assertThat(leaves(campaign)).isGreaterThan(CatalogueApp.LEAVES * 9 / 10);
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3, 4, 5})
    void it_finds_a_crash_behind_a_changed_setting_and_one_behind_an_empty_field(long seed) {
        List<SavedFinding> findings =
                campaign(ScheduleApp::new, seed).run(out, 4000).progress().findings();

        assertThat(findings).extracting(SavedFinding::status).containsOnly(SavedFinding.Status.CONFIRMED);
        assertThat(findings)
                .extracting(finding -> finding.sequence().size() + " " + finding.title())
                .containsExactlyInAnyOrder(
                        "7 java.lang.IllegalArgumentException: no URL",
                        "7 java.lang.NumberFormatException: For input string: \"\"");
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3})
    void it_uses_the_app_under_most_of_its_options(long seed) {
        FakeCampaign campaign = campaign(OptionsApp::new, seed);

        campaign.run(out, 3000);

        assertThat(campaign.devices.reached())
                .filteredOn(code -> code.startsWith("under "))
                .hasSizeGreaterThan(OptionsApp.BEHAVIOURS * 9 / 10);
    }

    @Test
    void a_custom_view_is_swiped_from_both_its_sides_and_a_slider_from_neither() {
        FakeCampaign campaign = new FakeCampaign(launches -> new ModelApp() {
            @Override
            protected void home(Page page) {
                Map.of("range", "android.view.View", "slider", "android.widget.SeekBar")
                        .forEach((id, type) -> page.widget(Widget.builder(type)
                                .id(id)
                                .trait(Trait.TOUCHABLE, true)
                                .build()));
            }

            @Override
            protected void undergo(Event event) {
                event.target()
                        .ifPresent(on -> reach(event.kind() + " " + on.id() + " "
                                + event.arguments().get("direction") + " "
                                + event.arguments().get("from")));
            }
        });
        campaign.strategies = List.of(new Explorer());

        campaign.run(out, 200);

        assertThat(campaign.devices.reached())
                .filteredOn(code -> code.startsWith("swipe"))
                .containsExactlyInAnyOrder("swipe range right edge", "swipe range left edge");
    }

    @Test
    void one_seed_gives_one_corpus(@TempDir Path again) throws IOException {
        campaign(CatalogueApp::new, 7).run(out, 1500);
        campaign(CatalogueApp::new, 7).run(again, 1500);

        assertThat(FakeCampaign.corpus(out)).hasSizeGreaterThan(20).isEqualTo(FakeCampaign.corpus(again));
    }

    @Test
    void it_offers_nothing_on_disabled_or_covered_widgets_or_of_kinds_that_the_device_lacks() {
        Screen screen = new Page()
                .widget(Widget.builder("Button")
                        .id("off")
                        .trait(Trait.CLICKABLE, true)
                        .trait(Trait.DISABLED, true)
                        .build())
                .widget(Widget.builder("EditText")
                        .id("under")
                        .trait(Trait.EDITABLE, true)
                        .trait(Trait.COVERED, true)
                        .build())
                .widget(Widget.builder("SeekBar")
                        .id("volume")
                        .trait(Trait.TOUCHABLE, true)
                        .trait(Trait.LONG_CLICKABLE, true)
                        .build())
                .screen();
        Random random = new Random(1);

        List<Event> events = Actions.on(screen, "id", kind -> !kind.equals("rotate")).stream()
                .flatMap(action -> action.events().apply(random).stream())
                .toList();

        assertThat(events).extracting(Event::kind).containsOnly("tap", "longPress", "back", "wait", "menu");
        assertThat(events.stream().flatMap(event -> event.target().stream())).containsOnly(Selector.id("volume"));
        assertThat(events)
                .filteredOn(event -> event.kind().equals("tap"))
                .allMatch(event -> event.arguments().containsKey("x"));
    }

    @ParameterizedTest
    @CsvSource({
        "2, amount, [0-9]+",
        "33, a, \\w+@.+",
        "17, a, https?://.+",
        "1, serverPort, [0-9]+",
        "1, feed_url, https?://.+",
        "1, report, [A-Za-z ]+"
    })
    void text_fits_the_input_type_or_else_the_name(int inputType, String id, String pattern) {
        Widget field = Widget.builder("EditText")
                .id(id)
                .inputType(inputType)
                .trait(Trait.EDITABLE, true)
                .build();

        assertThat(Words.fitting(field, new Random(1))).matches(pattern);
    }
}
