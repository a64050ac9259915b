package dev.fumble.embedded.device;

import static dev.fumble.core.event.Event.setting;
import static dev.fumble.embedded.contract.Driver.choose;
import static dev.fumble.embedded.device.EventsApp.event;
import static org.assertj.core.api.Assertions.assertThat;

import dev.fumble.core.event.Event;
import dev.fumble.embedded.contract.Driver;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The phone's settings, as an app finds them and hears of them. */
interface SettingChecks {
    EventsApp app();

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            language     | de-DE        | en-US   | greeting=Hallo;locale=de_DE;hour24=true
            language     | AR           | en-us   | locale=ar;rightToLeft=true
            nightMode    | On           | off     | light=night;nightMode=2
            fontSize     | large        | default | font=1.15
            displaySize  | large        | default | widthDp=320;density=360;bitmap=360
            timeZone     | Asia/Kolkata | UTC     | time=12 15;icuZone=Asia/Kolkata
            clock        | 25           | 0       | time=13 11
            hour24       | on           | off     | hour24=true
            airplaneMode | on           | off     | airplane=1;online=false
            location     | off          | on      | gps=false
            batterySaver | on           | off     | saver=true
            splitScreen  | on           | off     | height=710;shared=true
            storage      | full         | on      | free=0;statFs=0
            """)
    default void a_setting_outlives_the_process_until_it_is_changed_back_or_reset(
            String name, String value, String usual, String facts) {
        List<String> before = app().facts();
        List<String> changed = List.of(facts.split(";"));
        assertThat(before).doesNotContainAnyElementsOf(changed);

        app().run(setting(name, value));
        assertThat(app().facts()).containsAll(changed);
        app().run(event("killProcess"));
        assertThat(app().facts()).containsAll(changed);
        app().run(setting(name, usual));
        assertThat(app().facts()).isEqualTo(before);

        app().run(setting(name, value));
        app().facts();
        Driver.launch(app().device);
        assertThat(app().facts()).isEqualTo(before);
    }

    @Test
    default void the_language_changes_while_the_app_is_stopped() {
        assertThat(app().hears(setting("language", "de")))
                .containsExactly(
                        "Main.pause",
                        "Main.stop",
                        "trim 20",
                        "LOCALE_CHANGED",
                        "Main.destroy",
                        "Main.recreate",
                        "Main.resume");
    }

    @Test
    default void night_falls_with_the_app_in_front() {
        assertThat(app().hears(setting("nightMode", "on")))
                .containsExactly("Main.pause", "Main.stop", "Main.destroy", "Main.recreate", "Main.resume");
    }

    @Test
    default void an_activity_that_handles_a_change_stays_and_the_one_below_is_recreated_when_it_returns() {
        app().run(choose("Handling"));
        assertThat(app().hears(setting("nightMode", "on"))).containsExactly("Handling.configurationChanged");
        assertThat(app().hears(setting("language", "de")))
                .containsOnlyOnce("Handling.configurationChanged")
                .doesNotContain("Handling.destroy", "Main.destroy");
        assertThat(app().facts()).contains("light=night", "greeting=Hallo");
        assertThat(app().hears(Event.back())).containsSubsequence("Main.destroy", "Main.recreate", "Main.resume");
    }

    @Test
    default void only_a_resizeable_activity_shares_the_screen() {
        app().run(choose("Gestures"));
        app().diverges(setting("splitScreen", "on"));
        app().run(Event.back(), choose("Handling"));
        assertThat(app().hears(setting("splitScreen", "on")))
                .containsOnlyOnce("Handling.multiWindow true")
                .doesNotContain("Handling.destroy");
        assertThat(app().facts()).contains("height=710");
        assertThat(app().hears(setting("splitScreen", "off"))).containsOnlyOnce("Handling.multiWindow false");
    }

    @Test
    default void settings_are_announced() {
        app().listen();
        assertThat(app().hears(setting("timeZone", "Asia/Tokyo"))).contains("TIMEZONE_CHANGED time-zone=Asia/Tokyo");
        assertThat(app().hears(setting("hour24", "on"))).contains("TIME_SET TIME_PREF_24_HOUR_FORMAT=1");
        assertThat(app().hears(setting("airplaneMode", "on"))).contains("AIRPLANE_MODE state=true");
        assertThat(app().hears(setting("batterySaver", "on"))).contains("POWER_SAVE_MODE_CHANGED");
        assertThat(app().hears(setting("storage", "full"))).contains("DEVICE_STORAGE_LOW");
    }

    @Test
    default void no_fix_comes_while_location_is_off() {
        app().listen();
        Event minute = Event.pause(Duration.ofMinutes(1));
        assertThat(app().hears(setting("location", "off"), minute))
                .contains("gps off")
                .doesNotContain("fix");
        assertThat(app().hears(setting("location", "on"), minute)).contains("gps on", "fix");
    }

    @Test
    default void alarms_follow_the_clock() {
        app().listen();
        app().run(choose("Alarm"));
        assertThat(app().hears(setting("clock", "-3"))).contains("TIME_SET").noneMatch(line -> line.contains("ALARM"));
        assertThat(app().hears(setting("clock", "24"))).contains("ALARM ALARM_COUNT=1", "DATE_CHANGED ALARM_COUNT=1");
    }

    @Test
    default void full_storage_takes_no_writes() {
        app().allowAll();
        assertThat(app().status(setting("storage", "full"), choose("Write"))).contains("open failed: ENOSPC");
        assertThat(app().status(setting("storage", "on"), choose("Write"))).isEqualTo("written");
        assertThat(app().status(setting("storage", "full"), choose("Write"))).contains("write failed: ENOSPC");
    }

    @Test
    default void full_storage_takes_no_new_file_through_java_nio() {
        app().allowAll();
        assertThat(app().status(setting("storage", "full"), choose("Store"))).contains("ENOSPC");
        assertThat(app().status(setting("storage", "on"), choose("Store"))).isEqualTo("written");
    }

    @Test
    default void revoking_a_permission_kills_the_process() {
        Event revoke = event("revoke", "permission", "android.permission.ACCESS_FINE_LOCATION");
        app().diverges(revoke);
        app().allowAll();
        app().diverges(event("revoke", "permission", "android.permission.ACCESS_NETWORK_STATE"));
        assertThat(app().facts()).contains("mayLocate=true");
        assertThat(app().hears(revoke)).endsWith("process", "Main.recreate", "Main.resume");
        assertThat(app().facts()).contains("mayLocate=false");
    }
}
