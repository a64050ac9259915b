package dev.fumble.embedded.device;

import static dev.fumble.embedded.contract.Driver.choose;
import static dev.fumble.embedded.device.EventsApp.on;
import static org.assertj.core.api.Assertions.assertThat;

import dev.fumble.core.event.Event;
import dev.fumble.core.screen.Selector;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Gestures, as Android's own detectors and lists take them. */
interface GestureChecks {
    Selector PAD = Selector.description("pad");

    EventsApp app();

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            doubleTap |       | Gestures.doubleTap
            swipe     | left  | Gestures.fling -1,0
            swipe     | down  | Gestures.fling 0,1
            fling     | down  | Gestures.fling 0,-1
            pinch     | out   | Gestures.larger
            pinch     | in    | Gestures.smaller
            """)
    default void a_gesture_is_recognised(String kind, String direction, String expected) {
        app().run(choose("Gestures"));
        assertThat(app().hears(on(PAD, kind, "direction", direction))).containsExactly(expected);
    }

    @Test
    default void a_drag_presses_long_and_ends_at_its_place_on_the_screen() {
        app().run(choose("Gestures"));
        assertThat(app().hears(on(PAD, "drag", "x", "25", "y", "90")))
                .containsExactlyInAnyOrder("Gestures.longPress", "Gestures.longClick");
        assertThat(app().status()).isEqualTo("180,1296");
    }

    @Test
    default void a_long_press_is_no_tap_in_a_list_that_keeps_drawing() {
        app().run(choose("Gestures"));
        assertThat(app().hears(on(Selector.text("Row 1"), "longPress"))).containsExactly("Gestures.longRow");
    }

    @Test
    default void a_fling_reaches_the_end_of_a_list() {
        Selector list = Selector.description("list");
        assertThat(Selector.text("Row 200").find(app().run(choose("Gestures"), on(list, "fling", "direction", "down"))))
                .isPresent();
        assertThat(Selector.text("Row 1").find(app().run(on(list, "fling", "direction", "up"))))
                .isPresent();
    }

    @Test
    default void a_second_tap_never_lands_on_the_activity_that_the_first_has_started() {
        assertThat(app().hears(Event.doubleTap(Selector.text("Gestures"))))
                .filteredOn("Gestures.create"::equals)
                .hasSize(app().api < 29 ? 2 : 1);
        assertThat(app().status()).isEmpty();
    }

    @Test
    default void waiting_for_a_widget_ends_when_it_comes_or_patience_ends() {
        Selector late = Selector.text("Arrived");
        app().run(choose("Later"));
        app().diverges(on(late, "waitFor", "millis", "3000"));
        assertThat(late.find(app().run(Event.waitFor(late)))).isPresent();
        app().diverges(Event.waitFor(Selector.text("Never")));
    }
}
