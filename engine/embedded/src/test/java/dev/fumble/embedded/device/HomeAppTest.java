package dev.fumble.embedded.device;

import static dev.fumble.embedded.contract.Driver.choose;
import static dev.fumble.embedded.device.EventsApp.event;
import static dev.fumble.embedded.device.EventsApp.on;
import static org.assertj.core.api.Assertions.assertThat;

import dev.fumble.core.device.Ending;
import dev.fumble.core.event.Event;
import dev.fumble.core.screen.Screen;
import dev.fumble.core.screen.Selector;
import dev.fumble.core.screen.Widget;
import dev.fumble.embedded.contract.Driver;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.params.AfterParameterizedClassInvocation;
import org.junit.jupiter.params.BeforeParameterizedClassInvocation;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Widgets and shortcuts on the home screen, and drag and drop. */
@ParameterizedClass
@ValueSource(ints = {25, 28, 35})
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class HomeAppTest {
    private static final Event HOME = event("homeScreen");
    private static final Selector THING = Selector.text("Thing");

    @Parameter
    int api;

    private EventsApp app;

    @BeforeParameterizedClassInvocation
    void open_the_device(int level) {
        app = new EventsApp("home", level);
    }

    @AfterParameterizedClassInvocation
    void close_the_device() {
        app.close();
    }

    @BeforeEach
    void launch_the_app() {
        Driver.launch(app.device);
    }

    @Test
    void the_home_screen_offers_only_what_a_user_could_tap() {
        Screen home = app.run(HOME);
        assertThat(home.layer()).isEqualTo(Screen.Layer.FOREIGN);
        assertThat(buttons(home))
                .containsExactly(
                        "shortcut Compose",
                        "widget_refresh Refresh",
                        "widget_empty Nothing yet",
                        "widget_line Left",
                        "widget_line Right",
                        "add_widget Add the widget Note");
        assertThat(app.run(Event.back()).activity()).endsWith(".Main");
    }

    @ParameterizedTest
    @CsvSource({
        "Refresh, refresh, Main",
        "Right, opened Right, Opened",
        "Second, opened Second, Opened",
        "Compose, opened a draft, Opened",
        "Latest, opened the latest, Opened"
    })
    void a_tap_sends_what_the_app_has_prepared(String button, String heard, String activity) {
        app.run(choose("Fill"), choose("Make a shortcut"), HOME);
        assertThat(app.hears(choose(button))).containsExactly(heard);
        assertThat(app.run(Event.pause(Duration.ZERO)).activity()).endsWith("." + activity);
    }

    @Test
    void a_list_shows_its_rows_as_they_are_now() {
        app.run(HOME, Event.back(), choose("Fill"));
        assertThat(buttons(app.run(HOME)))
                .containsOnlyOnce("widget_row First", "widget_row Second")
                .doesNotContain("widget_empty Nothing yet");
    }

    @Test
    void a_row_that_throws_crashes_the_app() {
        app.run(choose("Spoil"));
        assertThat(Driver.expect(Ending.APP_CRASHED, app.device.perform(List.of(HOME)))
                        .failure()
                        .orElseThrow()
                        .stack())
                .contains("ArrayIndexOutOfBoundsException", "Rows.getViewAt")
                .doesNotContain("fumble");
    }

    @Test
    void the_end_of_the_process_is_no_crash_for_a_thread_that_hands_over_what_it_catches() {
        assertThat(app.run(choose("Work"), event("killProcess")).activity()).endsWith(".Main");
    }

    @Test
    void a_widget_stays_only_if_its_settings_end_with_ok() {
        assertThat(app.hears(HOME, choose("Add the widget Note"), Event.back()))
                .containsExactly("configure", "deleted");
        assertThat(buttons(app.run(HOME))).doesNotContain("widget_line My note");
        assertThat(app.hears(choose("Add the widget Note"), choose("Done"), HOME, choose("My note")))
                .containsExactly("configure", "opened the note");
    }

    @Test
    void a_drag_takes_the_finger_and_drops_its_data() {
        assertThat(app.hears(on(THING, "drag", "x", "50", "y", "83")))
                .containsExactlyInAnyOrder(
                        "ACTION_CANCEL", "started label null", "entered", "dropped apple local", "ended true")
                .containsSubsequence("started label null", "entered", "dropped apple local", "ended true");
    }

    @Test
    void a_drag_that_nothing_takes_fails_and_another_can_follow() {
        Event pickUpAndLetGo = Event.longPress(THING);
        assertThat(app.hears(pickUpAndLetGo, pickUpAndLetGo))
                .filteredOn(heard -> !heard.equals("ACTION_CANCEL"))
                .containsExactly("started label null", "ended false", "started label null", "ended false");
    }

    @Test
    void no_drag_begins_without_a_finger() {
        assertThat(app.hears(choose("Drag with no finger"))).containsExactly("began false");
    }

    private static List<String> buttons(Screen screen) {
        return screen.widgets().stream()
                .filter(widget -> widget.is(Widget.Trait.CLICKABLE))
                .map(button -> button.id() + " " + button.text())
                .toList();
    }
}
