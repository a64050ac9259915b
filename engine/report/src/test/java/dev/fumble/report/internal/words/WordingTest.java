package dev.fumble.report.internal.words;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fumble.core.event.Event;
import dev.fumble.core.event.Sequence;
import dev.fumble.core.internal.format.EventKinds;
import dev.fumble.core.screen.Selector;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WordingTest {
    private static final String STEPS = """
            tap: {id: save}                                  | Tap the widget <save>
            tap: {text: Milk, index: 1, x: 10, y: 90}        | Tap <Milk> (number 2 of its kind) at 10% across and 90% down
            hold: {description: Rose}                        | Put a finger on <Rose>, and lift it together with the next tap
            longPress: {type: android.widget.Button}         | Long-press the <Button>
            type: {text: Name, value: "a\\tb"}               | Type <a\\tb> into <Name>
            type: {text: Name, value: ""}                    | Clear <Name>
            submit: {text: Name, settle: false}              | Press the keyboard's action key in <Name>, and go on at once
            scroll: {id: list, direction: down}              | Scroll down in the widget <list>
            doubleTap: {text: Map}                           | Double-tap <Map>
            fling: {id: list, direction: up}                 | Flick through the widget <list>, all the way up
            swipe: {text: Milk, direction: left}             | Swipe left on <Milk>
            swipe: {id: menu, direction: right, from: edge}  | Swipe right from the edge of the widget <menu>
            drag: {text: Milk, x: 50, y: 80}                 | Long-press <Milk> and drag it to 50% across and 80% down the screen
            pinch: {id: map, direction: out}                 | Pinch out on the widget <map>
            waitFor: {text: Done, millis: 2000}              | Wait for <Done>, at most 2 seconds
            key: {name: enter}                               | Press the <ENTER> key
            back                                             | Press Back
            menu                                             | Press the Menu key
            rotate                                           | Rotate the device
            background: {millis: 60000}                      | Press Home, wait 1 minute, then return to the app
            killProcess                                      | Press Home, let the system kill the app's process, then return to the app
            restart                                          | Close the app, and open it again
            lowMemory                                        | Let the device run low on memory
            screenOff                                        | Turn the screen off and on again
            call                                             | Take a phone call, then return to the app
            setting: {name: nightMode, value: "on"}          | Turn the dark theme on
            setting: {name: keepActivities, value: "off"}    | In the developer options, turn Don't keep activities on
            setting: {name: clock, value: "-3"}              | Set the clock 3 hours behind
            setting: {name: clipboard, value: link}          | In another app, copy a link
            setting: {name: storage, value: "off"}           | Unmount the shared storage
            setting: {name: language, value: ar}             | Set the language to <ar>
            revoke: {permission: CAMERA}                     | In Settings, take away the permission <CAMERA>, then return to the app
            intent: {component: a.B, action: VIEW, data: d}  | From another app, open <a.B> with the action <VIEW>, the address <d>
            intent: {component: a.B, action: VIEW, file: f}  | From another app, open <a.B> with the action <VIEW>, the file <f>
            broadcast: {action: BOOT}                        | Send the broadcast <BOOT>
            notification: {label: Stop}                      | In the notifications, tap <Stop>
            homeScreen                                       | Go to the home screen, with the app's widgets and shortcuts on it
            wait: {millis: 250}                              | Wait 250 ms
            """;

    private final Wording wording = new Wording(text -> "<" + text + ">");

    @Test
    void every_kind_of_event_has_its_words(@TempDir Path folder) throws IOException {
        List<String[]> rows = STEPS.lines().map(line -> line.split(" +\\| ")).toList();
        Path file = Files.writeString(
                folder.resolve("all.yaml"),
                rows.stream().map(row -> "- " + row[0]).collect(Collectors.joining("\n", "events:\n", "\n")));
        List<Event> events = Sequence.read(file).events();

        assertThat(events.stream().map(event -> wording.step(event, "")))
                .containsExactlyElementsOf(rows.stream().map(row -> row[1]).toList());
        // The message for an unknown kind lists those that a file may hold.
        String choices = EventKinds.problemWith(Event.of("?", null, Map.of())).orElseThrow();
        assertThat(events.stream().map(Event::kind))
                .contains(
                        StringUtils.substringBetween(choices, "choices: ", ".").split(", "));
    }

    @Test
    void a_widget_is_called_what_the_screen_called_it() {
        assertThat(wording.step(Event.tap(Selector.id("row").withIndex(4)), "Oat milk"))
                .isEqualTo("Tap <Oat milk>");
    }

    @Test
    void a_long_text_is_cut_and_counted() {
        assertThat(wording.step(Event.type(Selector.text("Name"), "x".repeat(5000)), ""))
                .isEqualTo("Type <" + "x".repeat(40) + "\u2026> (5000 characters) into <Name>");
    }
}
