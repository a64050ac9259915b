package dev.fumble.strategies.internal.gestures;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fumble.core.event.Event;
import dev.fumble.core.screen.Selector;
import dev.fumble.core.screen.Widget;
import dev.fumble.core.testing.FakeCampaign;
import dev.fumble.core.testing.ModelApp;
import dev.fumble.core.testing.Page;
import dev.fumble.strategies.internal.explore.Explorer;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GestureStrategyTest {
    @Test
    void an_activity_gets_the_keys_of_a_phone_and_of_a_keyboard(@TempDir Path out) {
        FakeCampaign campaign = new FakeCampaign(launches -> new ModelApp() {
            @Override
            protected void home(Page page) {
                page.button("play", () -> {});
            }

            @Override
            protected void undergo(Event event) {
                reach(event.arguments().getOrDefault("name", "no key"));
            }
        });
        campaign.strategies = List.of(new Explorer(), new GestureStrategy());

        campaign.run(out, 1000);

        assertThat(campaign.devices.reached()).contains("VOLUME_DOWN", "DPAD_RIGHT", "ENTER", "SEARCH");
    }

    @Test
    void what_takes_a_long_press_is_dragged(@TempDir Path out) {
        FakeCampaign campaign = new FakeCampaign(launches -> new ModelApp() {
            @Override
            protected void home(Page page) {
                page.widget(Widget.builder("android.view.View")
                        .id("icon")
                        .trait(Widget.Trait.LONG_CLICKABLE, true)
                        .build());
            }

            @Override
            protected void undergo(Event event) {
                reach(event.kind() + " " + event.target().map(Selector::id).orElse(""));
            }
        });
        campaign.strategies = List.of(new Explorer(), new GestureStrategy());

        campaign.run(out, 1000);

        assertThat(campaign.devices.reached()).contains("drag icon");
    }
}
