package dev.fumble.strategies.internal.otherapps;

import dev.fumble.core.event.Event;
import dev.fumble.core.extension.Run;
import dev.fumble.core.extension.Strategy;
import dev.fumble.core.screen.Screen;
import dev.fumble.core.screen.Screen.Layer;
import dev.fumble.core.trace.Step;
import dev.fumble.strategies.internal.common.Events;
import dev.fumble.strategies.internal.common.Focus;
import dev.fumble.strategies.internal.common.Labels;
import dev.fumble.strategies.internal.common.Places;
import dev.fumble.strategies.internal.common.Recent;
import dev.fumble.strategies.internal.common.Repertoire;
import dev.fumble.strategies.internal.common.Weights;
import dev.fumble.strategies.internal.common.Widgets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Gives each request to another app every answer: each of its buttons, a cancel, and an answer that comes after the app
 * was made anew.
 */
public final class OtherAppsStrategy implements Strategy {
    /** Once all are given, answers are left to whoever explores. */
    private final Map<String, Request> requests = Recent.map();

    private final Repertoire askers = new Repertoire();

    private static final class Request {
        int given;
        int answers = 1;
        int asked;

        /** Asking may no longer lead to the other app, as when a permission has been granted. */
        boolean isOpen() {
            return given < answers && asked < 3 * answers;
        }
    }

    /** The request that the live screen answers. */
    private static final class Notes {
        @Nullable
        Request request;
    }

    @Override
    public String name() {
        return "other-apps";
    }

    @Override
    public List<String> needs() {
        return List.of("explore");
    }

    @Override
    public double weight(Run run) {
        if (Places.screen(run).layer() != Layer.FOREIGN) {
            return toAskAgain(run).isPresent() ? Focus.defer(run, 2) : 0;
        }
        Request request = run.notes(Notes.class, Notes::new).request;
        return request != null && request.given < request.answers ? Weights.COMMITTED : 0.5;
    }

    @Override
    public List<Event> propose(Run run) {
        if (Places.screen(run).layer() != Layer.FOREIGN) {
            Optional<Repertoire.Act> again = toAskAgain(run);
            again.ifPresent(act -> request(run.lastStep(), act).asked++);
            return again.map(act -> Events.join(act.typing(), act.press())).orElse(List.of());
        }
        List<List<Event>> answers = answers(run);
        Request request = run.notes(Notes.class, Notes::new).request;
        if (request == null || request.given >= answers.size()) {
            return answers.get(run.random().nextInt(answers.size()));
        }
        request.answers = answers.size();
        return answers.get(request.given++);
    }

    @Override
    public void learn(Run run) {
        Step step = run.lastStep();
        Notes notes = run.notes(Notes.class, Notes::new);
        notes.request = null;
        if (step.screen().filter(screen -> screen.layer() == Layer.FOREIGN).isPresent()) {
            askers.add(step).ifPresent(act -> {
                // One button may first ask for a permission, and then for a photo.
                Request request = requests.computeIfAbsent(
                        key(step.previous().orElseThrow(), act) + step.screenId(), unused -> new Request());
                requests.put(key(step.previous().orElseThrow(), act), request);
                notes.request = request;
            });
        }
    }

    private Optional<Repertoire.Act> toAskAgain(Run run) {
        for (Repertoire.Act act : askers.available(run)) {
            if (request(run.lastStep(), act).isOpen()) {
                return Optional.of(act);
            }
        }
        return Optional.empty();
    }

    private Request request(Step where, Repertoire.Act act) {
        return requests.computeIfAbsent(key(where, act), unused -> new Request());
    }

    /** Rows of a list make the same request, whatever they say. */
    private static String key(Step where, Repertoire.Act act) {
        return Places.of(where)
                + act.press().kind()
                + act.press()
                        .target()
                        .map(target -> target.id().isEmpty() ? Labels.letters(target.toString()) : target.id())
                        .orElse("");
    }

    private static List<List<Event>> answers(Run run) {
        Screen screen = Places.screen(run);
        List<Event> taps = Widgets.buttons(screen).stream()
                .map(button -> Event.tap(screen.selectorToPress(button)))
                .toList();
        Event usual = taps.isEmpty() ? Event.back() : taps.get(0);
        List<List<Event>> answers = new ArrayList<>();
        answers.add(List.of(usual));
        answers.add(List.of(Event.back()));
        taps.forEach(tap -> answers.add(List.of(tap)));
        answers.add(List.of(Event.rotate(), usual, Event.rotate()));
        answers.add(List.of(Events.plain("killProcess"), usual));
        return answers.stream()
                .distinct()
                .filter(events -> run.supports(events.get(0).kind()))
                .toList();
    }
}
