package dev.fumble.embedded.device;

import static dev.fumble.embedded.contract.Driver.choose;
import static dev.fumble.embedded.contract.Driver.tap;
import static dev.fumble.embedded.device.EventsApp.event;
import static org.assertj.core.api.Assertions.assertThat;

import dev.fumble.core.device.Ending;
import dev.fumble.core.device.Observation;
import dev.fumble.core.event.Event;
import dev.fumble.embedded.contract.Driver;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Intents, broadcasts, notifications and the answers of other apps. */
interface MessageChecks {
    String ACTION = "android.intent.action.";

    EventsApp app();

    private static Event intent(String component, String action, String data, String mime, String value) {
        return event(
                "intent",
                "component",
                "com.example.events." + component,
                "action",
                action.contains(".") ? action : ACTION + action,
                "data",
                data,
                "mime",
                mime,
                "value",
                value);
    }

    private static Event broadcast(String action) {
        return event("broadcast", "action", action.contains(".") ? action : ACTION + action);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            VIEW          | events://item/7 |                  |       | link events://item/7
            VIEW          |                 | image/*          |       | image/jpeg width 640
            VIEW          |                 | application/json |       | application/json {"notes": ["Notes"]}
            SEND          |                 | text/*           | Milk  | text Milk
            SEND          |                 | text/x-vcard     |       | text/x-vcard BEGIN:VCARD
            SEND          |                 | image/png        |       | image/png width 480
            SEND_MULTIPLE |                 | text/plain       |       | text/plain Notes
            SEARCH        |                 |                  | pears | query pears
            android.appwidget.action.APPWIDGET_CONFIGURE | | | | widget 1
            """)
    default void another_app_opens_an_activity_and_back_leads_to_the_app_again(
            String action, String data, String mime, String value, String expected) {
        assertThat(app().status(intent("InboxActivity", action, data, mime, value)))
                .isEqualTo(expected);
        assertThat(app().run(Event.back()).activity()).endsWith("MainActivity");
        assertThat(app().facts()).contains("greeting=Hello");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ../list.json | application/json | /Download/.._list.json {"notes": ["Notes"]}
            track.gpx    | text/plain       | /Download/track.gpx <?xml version="1.0"?>
            """)
    default void a_file_manager_opens_a_file_by_its_path(String name, String mime, String expected) {
        assertThat(app().status(event(
                        "intent",
                        "component",
                        ".InboxActivity",
                        "action",
                        ACTION + "VIEW",
                        "file",
                        name,
                        "mime",
                        mime)))
                .endsWith(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            InboxActivity    | VIEW | events://other |
            InboxActivity    | SEND |                | audio/*
            InboxActivity    | EDIT |                | text/plain
            GesturesActivity | VIEW |                |
            MissingActivity  | VIEW |                |
            """)
    default void an_intent_that_no_public_filter_accepts_diverges(
            String component, String action, String data, String mime) {
        app().diverges(intent(component, action, data, mime, null));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ACTION_POWER_CONNECTED                     | ACTION_POWER_CONNECTED seq=1
            HEADSET_PLUG                               | HEADSET_PLUG microphone=1 state=1
            android.media.AUDIO_BECOMING_NOISY         | AUDIO_BECOMING_NOISY
            TIMEZONE_CHANGED                           | TIMEZONE_CHANGED time-zone=UTC
            LOCALE_CHANGED                             | LOCALE_CHANGED
            MEDIA_MOUNTED                              | MEDIA_MOUNTED
            USER_PRESENT                               | USER_PRESENT
            AIRPLANE_MODE                              | AIRPLANE_MODE state=false
            DEVICE_STORAGE_LOW                         | DEVICE_STORAGE_LOW
            PHONE_STATE                                | PHONE_STATE state=RINGING
            android.os.action.POWER_SAVE_MODE_CHANGED  | POWER_SAVE_MODE_CHANGED
            android.appwidget.action.APPWIDGET_UPDATE  | APPWIDGET_UPDATE appWidgetIds=[1]
            android.appwidget.action.APPWIDGET_DELETED | APPWIDGET_DELETED appWidgetId=1
            """)
    default void a_broadcast_comes_with_its_extras(String action, String expected) {
        app().listen();
        assertThat(app().hears(broadcast(action))).contains(expected);
    }

    @Test
    default void the_battery_agrees_with_its_broadcast() {
        app().listen();
        app().run(broadcast("ACTION_POWER_CONNECTED"));
        assertThat(app().facts()).contains("plugged=1");
    }

    @ParameterizedTest
    @CsvSource({"BOOT_COMPLETED, BOOT_COMPLETED user_handle=0", "MY_PACKAGE_REPLACED, MY_PACKAGE_REPLACED"})
    default void a_restart_is_announced_to_a_process_with_no_activity(String action, String expected) {
        assertThat(app().hears(choose("Handling"), broadcast(action)))
                .endsWith("process", expected, "Main.create", "Main.resume");
    }

    /** The manifest names all four. Its target is too new, Android never sends it there, a permission is missing, or it is not the system's. */
    @ParameterizedTest
    @ValueSource(strings = {"BATTERY_LOW", "TIME_TICK", "PHONE_STATE", "com.example.events.PRIVATE"})
    default void a_broadcast_that_the_app_would_not_get_diverges(String action) {
        app().diverges(broadcast(action));
    }

    @Test
    default void a_notification_and_its_actions_can_be_opened() {
        Event open = event("notification", "label", "New item");
        app().diverges(open);
        assertThat(app().device.perform(List.of(choose("Notify"))).notifications())
                .containsExactly("New item", "Reply");
        assertThat(app().hears(event("killProcess"), event("notification", "label", "Reply")))
                .endsWith("REPLY hello world");
        Observation opened = app().device.perform(List.of(open));
        assertThat(Driver.screenOf(opened).activity()).endsWith("HandlingActivity");
        assertThat(opened.notifications()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Pick  | pick_empty              | null                 | null
            Pick  | pick_then_delete        | Notes                | FileNotFoundException
            Photo | take_photo_empty_result | width 640            | width 640
            Photo | take_photo_then_delete  | width 640, no intent | FileNotFoundException
            """)
    default void a_file_from_another_app_may_be_empty_or_vanish(
            String request, String answer, String first, String later) {
        app().allowAll();
        assertThat(app().status(choose(request), tap(answer))).isEqualTo(first);
        assertThat(app().status(choose("Read"))).isEqualTo(later);
    }

    @Test
    default void a_contact_may_have_no_number() {
        assertThat(app().status(choose("Contact"), tap("pick_contact_without_number")))
                .isEqualTo("Contact Three 0");
    }

    @Test
    default void sharing_is_done_or_cancelled() {
        assertThat(app().status(choose("Pick"), tap("pick_text"), choose("Share"), tap("send")))
                .isEqualTo("shared -1");
        assertThat(app().status(choose("Share"), Event.back())).isEqualTo("shared 0");
    }

    @Test
    default void the_notification_of_a_foreground_service_goes_with_the_service() {
        for (Event end : List.of(event("notification", "label", "Playing"), event("killProcess"))) {
            assertThat(app().device.perform(List.of(choose("Play"))).notifications())
                    .containsExactly("Playing");
            assertThat(Driver.expect(Ending.COMPLETED, app().device.perform(List.of(end)))
                            .notifications())
                    .isEmpty();
        }
    }
}
