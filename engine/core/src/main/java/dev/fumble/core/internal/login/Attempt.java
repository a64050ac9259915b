package dev.fumble.core.internal.login;

import dev.fumble.core.device.Ending;
import dev.fumble.core.device.Observation;
import dev.fumble.core.event.Event;
import dev.fumble.core.internal.device.Observations;
import dev.fumble.core.internal.observe.Endings;
import dev.fumble.core.internal.text.Texts;
import dev.fumble.core.screen.Screen;
import dev.fumble.core.screen.Widget;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;

/**
 * One run of the login script, or of its end.
 *
 * @param seen all that it observed, the screen that it began on included
 * @param forms by step, the screens on which the script types, up to its last secret
 * @param problem why it did not log the app in, if it did not
 */
record Attempt(Observation seen, SortedMap<Integer, Landmark> forms, Optional<String> problem) {
    /** Enough to recognise a screen by, and to hold its error message. */
    private static final int TEXTS_SHOWN = 15;

    static Attempt run(LoginScript script, int firstStep, Observation start, Function<Event, Observation> device) {
        List<Observation> steps = new ArrayList<>(List.of(start));
        SortedMap<Integer, Landmark> typedOn = new TreeMap<>();
        SortedMap<Integer, Landmark> forms = new TreeMap<>();
        Screen screen = start.screen().orElseThrow();
        List<Event> events = script.events();
        for (int step = firstStep; step < events.size(); step++) {
            Event event = events.get(step);
            if (event.kind().equals("type")) {
                typedOn.put(step, Landmark.of(screen));
                boolean password = isPassword(event, screen);
                if (password) {
                    script.secrets().add(event.arguments().getOrDefault("value", ""));
                }
                if (password || script.hasVariable(step)) {
                    forms.putAll(typedOn);
                }
            }
            Observation seen = device.apply(event);
            steps.add(seen);
            if (seen.ending() != Ending.COMPLETED) {
                return new Attempt(
                        Observations.joined(steps), forms, Optional.of(stopped(script.describe(step), seen)));
            }
            screen = seen.screen().orElseThrow();
        }
        Screen last = screen;
        // A script that waits for something has said itself what success looks like.
        boolean proven = events.get(events.size() - 1).kind().equals("waitFor");
        boolean stillThere = forms.values().removeIf(form -> form.matches(last));
        Optional<String> problem = stillThere && !proven
                ? Optional.of("after its last step the app still shows the form. " + contents(last))
                : Optional.empty();
        return new Attempt(Observations.joined(steps), forms, problem);
    }

    private static boolean isPassword(Event event, Screen screen) {
        return event.target()
                .flatMap(target -> target.find(screen))
                .filter(field -> field.is(Widget.Trait.PASSWORD))
                .isPresent();
    }

    private static String stopped(String step, Observation seen) {
        return seen.screen()
                .map(screen -> "the widget of %s is not on the screen. %s".formatted(step, contents(screen)))
                .orElseGet(() -> "the app stopped at %s: %s".formatted(step, Endings.describe(seen)));
    }

    private static String contents(Screen screen) {
        String texts = screen.widgets().stream()
                .filter(widget ->
                        !widget.is(Widget.Trait.EDITABLE) && !widget.text().isBlank())
                .limit(TEXTS_SHOWN)
                .map(widget -> Texts.quoted(widget.text()))
                .collect(Collectors.joining(", "));
        return "The app is in %s, which shows %s.".formatted(screen.activity(), texts.isEmpty() ? "no text" : texts);
    }
}
