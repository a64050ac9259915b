package dev.fumble.embedded.device;

import static dev.fumble.embedded.contract.Driver.choose;
import static dev.fumble.embedded.contract.Driver.launch;
import static dev.fumble.embedded.contract.Driver.run;
import static dev.fumble.embedded.contract.Driver.screenOf;
import static org.assertj.core.api.Assertions.assertThat;

import dev.fumble.core.device.Device;
import dev.fumble.core.device.DeviceFactory;
import dev.fumble.core.screen.Widget;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** The data is saved in one worker and restored in another. */
class SavedDataTest {
    private static final String EVERYTHING =
            "past=true rows=1 file=true password=secret cookie=session=1 key=true channel=true camera=true";
    private static final String NOTHING =
            "past=false rows=0 file=false password=null cookie=null key=false channel=false camera=false";

    private static byte[] saved;
    private static Device device;

    @BeforeAll
    static void save() {
        DeviceFactory devices = TestApps.install("stores");
        try (Device first = devices.open()) {
            launch(first);
            run(first, choose("Store"), choose("Allow"));
            saved = first.saveAppData().orElseThrow();
        }
        device = devices.open();
    }

    @AfterAll
    static void stopWorker() {
        device.close();
    }

    @Test
    void the_app_finds_all_that_it_had_stored_and_a_plain_reset_forgets_it() {
        screenOf(device.resetTo(saved));
        assertThat(device.log()).contains(EVERYTHING);

        launch(device);
        assertThat(device.log()).contains(NOTHING);
    }

    @Test
    void a_restored_app_draws_new_random_keys_and_what_it_adds_is_forgotten() {
        screenOf(device.resetTo(saved));
        run(device, choose("Store"));

        screenOf(device.resetTo(saved));
        assertThat(device.log()).contains(EVERYTHING);
    }

    @Test
    void the_windows_include_the_one_behind_a_dialog() {
        launch(device);
        run(device, choose("Dialog"));

        assertThat(device.windows()).extracting(Widget::label).containsExactly("Store", "In front");
    }
}
