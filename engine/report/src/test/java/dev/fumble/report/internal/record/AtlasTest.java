package dev.fumble.report.internal.record;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.fumble.core.event.Event;
import dev.fumble.core.screen.Screen;
import dev.fumble.core.screen.Selector;
import dev.fumble.core.screen.Widget;
import java.util.List;
import org.junit.jupiter.api.Test;

class AtlasTest {
    private final Atlas atlas = new Atlas();

    @Test
    void single_steps_replace_a_batch_and_back_makes_no_short_cut() {
        Atlas.Position home = go(null, "Home");
        go(home, "Till", tap("cart"), tap("pay"));
        go(go(home, "Cart", tap("cart")), "Till", tap("pay"));
        go(home, "Till", Event.back());

        assertThat(atlas.map(10))
                .extracting(
                        stop -> stop.spot().activity,
                        stop -> stop.parent() == null ? "" : stop.parent().activity,
                        Atlas.Stop::way)
                .containsExactly(
                        tuple("Home", "", "Open the app"),
                        tuple("Cart", "Home", "Tap \u201ccart\u201d"),
                        tuple("Till", "Cart", "Tap \u201cpay\u201d"));
        assertThat(atlas.map(2)).hasSize(2);
    }

    private Atlas.Position go(Atlas.Position from, String activity, Event... batch) {
        return atlas.visit(
                from,
                List.of(batch),
                List.of(batch),
                Screen.of(
                        activity, Screen.Layer.ACTIVITY, Widget.builder("View").build()));
    }

    private static Event tap(String text) {
        return Event.tap(Selector.text(text));
    }
}
