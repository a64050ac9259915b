package dev.fumble.embedded.device;

import static dev.fumble.embedded.contract.Driver.launch;
import static dev.fumble.embedded.contract.Driver.run;
import static dev.fumble.embedded.contract.Driver.tap;
import static org.assertj.core.api.Assertions.assertThat;

import dev.fumble.core.device.Device;
import dev.fumble.core.event.Event;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;

/** The order of callbacks for an app that targets API 28. Results come before the restart. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
abstract class LifecycleContract {
    private static final Pattern CALLBACK = Pattern.compile("\\b(Application|First|Second|Fleeting)\\.on\\w+");

    private final Device device = TestApps.install("lifecycle", options -> options.apiLevel(apiLevel()))
            .open();

    abstract int apiLevel();

    /** The two callbacks of an activity that stops and may come back. From Android 9 on, state is saved last. */
    List<String> stopping() {
        return List.of("onStop", "onSaveInstanceState");
    }

    @BeforeEach
    void launch_the_app() {
        launch(device);
    }

    @AfterAll
    void close_the_device() {
        device.close();
    }

    @Test
    void a_launch() {
        assertThat(callbacks())
                .containsExactly(
                        "Application.onCreate",
                        "First.onCreate",
                        "First.onStart",
                        "First.onPostCreate",
                        "First.onResume");
    }

    @Test
    void an_activity_pauses_before_the_next_is_created_and_stops_after_it_has_resumed() {
        assertThat(callbacksOf(tap("second")))
                .containsExactly(
                        "First.onPause",
                        "Second.onCreate",
                        "Second.onStart",
                        "Second.onPostCreate",
                        "Second.onResume",
                        "First." + stopping().get(0),
                        "First." + stopping().get(1));
    }

    @Test
    void a_result_arrives_before_the_restart() {
        run(device, tap("second"));

        assertThat(callbacksOf(tap("done")))
                .containsExactly(
                        "Second.onPause",
                        "First.onActivityResult",
                        "First.onRestart",
                        "First.onStart",
                        "First.onResume",
                        "Second.onStop",
                        "Second.onDestroy");
    }

    @Test
    void after_the_death_of_its_process_the_activity_returns_with_its_state() {
        assertThat(callbacksOf(Event.of("killProcess", null, Map.of())))
                .containsExactly(
                        "First.onPause",
                        "First." + stopping().get(0),
                        "First." + stopping().get(1),
                        "Application.onCreate",
                        "First.onCreate",
                        "First.onStart",
                        "First.onRestoreInstanceState",
                        "First.onPostCreate",
                        "First.onResume");
    }

    @Test
    void an_activity_that_finishes_in_onCreate_never_starts() {
        assertThat(callbacksOf(tap("fleeting")))
                .containsExactly(
                        "First.onPause",
                        "Fleeting.onCreate",
                        "First.onActivityResult",
                        "First.onResume",
                        "Fleeting.onDestroy");
    }

    @Test
    void a_rotation_recreates_the_activity_with_its_state() {
        assertThat(callbacksOf(Event.rotate()))
                .containsExactly(
                        "First.onPause",
                        "First." + stopping().get(0),
                        "First." + stopping().get(1),
                        "First.onDestroy",
                        "First.onCreate",
                        "First.onStart",
                        "First.onRestoreInstanceState",
                        "First.onPostCreate",
                        "First.onResume");
    }

    @Test
    void home_and_return_restart_the_activity() {
        assertThat(callbacksOf(Event.background()))
                .containsExactly(
                        "First.onPause",
                        "First." + stopping().get(0),
                        "First." + stopping().get(1),
                        "First.onRestart",
                        "First.onStart",
                        "First.onResume");
    }

    private List<String> callbacksOf(Event event) {
        int earlier = callbacks().size();
        run(device, event);
        return callbacks().stream().skip(earlier).toList();
    }

    private List<String> callbacks() {
        return CALLBACK.matcher(device.log()).results().map(MatchResult::group).toList();
    }
}
