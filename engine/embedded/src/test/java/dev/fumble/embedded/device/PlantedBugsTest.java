package dev.fumble.embedded.device;

import static dev.fumble.embedded.contract.Driver.expect;
import static dev.fumble.embedded.contract.Driver.launch;
import static dev.fumble.embedded.contract.Driver.screenOf;
import static org.assertj.core.api.Assertions.assertThat;

import dev.fumble.core.device.Device;
import dev.fumble.core.device.Ending;
import dev.fumble.core.device.Observation;
import dev.fumble.core.event.Event;
import dev.fumble.core.internal.format.SequenceReader;
import dev.fumble.core.screen.Widget;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each sequence in the sample app's folder {@code bugs} shows its bug there, and not on the fixed twin. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class PlantedBugsTest {
    private final Device buggy = TestApps.install(TestApps.SAMPLE).open();
    private final Device fixed = TestApps.install("sample-fixed").open();

    @AfterAll
    void close_the_devices() {
        buggy.close();
        fixed.close();
    }

    @ParameterizedTest
    @CsvSource({
        "empty-quantity, APP_CRASHED, NumberFormatException, Quantity.parse",
        "nobody-eats, APP_CRASHED, ArithmeticException, Meals.count",
        "empty-export, APP_CRASHED, StringIndexOutOfBoundsException, ShoppingMessage.of",
        "depth, APP_CRASHED, IndexOutOfBoundsException, RecipeBook.tonight",
        "text, APP_CRASHED, SQLiteException, Duplicates.exist",
        "settings, APP_CRASHED, NumberFormatException, Rounding.toTenths",
        "lifecycle, APP_CRASHED, NullPointerException, RecipeActivity.onCreate",
        "gestures, APP_CRASHED, NullPointerException, PhotoZoom.onDoubleTap",
        "other-apps, APP_CRASHED, NullPointerException, CameraResult.photoIn",
        "intents, APP_CRASHED, NullPointerException, BuyLink.itemIn",
        "anr, APP_HUNG, sleep, Scales.awaitBluetooth"
    })
    void the_last_step_fails(String bug, Ending ending, String cause, String method) {
        Observation failed = expect(ending, run(buggy, bug));

        assertThat(failed.performed()).isEqualTo(steps(bug).size());
        assertThat(failed.failure().orElseThrow().stack()).contains(cause, method);
        expect(Ending.COMPLETED, run(fixed, bug));
    }

    @Test
    void a_typed_note_is_lost_on_rotation() {
        assertThat(textsAfter(buggy, "state-loss")).doesNotContain("Less sugar");
        assertThat(textsAfter(fixed, "state-loss")).contains("Less sugar");
    }

    @Test
    void a_saved_note_is_missing_from_the_list() {
        assertThat(textsAfter(buggy, "stale-view")).contains("Pancakes");
        assertThat(textsAfter(fixed, "stale-view")).contains("Pancakes · Less sugar");
    }

    @Test
    void the_offline_banner_outlasts_airplane_mode() {
        assertThat(textsAfter(buggy, "setting")).contains("You are offline");
        assertThat(textsAfter(fixed, "setting")).doesNotContain("You are offline");
    }

    private static List<String> textsAfter(Device device, String bug) {
        return screenOf(run(device, bug)).widgets().stream().map(Widget::text).toList();
    }

    private static Observation run(Device device, String bug) {
        launch(device);
        return device.perform(steps(bug));
    }

    private static List<Event> steps(String bug) {
        return SequenceReader.read(Path.of("../../examples/sample-app/bugs", bug + ".yaml"))
                .sequence()
                .events();
    }
}
