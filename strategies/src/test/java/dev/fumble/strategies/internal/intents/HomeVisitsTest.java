package dev.fumble.strategies.internal.intents;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fumble.core.event.Event;
import dev.fumble.core.screen.Screen;
import dev.fumble.core.screen.Selector;
import dev.fumble.core.testing.Page;
import dev.fumble.core.trace.Step;
import dev.fumble.strategies.internal.RunAt;
import dev.fumble.strategies.internal.Steps;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class HomeVisitsTest {
    private final HomeVisits visits = new HomeVisits();
    private final Map<Class<?>, Object> notes = new HashMap<>();

    @Test
    void a_run_that_pins_a_shortcut_opens_it_three_times_although_the_home_screen_was_empty_before() {
        Step question = Steps.step(launcher("pin_shortcut"), "question").build();
        Step pinned = Steps.after(question, Event.tap(Selector.id("pin_shortcut")), new Page(), "app");
        Step home = Steps.step(launcher("shortcut").button("pinned_shortcut", () -> {}), "home")
                .build();
        visits.go(at(pinned));
        double whileEmpty = visits.weight(at(pinned));

        visits.learn(at(pinned));

        assertThat(visits.weight(at(pinned))).isGreaterThan(100 * whileEmpty);
        assertThat(Stream.generate(() -> visits.tap(at(home))
                                .get(0)
                                .target()
                                .orElseThrow()
                                .id())
                        .limit(4))
                .containsExactly("pinned_shortcut", "pinned_shortcut", "pinned_shortcut", "shortcut");
    }

    private static Page launcher(String button) {
        return new Page().layer(Screen.Layer.FOREIGN).button(button, () -> {});
    }

    private RunAt at(Step step) {
        return new RunAt(step, false, notes);
    }
}
