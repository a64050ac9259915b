package dev.fumble.embedded.device;

import static dev.fumble.embedded.contract.Driver.expect;
import static dev.fumble.embedded.contract.Driver.launch;
import static dev.fumble.embedded.contract.Driver.run;
import static dev.fumble.embedded.contract.Driver.tap;
import static dev.fumble.embedded.contract.Driver.textOf;
import static dev.fumble.embedded.contract.Driver.type;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.fumble.core.device.Device;
import dev.fumble.core.device.Ending;
import dev.fumble.core.event.Event;
import dev.fumble.core.screen.Screen;
import dev.fumble.core.screen.Selector;
import dev.fumble.core.screen.Widget;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Storage, the system's providers and the stand-ins for other apps, as the app "content" sees them. */
class ContentTest {
    @Nested
    class OnApi25 extends Checks {
        OnApi25() {
            super(25);
        }
    }

    @Nested
    class OnApi28 extends Checks {
        OnApi28() {
            super(28);
        }

        @Test
        void shared_storage_needs_its_permission() {
            assertThat(check("writeRoot")).isEqualTo("FileNotFoundException");
            assertThat(check("images")).isEqualTo("SecurityException");
            assertThat(check("list")).isEqualTo("[emulated, self]null");

            allowAll();

            assertThat(check("writeRoot")).isEqualTo("written");
        }
    }

    @Nested
    class OnApi35 extends Checks {
        OnApi35() {
            super(35);
        }

        @Test
        void scoped_storage_hides_the_media_of_others_and_keeps_the_root_closed() {
            assertThat(check("images")).isEqualTo("none");
            assertThat(check("saveImage")).startsWith("pixels");

            allowAll();

            assertThat(check("writeRoot")).isEqualTo("FileNotFoundException");
        }
    }

    @TestInstance(TestInstance.Lifecycle.PER_CLASS)
    abstract static class Checks {
        private final int api;
        private Device device;

        Checks(int api) {
            this.api = api;
        }

        @BeforeAll
        void open_the_device() {
            device = TestApps.install("content", options -> options.apiLevel(api))
                    .open();
        }

        @BeforeEach
        void launch_the_app() {
            launch(device);
        }

        @AfterAll
        void close_the_device() {
            device.close();
        }

        @ParameterizedTest
        @CsvSource(delimiter = '|', textBlock = """
                writeOwn         | written
                space            | 16
                mime             | image/png
                exif             | 2024:06:02 15:30:00 6 35.0
                exifDescriptor   | Fumble
                exifSave         | Changed
                decodeDescriptor | 640
                imageDecoder     | 480
                raw              | raw bytes
                rawStream        | raw bytes
                asset            | packed bytes, plain bytes
                assetDescriptor  | plain bytes
                assetAgain       | 2 10 ain bytes
                atomic           | a
                calls            | bcd 4 false
                closeLocked      | false true
                closeOnce        | 0 false
                closeStandard    | alive
                symlink          | ErrnoException
                watch            | watched
                contacts         | SecurityException
                setting          | 102
                putSetting       | SecurityException
                sync             | true false
                download         | true 1
                """)
        void with_no_runtime_permission(String name, String expected) {
            assumeTrue(api >= 28 || !name.equals("imageDecoder"), "Android 7 has no ImageDecoder");
            assertThat(check(name)).isEqualTo(expected);
        }

        @ParameterizedTest
        @CsvSource(delimiter = '|', textBlock = """
                images       | 2,Camera;1,Camera
                badSql       | SQLiteException
                albums       | Album One,2;Album Two,1
                artistAlbums | Album Two
                genre        | 4;6;5
                playlist     | Song Two
                thumbnail    | true
                saveImage    | pixels /storage/emulated/0/Pictures/new.png image/png 1
                scan         | new,5
                ringtones    | 1 /internal/audio/media/12
                contacts     | Contact One;Contact Two
                caller       | Contact Two
                birthdays    | Contact Two,1988-02-29;Contact One,1990-06-15
                addContact   | Contact Four
                events       | Event One,Calendar One
                callLog      | none
                messages     | none
                oldPeople    | Contact One;Contact Two
                lackingColumns | []
                """)
        void with_every_permission(String name, String expected) {
            allowAll();

            assertThat(check(name)).isEqualTo(expected);
        }

        @ParameterizedTest
        @CsvSource(delimiter = '|', textBlock = """
                camera  | take_photo   | 96
                chooser | pick_picture | 480
                open    | pick_text    | notes.txt Notes 1
                anyFile | pick_odd_name | it's 100% (#1).txt text/plain Notes
                anyFile | pick_no_ending | README application/octet-stream Notes
                tree    | pick_folder  | a.txt;notes.txt;table.csv
                phone   | pick_contact | Contact One,+1 202-555-0101
                sound   | pick_sound   | Ringtone One
                speech  | speak        | hello world
                capture | allow        | true
                """)
        void another_app_answers_or_is_cancelled(String name, String button, String expected) {
            assertThat(check(name, Event.back())).isEqualTo("cancelled");
            assertThat(check(name, tap(button))).isEqualTo(expected);
        }

        @ParameterizedTest
        @CsvSource(delimiter = '|', textBlock = """
                uncaughtUnknownColumn | LIMITED
                uncaughtBadSql        | APP_CRASHED
                uncaughtOwnColumn     | APP_CRASHED
                """)
        void failed_sql_is_the_apps_crash_unless_our_tables_may_be_the_cause(String name, Ending ending) {
            allowAll();

            expect(ending, device.perform(List.of(type("check", name), tap("run"))));
        }

        @Test
        void the_camera_writes_where_it_is_told() {
            allowAll();

            assertThat(check("cameraOutput", tap("take_photo"))).isEqualTo("640");
        }

        @Test
        void an_exported_document_can_be_imported() {
            check("create", tap("save"));

            assertThat(check("open", tap("pick_created"))).isEqualTo("notes (1).txt exported 1");
        }

        @Test
        void a_file_that_the_app_wrote_by_its_path_can_be_picked_if_its_type_suits() {
            allowAll();
            assertThat(choicesAfter("open")).doesNotContain("pick_written");
            check("export");

            assertThat(choicesAfter("open")).containsOnlyOnce("pick_written");
            assertThat(check("open", tap("pick_written"))).isEqualTo("backup-1.txt first 1");
            assertThat(check("anyFile", Event.tap(Selector.text("The app's file.zip"))))
                    .isEqualTo("backup.zip application/zip other");
        }

        @Test
        void a_request_for_plain_bytes_can_get_a_file_of_its_own_type() {
            assertThat(choicesAfter("bytes")).contains("pick_no_ending", "pick_other");
        }

        @Test
        void a_permission_that_was_refused_can_be_refused_for_good_and_then_granted_only_in_settings() {
            assertThat(choicesAfter("allow")).containsExactly("permission_allow_button", "permission_deny_button");
            assertThat(check("rationale")).isEqualTo("true -1");

            check("allow", tap("permission_deny_and_dont_ask_again_button"));

            assertThat(check("rationale")).isEqualTo("false -1");
            assertThat(run(device, type("check", "allow"), tap("run")).layer()).isEqualTo(Screen.Layer.ACTIVITY);
            check("appSettings", tap("switch_on"));
            assertThat(check("rationale")).isEqualTo("false 0");
        }

        @Test
        void special_access_is_granted_in_settings() {
            assertThat(check("overlay")).isEqualTo("false");

            check("overlaySettings", tap("switch_on"));

            assertThat(check("overlay")).isEqualTo("true");
        }

        @Test
        void a_reset_puts_back_the_sample_files() {
            allowAll();
            assertThat(check("spoil")).isEqualTo("true");
            assertThat(check("notes")).isEqualTo("1");

            launch(device);
            allowAll();

            assertThat(check("notes")).isEqualTo("40");
            assertThat(check("list")).isEqualTo("[emulated, self][notes.txt, table.csv]");
        }

        @Test
        void unmounted_storage_has_no_files_until_it_is_back() {
            run(device, setting("storage", "off"));
            assertThat(check("state")).isEqualTo("unmounted false");
            assertThat(check("notes")).isEqualTo("0");

            run(device, setting("storage", "on"));
            assertThat(check("state")).isEqualTo("mounted true");
            assertThat(check("notes")).isEqualTo("40");
        }

        @Test
        void an_activity_that_is_not_kept_is_created_again() {
            check("mime");
            assertThat(textOf(run(device, Event.background()), "result")).isEqualTo("image/png");

            Screen after = run(device, setting("keepActivities", "off"), Event.background());

            assertThat(textOf(after, "check")).isEqualTo("mime");
            assertThat(textOf(after, "result")).isEmpty();
        }

        /** Leaves the other app by Back. */
        List<String> choicesAfter(String name) {
            Screen other = run(device, type("check", name), tap("run"));
            run(device, Event.back());
            return other.widgets().stream()
                    .map(Widget::id)
                    .filter(id -> !id.isEmpty())
                    .toList();
        }

        void allowAll() {
            check("allow", tap("permission_allow_button"));
        }

        String check(String name, Event... then) {
            Screen screen = run(device, type("check", name), tap("run"));
            return textOf(then.length == 0 ? screen : run(device, then), "result");
        }

        private static Event setting(String name, String value) {
            return Event.of("setting", null, Map.of("name", name, "value", value));
        }
    }
}
