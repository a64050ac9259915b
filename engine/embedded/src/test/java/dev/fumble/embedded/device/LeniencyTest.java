package dev.fumble.embedded.device;

import static dev.fumble.embedded.contract.Driver.choose;
import static dev.fumble.embedded.contract.Driver.expect;
import static dev.fumble.embedded.contract.Driver.launch;
import static dev.fumble.embedded.contract.Driver.run;
import static org.assertj.core.api.Assertions.assertThat;

import dev.fumble.core.device.Device;
import dev.fumble.core.device.Ending;
import dev.fumble.core.event.Event;
import dev.fumble.core.screen.Widget;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What a phone lets an app get away with is no crash here either, and what it does not still is. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class LeniencyTest {
    private Device device;

    @BeforeAll
    void open_the_device() {
        device = TestApps.install("lenient").open();
    }

    @AfterAll
    void close_the_device() {
        if (device != null) {
            device.close();
        }
    }

    @BeforeEach
    void launch_the_app() {
        launch(device);
    }

    @Test
    void another_thread_may_redraw_an_accelerated_window_but_not_lay_it_out() {
        run(device, choose("redraw"));
        assertThat(crashOf(choose("relayout"))).contains("CalledFromWrongThreadException");
    }

    @Test
    void another_thread_may_not_redraw_a_software_window() {
        run(device, choose("software"));
        assertThat(crashOf(choose("redraw"))).contains("CalledFromWrongThreadException");
    }

    @Test
    void an_old_app_may_sort_a_list_in_a_loop_over_it() {
        assertThat(textsAfter("sort")).contains("cbc");
    }

    @Test
    void an_old_app_may_number_a_format_argument_zero() {
        assertThat(textsAfter("format")).contains("a %0$ 1");
    }

    @Test
    void a_view_is_drawn_only_if_its_parent_can_show_it() {
        run(device, choose("hidden"));
        assertThat(crashOf(choose("visible"))).contains("not ready to draw");
    }

    @Test
    void a_request_for_a_place_is_not_answered_with_a_file() {
        assertThat(textsAfter("place")).contains("cancelled");
    }

    @Test
    void the_speech_recogniser_can_be_asked_for_its_details() {
        assertThat(textsAfter("voices")).contains("asked");
    }

    @Test
    void a_magnifier_does_not_end_the_worker() {
        assertThat(textsAfter("magnify")).contains("idle");
    }

    @Test
    void a_null_from_native_code_that_is_missing_is_no_crash() {
        assertThat(limitationOf("kernel"))
                .isEqualTo("The embedded device does not model the native method Linux.uname");
    }

    @Test
    void an_exception_that_the_framework_makes_of_a_missing_answer_is_no_crash() {
        assertThat(limitationOf("permission"))
                .isEqualTo("The embedded device does not model IPackageManager.getPermissionInfo");
    }

    @ParameterizedTest
    @ValueSource(strings = {"word", "words", "batch"})
    void using_a_provider_that_is_missing_is_no_crash(String use) {
        assertThat(limitationOf(use))
                .isEqualTo("The embedded device does not model the content provider user_dictionary");
    }

    @Test
    void a_wrong_name_for_a_provider_of_the_apps_own_is_no_excuse() {
        assertThat(crashOf(choose("misspelt"))).contains("Unknown URL content://com.example.lenient.ntoes");
    }

    @Test
    void asking_for_the_resources_of_another_app_is_no_crash() {
        assertThat(limitationOf("settings")).isEqualTo("The embedded device does not model other apps' resources");
    }

    @Test
    void a_null_that_the_framework_got_for_itself_is_no_excuse() {
        assertThat(crashOf(choose("superless"))).contains("SuperNotCalledException");
    }

    @Test
    void a_package_that_is_not_installed_is_no_excuse() {
        assertThat(crashOf(choose("package"))).contains("NameNotFoundException");
    }

    @ParameterizedTest
    @ValueSource(strings = {"keyboard", "mouse"})
    void an_input_with_no_device_is_no_crash(String input) {
        assertThat(limitationOf(input)).isEqualTo("The embedded device does not model InputDevice");
    }

    @Test
    void a_question_for_autofill_is_no_crash() {
        assertThat(limitationOf("autofill")).isEqualTo("The embedded device does not model autofill");
    }

    @Test
    void a_null_that_a_phone_gives_too_is_no_excuse() {
        assertThat(crashOf(choose("cover"))).contains("NullPointerException");
    }

    @Test
    void a_null_in_place_of_a_gif_is_no_crash_wherever_it_is_used() {
        run(device, choose("gif"));
        assertThat(limitationOf("play")).isEqualTo("Fumble has no stand-in for Movie");
    }

    @Test
    void asking_a_direct_buffer_for_its_array_is_no_crash() {
        assertThat(limitationOf("buffer")).contains("direct buffers");
    }

    private String limitationOf(String action) {
        return expect(Ending.LIMITED, device.perform(List.of(choose(action))))
                .limitations()
                .get(0)
                .title();
    }

    private List<String> textsAfter(String action) {
        return run(device, choose(action)).widgets().stream().map(Widget::text).toList();
    }

    private String crashOf(Event event) {
        return expect(Ending.APP_CRASHED, device.perform(List.of(event)))
                .failure()
                .orElseThrow()
                .stack();
    }
}
