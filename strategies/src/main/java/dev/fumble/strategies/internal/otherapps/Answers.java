package dev.fumble.strategies.internal.otherapps;

import dev.fumble.core.event.Event;
import dev.fumble.core.extension.Run;
import dev.fumble.core.screen.Screen;
import dev.fumble.core.screen.Widget;
import dev.fumble.strategies.internal.common.Events;
import dev.fumble.strategies.internal.common.Labels;
import dev.fumble.strategies.internal.common.Places;
import dev.fumble.strategies.internal.common.Widgets;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** What another app's screen lets a user answer. The ids are those of the embedded device's stand-ins. */
final class Answers {
    static final String SAVE = "save";
    static final String SAVED_FILE = "pick_created";

    private static final String WRITTEN_FILE = "pick_written";
    private static final Set<String> OF_A_FILE_PICKER = Set.of(SAVED_FILE, "pick_empty", "pick_other");

    private Answers() {}

    /** By name, the best first. Only a file of the app's own gets past its parser, so that leads. */
    static Map<String, List<Event>> on(Run run) {
        Screen screen = Places.screen(run);
        Map<String, Event> taps = new LinkedHashMap<>();
        Widgets.buttons(screen).stream()
                .sorted(Comparator.comparing(button -> !isOwnFile(button)))
                .forEach(button -> taps.putIfAbsent(nameOf(button), Event.tap(screen.selectorToPress(button))));
        String best = taps.keySet().stream().findFirst().orElse("back");
        Event usual = taps.getOrDefault(best, Event.back());
        Map<String, List<Event>> answers = new LinkedHashMap<>();
        answers.put(best, List.of(usual));
        answers.put("back", List.of(Event.back()));
        taps.forEach((name, tap) -> answers.put(name, List.of(tap)));
        answers.put("rotate " + best, List.of(Event.rotate(), usual, Event.rotate()));
        answers.put("kill " + best, List.of(Events.plain("killProcess"), usual));
        answers.values().removeIf(events -> !run.supports(events.get(0).kind()));
        return answers;
    }

    static boolean areFiles(Set<String> names) {
        return !Collections.disjoint(names, OF_A_FILE_PICKER);
    }

    private static boolean isOwnFile(Widget button) {
        return button.id().equals(SAVED_FILE) || button.id().equals(WRITTEN_FILE);
    }

    /** The label counts too, because files of the app and the rows of a real picker share an id. */
    private static String nameOf(Widget button) {
        boolean idSuffices = button.id().equals(SAVE) || OF_A_FILE_PICKER.contains(button.id());
        return idSuffices ? button.id() : button.id() + " " + Labels.letters(button.label());
    }
}
