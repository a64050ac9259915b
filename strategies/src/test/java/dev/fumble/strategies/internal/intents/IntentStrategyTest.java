package dev.fumble.strategies.internal.intents;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fumble.core.event.Event;
import dev.fumble.core.screen.Screen;
import dev.fumble.core.testing.FakeCampaign;
import dev.fumble.core.testing.ModelApp;
import dev.fumble.core.testing.Page;
import dev.fumble.strategies.internal.explore.Explorer;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class IntentStrategyTest {
    /** Has shortcuts, and a widget that shows its button once it is set up. */
    private static final class WidgetApp extends ModelApp {
        private boolean setUp;

        @Override
        protected void home(Page page) {
            page.button("play", () -> {});
        }

        @Override
        protected void undergo(Event event) {
            if (event.kind().equals("homeScreen")) {
                open(this::homeScreen);
            }
        }

        private void homeScreen(Page page) {
            page.activity("Launcher").layer(Screen.Layer.FOREIGN);
            for (String shortcut : List.of("one", "two", "three")) {
                page.button("shortcut", shortcut, () -> leaveFor(shortcut));
            }
            if (setUp) {
                page.button("widget_next", "Next", () -> leaveFor("the widget's button"));
            }
            page.button("add_widget", "Add", () -> {
                close();
                open(settings -> settings.activity("Settings").button("done", () -> {
                    setUp = true;
                    close();
                }));
            });
        }

        private void leaveFor(String code) {
            close();
            reach(code);
        }
    }

    @Test
    void every_shortcut_is_tapped_and_a_widget_once_it_is_set_up(@TempDir Path out) {
        FakeCampaign campaign = new FakeCampaign(launches -> new WidgetApp());
        campaign.strategies = List.of(new Explorer(), new IntentStrategy());

        campaign.run(out, 600);

        assertThat(campaign.devices.reached()).contains("one", "two", "three", "the widget's button");
    }
}
