package dev.fumble.embedded.device;

import static dev.fumble.embedded.contract.Driver.choose;
import static dev.fumble.embedded.contract.Driver.tap;
import static dev.fumble.embedded.device.EventsApp.event;
import static dev.fumble.embedded.device.EventsApp.on;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.fumble.core.event.Event;
import dev.fumble.core.screen.Selector;
import dev.fumble.embedded.contract.Driver;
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

/** What Android refuses an app that targets API 34, and what it tells that app. */
@ParameterizedClass
@ValueSource(ints = {25, 28, 35})
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class StrictAppTest {
    private static final String EXPOSED = "FileUriExposedException";

    @Parameter
    int api;

    private EventsApp app;

    @BeforeParameterizedClassInvocation
    void open_the_device(int level) {
        app = new EventsApp("strict", level);
    }

    @AfterParameterizedClassInvocation
    void close_the_device() {
        app.close();
    }

    @BeforeEach
    void launch_the_app() {
        Driver.launch(app.device);
    }

    @ParameterizedTest
    @CsvSource({
        "View, 24, FileUriExposedException",
        "Share, 26, FileUriExposedException",
        "Scan, 99, never",
        "Foreground, 28, SecurityException",
        "Own action, 34, SecurityException",
        "Downloads, 34, SecurityException",
        "'Own action, private', 99, never",
        "System action, 99, never"
    })
    void a_call_is_refused_from_some_level_on(String button, int level, String exception) {
        assertThat(app.hears(choose(button))).containsExactly(api >= level ? exception : "allowed");
    }

    @Test
    void the_ban_on_file_uris_follows_the_policy_of_the_process() {
        assertThat(app.hears(choose("Lift the ban"), choose("View"))).containsExactly("allowed");
        assertThat(app.hears(event("killProcess"), choose("View"))).containsExactly(EXPOSED);
        assertThat(app.hears(choose("Lift the ban"), choose("Ban"), choose("View")))
                .containsExactly(EXPOSED);
    }

    @Test
    void the_lists_of_its_tasks_and_processes_are_not_empty() {
        assertThat(app.hears(choose("Tasks"))).containsExactly(".Main android.intent.action.MAIN 1");
        assertThat(app.hears(
                        event("intent", "component", ".Main", "action", "android.intent.action.EDIT"), choose("Tasks")))
                .as("over another app")
                .containsExactly(".Main android.intent.action.MAIN 1");
    }

    @Test
    void a_task_is_listed_until_its_last_activity_is_destroyed() {
        assertThat(app.hears(choose("Remove the task"))).containsExactly("destroyed in .Main");
    }

    @Test
    void a_finger_that_was_left_down_has_its_click_before_the_phone_turns() {
        assertThat(app.hears(on(Selector.text("Post"), "hold").withoutSettling(), Event.rotate()))
                .containsExactly("posted", "destroyed in .Main");
    }

    @Test
    void it_may_install_apps_once_the_user_has_allowed_that() {
        assumeTrue(api >= 26, "Android 7 has one switch for all apps");
        assertThat(app.hears(choose("May install"), choose("Ask to install"), tap("switch_on"), choose("May install")))
                .containsExactly("may false", "may true");
    }

    @ParameterizedTest
    @CsvSource({"link, https://fumble.invalid/copied?id=1", "number, 12.5", "picture, image/jpeg"})
    void what_another_app_copies_can_be_pasted_and_only_old_levels_announce_it(String copied, String pasted) {
        assertThat(app.hears(choose("Watch"), Event.setting("clipboard", copied)))
                .isEqualTo(api < 29 ? List.of("copied") : List.of());
        assertThat(app.hears(choose("Paste"))).containsExactly(pasted);
    }

    @Test
    void a_listener_that_empties_the_clipboard_comes_to_rest() {
        assumeTrue(api >= 28, "Older levels cannot empty it");
        assertThat(app.hears(choose("Wipe"), choose("Paste"))).containsExactly("wiped", "wiped", "nothing");
    }
}
