package dev.fumble.embedded.device;

import static dev.fumble.embedded.contract.Driver.choose;
import static dev.fumble.embedded.contract.Driver.expect;
import static org.assertj.core.api.Assertions.assertThat;

import dev.fumble.apk.internal.archive.DeclaredEntryPoint;
import dev.fumble.core.app.AppModel;
import dev.fumble.core.app.EntryPoint;
import dev.fumble.core.device.Device;
import dev.fumble.core.device.Ending;
import dev.fumble.core.device.Limitation;
import dev.fumble.core.device.Observation;
import dev.fumble.core.event.Event;
import dev.fumble.core.screen.Selector;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What the search learns of an app besides its screens: ways in, texts, callbacks and hangs. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class TracingTest {
    private static final String CLICK = "input Main.onClick";

    private Device device;
    private Observation launch;

    @BeforeAll
    void open_the_device() {
        device = TestApps.install("tracing").open();
    }

    @AfterAll
    void close_the_device() {
        if (device != null) {
            device.close();
        }
    }

    @BeforeEach
    void launch_the_app() {
        launch = expect(Ending.COMPLETED, device.reset());
    }

    @Test
    void entry_points_are_the_filters_that_others_can_reach() {
        String site = "https://www.example.com:8443";
        assertThat(model().entryPoints())
                .containsExactly(
                        new DeclaredEntryPoint(
                                EntryPoint.Kind.ACTIVITY,
                                "com.example.tracing.Main",
                                List.of("android.intent.action.VIEW"),
                                List.of(site + "/home", site + "/item/1", site + "/1.gpx"),
                                List.of()),
                        new DeclaredEntryPoint(
                                EntryPoint.Kind.ACTIVITY,
                                "com.example.tracing.Share",
                                List.of("android.intent.action.SEND"),
                                List.of(),
                                List.of("image/*")),
                        new DeclaredEntryPoint(
                                EntryPoint.Kind.RECEIVER,
                                "com.example.tracing.Main$Mounts",
                                List.of("android.intent.action.MEDIA_MOUNTED"),
                                List.of("file:///sdcard/1"),
                                List.of()));
    }

    @Test
    void constants_begin_with_those_that_are_compared() {
        assertThat(model().constants())
                .containsSubsequence("#", "red", "sesame", "editable", "shown")
                .doesNotContain("a tag", "score ");
    }

    @Test
    void lifecycle_callbacks_come_in_order() {
        assertThat(launch.callbacks())
                .containsExactly("lifecycle Main.onCreate", "lifecycle Main.onStart", "lifecycle Main.onResume");
        assertThat(perform(choose("service")).callbacks())
                .containsExactly(
                        CLICK,
                        "lifecycle Main$Once.onCreate",
                        "lifecycle Main$Once.onStartCommand",
                        "lifecycle Main$Once.onDestroy");
        assertThat(perform(Event.rotate()).callbacks())
                .containsSubsequence("lifecycle Main.onPause", "lifecycle Main.onDestroy", "lifecycle Main.onCreate");
    }

    @Test
    void tasks_and_their_results_are_background_and_a_post_from_the_main_thread_is_not() {
        assertThat(perform(choose("task")).callbacks())
                .containsExactly(
                        CLICK,
                        "background Main$Load.doInBackground",
                        "background Main$Load.onPostExecute",
                        "background Main$Hand.run",
                        "background Main$Show.run");
        assertThat(perform(choose("post")).callbacks()).containsExactly(CLICK);
    }

    @Test
    void operands_are_what_typed_text_was_compared_with() {
        assertThat(perform(choose("compare")).operands()).isEmpty();
        perform(Event.type(Selector.description("field"), " Guess "));
        assertThat(perform(choose("compare")).operands())
                .containsExactlyInAnyOrder("sesame", "#", "editable", "red", "green");
        assertThat(perform(choose("post")).operands()).isEmpty();
    }

    @Test
    void operands_fit_the_patterns_and_endings_that_typed_text_was_tried_with() {
        perform(Event.type(Selector.description("field"), "Guess"));
        assertThat(perform(choose("match")).operands())
                .containsExactlyInAnyOrder("AA.7", "> ", "yes!", "name.gpx", "[x]");
    }

    @Test
    void an_app_without_widgets_or_shortcuts_has_no_home_screen() {
        expect(Ending.DIVERGED, perform(EventsApp.event("homeScreen")));
    }

    @ParameterizedTest
    @ValueSource(strings = {"sleep", "backtrack", "deadlock"})
    void a_hang_has_the_stack_of_the_main_thread(String action) {
        assertThat(expect(Ending.APP_HUNG, perform(choose(action)))
                        .failure()
                        .orElseThrow()
                        .stack())
                .startsWith("Application Not Responding")
                .contains("at com.example.tracing.Main.onClick")
                .doesNotContain("fumble");
    }

    @ParameterizedTest
    @ValueSource(strings = {"nap", "compute"})
    void what_a_phone_finishes_in_five_seconds_is_no_hang(String action) {
        expect(Ending.COMPLETED, perform(choose(action)));
    }

    @ParameterizedTest
    @CsvSource({"network, waited for the network", "script, waits for a script"})
    void a_wait_for_what_the_device_lacks_is_a_limitation(String action, String cause) {
        assertThat(expect(Ending.LIMITED, perform(choose(action))).limitations())
                .anyMatch(limitation -> limitation.title().contains(cause));
    }

    @Test
    void a_host_that_is_out_of_reach_is_named() {
        assertThat(perform(choose("network")).limitations())
                .filteredOn(limitation -> limitation.remedy().contains("--allow-host"))
                .extracting(Limitation::detail)
                .containsExactly("server.invalid");
    }

    private static AppModel model() {
        return TestApps.prepare("tracing").model();
    }

    private Observation perform(Event event) {
        return device.perform(List.of(event));
    }
}
