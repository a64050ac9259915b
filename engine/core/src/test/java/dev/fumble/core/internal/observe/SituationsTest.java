package dev.fumble.core.internal.observe;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fumble.core.device.Ending;
import dev.fumble.core.device.Observation;
import dev.fumble.core.event.Event;
import dev.fumble.core.screen.Selector;
import dev.fumble.core.testing.FakeAppModel;
import dev.fumble.core.testing.Page;
import dev.fumble.core.trace.Step;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class SituationsTest {
    private static Step step(Step previous, List<String> callbacks, Event... events) {
        Observation seen = Observation.builder(Ending.COMPLETED)
                .screen(new Page().screen())
                .callbacks(callbacks)
                .build();
        return Step.builder(FakeAppModel.DEFAULT, seen)
                .previous(previous)
                .events(List.of(events))
                .screenId("home")
                .build();
    }

    private static List<String> disturbances(Event... events) {
        return Situations.disturbances(step(step(null, List.of()), List.of(), events));
    }

    private static Event setting(String name, String value) {
        return Event.of("setting", null, Map.of("name", name, "value", value));
    }

    @Test
    void pairs_of_callbacks_reach_across_steps() {
        assertThat(Situations.callbackPairs(step(step(null, List.of("a", "b")), List.of("c", "a"))))
                .containsExactly("b > c", "c > a");
    }

    @Test
    void a_tap_is_a_disturbance_only_when_something_interrupts_it() {
        Event tap = Event.tap(Selector.id("go"));

        assertThat(disturbances(tap)).isEmpty();
        assertThat(disturbances(tap.withoutSettling(), Event.rotate())).containsExactly("home tap rotate");
        assertThat(disturbances(Event.rotate(), tap)).as("a replayed prefix").isEmpty();
    }

    @Test
    void texts_of_one_class_are_one_item() {
        Function<String, List<String>> typing = text -> disturbances(Event.type(Selector.id("name"), text));

        assertThat(typing.apply("O'Neill")).isEqualTo(typing.apply("it's"));
        assertThat(Stream.of("", " ", "0", "-1", "1,5", "99999999999", "x", "a/b", "%s", "Oats")
                        .map(typing))
                .doesNotHaveDuplicates();
    }

    @Test
    void a_screen_counts_only_while_the_phone_is_as_it_was() {
        Step changed = step(null, List.of(), setting("language", "ar"), Event.rotate());
        Step back = step(changed, List.of(), setting("language", "en-US"), Event.rotate());

        assertThat(changed.changedSettings()).containsOnlyKeys("language", "orientation");
        assertThat(Situations.screen(changed)).isEmpty();
        assertThat(Situations.screen(back)).containsExactly("home");
    }
}
