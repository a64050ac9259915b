package dev.fumble.embedded.device;

import static dev.fumble.embedded.contract.Driver.choose;
import static dev.fumble.embedded.contract.Driver.tap;
import static dev.fumble.embedded.device.EventsApp.event;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.fumble.core.event.Event;
import dev.fumble.core.screen.Screen;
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
import org.junit.jupiter.params.provider.ValueSource;

/** Ways into an app that pass none of its screens: restarted services, media keys, tiles and pinned shortcuts. */
@ParameterizedClass
@ValueSource(ints = {25, 28, 35})
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class OutsideAppTest {
    private static final Event KILL = event("killProcess");
    private static final Event HOME = event("homeScreen");
    private static final Event NEXT = Event.key("MEDIA_NEXT");
    private static final Event MINUTE = Event.pause(Duration.ofMinutes(1));

    @Parameter
    int api;

    private EventsApp app;

    @BeforeParameterizedClassInvocation
    void open_the_device(int level) {
        app = new EventsApp("outside", level);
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
    void a_sticky_service_comes_back_with_no_intent_after_each_kill() {
        app.run(choose("Sticky"));
        assertThat(app.hears(KILL)).containsExactly("created", "null flags 0 id 2");
        assertThat(app.hears(KILL)).containsExactly("created", "null flags 0 id 3");
    }

    @Test
    void it_comes_back_after_a_permission_is_revoked_but_not_after_a_restart() {
        app.run(choose("Ask"), tap("permission_allow_button"), choose("Sticky"));
        assertThat(app.hears(event("revoke", "permission", "CAMERA"))).containsExactly("created", "null flags 0 id 2");
        assertThat(app.hears(event("restart"))).isEmpty();
    }

    @Test
    void the_last_answer_decides() {
        app.run(choose("Sticky"), choose("Once"));
        assertThat(app.hears(KILL)).isEmpty();
        app.run(choose("Ancient"));
        assertThat(app.hears(KILL)).containsExactly("created");
    }

    @Test
    void a_stopped_service_stays_away() {
        app.run(choose("Sticky"), choose("Redeliver"), choose("Stop"));
        assertThat(app.hears(KILL)).isEmpty();
    }

    @Test
    void unfinished_starts_are_delivered_again_as_they_were_sent() {
        app.run(choose("Redeliver"), choose("Redeliver"));
        assertThat(app.hears(KILL)).containsExactly("created", "redeliver flags 1 id 1", "redeliver flags 1 id 2");
        assertThat(app.hears(choose("Finish the first"), KILL)).containsExactly("created", "redeliver flags 1 id 2");
    }

    @Test
    void a_start_that_holds_a_callback_of_the_old_process_is_not() {
        app.run(choose("Call back"));
        assertThat(app.hears(KILL)).isEmpty();
    }

    @Test
    void media_keys_reach_a_session_for_as_long_as_it_lives() {
        app.run(choose("Session"), choose("Sound"));
        assertThat(app.hears(NEXT, Event.key("MEDIA_PLAY_PAUSE"))).containsExactly("next", "pause");
        assertThat(app.hears(choose("Release"), NEXT)).isEmpty();
        assertThat(app.hears(choose("Session"), KILL, NEXT)).isEmpty();
    }

    @Test
    void from_android_8_an_app_that_has_made_no_sound_gets_no_media_keys() {
        assertThat(app.hears(choose("Session"), NEXT)).isEqualTo(api < 26 ? List.of("next") : List.of());
    }

    @Test
    void the_other_keys_that_no_view_takes_do_no_harm() {
        for (String key : List.of("VOLUME_UP", "VOLUME_MUTE", "MUTE", "SEARCH", "CAMERA", "CALL", "HEADSETHOOK")) {
            assertThat(app.run(Event.key(key)).activity()).as(key).endsWith(".Main");
        }
    }

    @Test
    void a_tile_is_added_once_and_stays_bound_for_a_while() {
        assertThat(buttons(app.run(HOME))).containsExactly("tile Lamp");
        assertThat(app.hears(choose("Lamp"))).containsExactly("added", "listening Lamp", "clicked", "stopped");
        assertThat(app.hears(HOME, choose("Lamp"), MINUTE))
                .containsExactly("listening Lamp", "clicked", "stopped", "destroyed");
        assertThat(app.hears(HOME, choose("Lamp"), KILL, MINUTE, HOME, choose("Lamp")))
                .containsExactly("listening Lamp", "clicked", "stopped", "listening Lamp", "clicked", "stopped");
    }

    @Test
    void an_unavailable_tile_takes_no_tap() {
        assertThat(app.hears(choose("Unavailable"), HOME, choose("Lamp")))
                .containsExactly("added", "listening Lamp", "stopped");
    }

    @Test
    void a_tile_listens_until_its_dialog_has_gone() {
        assertThat(app.hears(choose("Dialog"), HOME, choose("Lamp"), MINUTE)).endsWith("clicked");
        assertThat(app.hears(tap("button1"))).containsExactly("stopped");
    }

    @Test
    void a_tile_can_open_an_activity() {
        assertThat(app.hears(choose("Activity"), HOME, choose("Lamp"))).contains("opened from the tile");
    }

    @Test
    void a_shortcut_is_pinned_only_if_the_user_agrees() {
        assumeTrue(api >= 26, "Apps cannot ask to pin a shortcut before API 26");
        assertThat(app.hears(choose("Pin"), tap("deny"), choose("Count")))
                .containsExactly("asked true", "0 pinned, 0 dynamic");
        assertThat(app.hears(choose("Pin"), tap("pin_shortcut"), choose("Count")))
                .containsExactly("asked true", "pinned", "1 pinned, 0 dynamic");
        assertThat(app.hears(choose("Pin"), choose("Count")))
                .as("no second question")
                .containsExactly("asked true", "pinned", "1 pinned, 0 dynamic");
        assertThat(app.hears(KILL, HOME, tap("pinned_shortcut"))).containsExactly("opened Note");
    }

    @Test
    void the_app_can_change_and_disable_a_pinned_shortcut_but_not_remove_it() {
        assumeTrue(api >= 26, "Apps cannot ask to pin a shortcut before API 26");
        app.run(choose("Pin"), tap("pin_shortcut"), choose("Publish and withdraw"));
        assertThat(buttons(app.run(HOME))).containsExactly("pinned_shortcut Newer", "tile Lamp");
        assertThat(buttons(app.run(Event.back(), choose("Disable"), HOME))).containsExactly("tile Lamp");
        assertThat(buttons(app.run(Event.back(), choose("Enable"), HOME))).contains("pinned_shortcut Newer");
    }

    private static List<String> buttons(Screen screen) {
        return screen.widgets().stream()
                .filter(widget -> widget.is(Widget.Trait.CLICKABLE))
                .map(button -> button.id() + " " + button.text())
                .toList();
    }
}
