package dev.fumble.embedded.device;

import static dev.fumble.embedded.contract.Driver.choose;
import static dev.fumble.embedded.device.EventsApp.event;
import static org.assertj.core.api.Assertions.assertThat;

import dev.fumble.core.event.Event;
import dev.fumble.core.screen.Screen;
import dev.fumble.core.screen.Selector;
import dev.fumble.embedded.contract.Driver;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What takes the user away from the app. */
interface InterruptionChecks {
    EventsApp app();

    @Test
    default void a_long_stay_in_the_background_lets_alarms_fire() {
        app().run(choose("Alarm"));
        assertThat(app().hears(event("background", "millis", "1900000")))
                .containsExactly("Main.pause", "Main.stop", "trim 20", "ALARM ALARM_COUNT=1", "Main.resume");
    }

    @Test
    default void low_memory_sends_the_levels_of_that_version() {
        List<String> heard = app().hears(event("lowMemory"));
        if (app().api < 34) {
            assertThat(heard)
                    .containsSubsequence(
                            "trim 5",
                            "trim 10",
                            "trim 15",
                            "Main.stop",
                            "trim 20",
                            "trim 40",
                            "trim 60",
                            "trim 80",
                            "Main.resume")
                    .contains("lowMemory");
        } else {
            assertThat(heard).containsExactly("Main.pause", "Main.stop", "trim 20", "trim 40", "Main.resume");
        }
    }

    @Test
    default void the_screen_goes_off_and_on() {
        app().listen();
        assertThat(app().hears(event("screenOff")))
                .containsSubsequence("SCREEN_OFF", "Main.stop", "SCREEN_ON", "USER_PRESENT", "Main.resume");
    }

    @Test
    default void a_call_takes_the_focus_and_the_screen() {
        assertThat(app().hears(event("call"))).containsExactly("Main.pause", "Main.stop", "trim 20", "Main.resume");
        app().listen();
        assertThat(app().hears(event("call")))
                .containsSubsequence("focus -2", "Main.pause", "Main.stop", "focus 1", "Main.resume")
                .containsSubsequence("call 1 1", "call 2 2", "call 0 0")
                .containsSubsequence(
                        "PHONE_STATE state=RINGING", "PHONE_STATE state=OFFHOOK", "PHONE_STATE state=IDLE");
    }

    @Test
    default void the_leave_hint_comes_only_when_the_user_chooses_to_leave() {
        app().run(choose("Handling"));
        assertThat(app().status(event("screenOff"), event("call"), choose("Unasked"), Event.back()))
                .doesNotContain("left");
        assertThat(app().status(event("background"))).isEqualTo("left 1");
        assertThat(app().status(choose("Asked"), Event.back())).isEqualTo("left 2");
    }

    @ParameterizedTest
    @ValueSource(strings = {"background", "lowMemory", "screenOff", "call"})
    default void a_dialog_is_still_there_afterwards(String kind) {
        assertThat(app().run(choose("Dialog"), event(kind)).layer()).isEqualTo(Screen.Layer.DIALOG);
        assertThat(app().run(Event.back()).layer()).isEqualTo(Screen.Layer.ACTIVITY);
    }

    @Test
    default void a_dialog_that_the_app_does_not_restore_is_gone_after_a_rotation() {
        assertThat(app().run(choose("Dialog"), Event.rotate()).layer()).isEqualTo(Screen.Layer.ACTIVITY);
    }

    @ParameterizedTest
    @CsvSource({
        "background, Main.stop",
        "lowMemory, Main.stop",
        "screenOff, Main.stop",
        "call, Main.stop",
        "rotate, Main.recreate",
        "back, Main.pause"
    })
    default void only_work_on_the_disk_or_the_network_ends_after_the_disturbance(String kind, String callback) {
        assertThat(app().hears(choose("Work").withoutSettling(), event(kind)))
                .startsWith("memory done")
                .containsSubsequence(callback, "file done")
                .containsSubsequence(callback, "folder done")
                .containsSubsequence(callback, "database done")
                .containsSubsequence(callback, "network done");
    }

    @Test
    default void back_during_a_transition_closes_the_new_activity() {
        assertThat(app().hears(choose("Handling").withoutSettling(), Event.back()))
                .containsExactly(
                        "Main.pause",
                        "Handling.create",
                        "Handling.resume",
                        "Handling.pause",
                        "Main.resume",
                        "Handling.stop",
                        "Handling.destroy");
    }

    @Test
    default void back_closes_a_dialog_that_is_just_opening() {
        assertThat(app().hears(choose("Dialog").withoutSettling(), Event.back()))
                .isEmpty();
        assertThat(app().run().layer()).isEqualTo(Screen.Layer.ACTIVITY);
    }

    @Test
    default void a_row_is_clicked_before_a_hand_reaches_the_power_button() {
        app().run(choose("Gestures"));
        assertThat(app().hears(choose("Row 1").withoutSettling(), event("screenOff")))
                .startsWith("Gestures.row", "Gestures.pause");
    }

    @ParameterizedTest
    @ValueSource(strings = {"Draw", "Tick"})
    default void an_endless_animation_lets_no_rotation_overtake_a_click(String animation) {
        for (int millis = 0; millis < 256; millis += 64) {
            app().run(choose("Busy"), choose(animation), Event.pause(Duration.ofMillis(millis)));
            assertThat(app().hears(choose("Relay").withoutSettling(), Event.rotate()))
                    .startsWith("Busy.relayed", "Busy.pause");
            app().run(Event.rotate(), Event.back());
        }
    }

    @Test
    default void an_endless_animation_lets_no_second_tap_overtake_a_click() {
        for (int millis = 0; millis < 256; millis += 64) {
            app().run(choose("Busy"), Event.pause(Duration.ofMillis(millis)));
            assertThat(app().hears(Event.doubleTap(Selector.text("Open")))).containsExactly("Busy.open");
            app().run(event("restart"));
        }
    }

    @Test
    default void an_endless_animation_does_not_slow_the_frames_of_the_next_run() {
        app().run(choose("Busy"));
        Driver.launch(app().device);
        assertThat(app().status(choose("First frame"))).isEqualTo("16 ms");
    }

    @Test
    default void a_thread_that_is_woken_early_still_gets_its_database_connection() {
        assertThat(app().hears(choose("Queue"))).contains("queue done");
    }

    @Test
    default void a_restart_opens_the_first_screen_again() {
        app().run(choose("Gestures"));

        assertThat(app().device
                        .perform(List.of(event("restart")))
                        .screen()
                        .orElseThrow()
                        .activity())
                .endsWith("MainActivity");
    }
}
