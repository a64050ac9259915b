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
import dev.fumble.strategies.internal.common.Repertoire.Act;
import dev.fumble.strategies.internal.common.Weights;
import dev.fumble.strategies.internal.common.Widgets;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Gives each request to another app every answer: each of its buttons, a cancel, and an answer that comes after the app
 * was made anew. It confirms what the app then asks, and hands the app's exports to its imports.
 */
public final class OtherAppsStrategy implements Strategy {
    private static final double ASKING_AGAIN = 2;

    /** Once all are given, answers are mostly left to whoever explores. */
    private static final double ALL_GIVEN = 0.5;

    /** By the action and the other app, and by the action alone for the one that it made last. */
    private final Map<String, Request> requests = Recent.map();

    private final Repertoire askers = new Repertoire();

    /** By the number of their act. They are looked up again at every step. */
    private final Map<Integer, String> keys = Recent.map(Repertoire.ACTS_WORTH_REMEMBERING);

    private static final class Notes {
        /** The request that the live screen answers. */
        @Nullable
        Request request;

        /** Those that the live screen allows, if it is another app's. */
        Map<String, List<Event>> answers = Map.of();

        /** The request that made the run's last file. */
        @Nullable
        Request saver;

        /** Those that have been asked for that file. */
        final Set<Request> importers = new HashSet<>();

        /** The answer for which the last request was made. */
        String wanted = "";

        boolean answering;
        boolean hasJustAnswered;
    }

    private record Plan(double weight, Act act, Runnable bookkeeping) {}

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
        if (Places.screen(run).layer() == Layer.FOREIGN) {
            return dueAnswer(notesOf(run)).isPresent() ? Weights.COMMITTED : ALL_GIVEN;
        }
        return confirmation(run).isPresent()
                ? Weights.COMMITTED
                : asking(run).map(Plan::weight).orElse(0.0);
    }

    @Override
    public List<Event> propose(Run run) {
        Screen screen = Places.screen(run);
        if (screen.layer() == Layer.FOREIGN) {
            return answer(run);
        }
        Optional<Event> confirmation = confirmation(run);
        if (confirmation.isPresent()) {
            // The search may refuse the press, and must not be offered it for the rest of the run.
            notesOf(run).hasJustAnswered = false;
            return Events.join(Widgets.fillOthers(screen, null, run.random()), confirmation.get());
        }
        Optional<Plan> plan = asking(run);
        plan.ifPresent(chosen -> chosen.bookkeeping().run());
        return plan.map(Plan::act)
                .map(act -> Events.join(act.typing(), act.press()))
                .orElse(List.of());
    }

    @Override
    public void learn(Run run) {
        Step step = run.lastStep();
        Notes notes = notesOf(run);
        if (notes.request != null && presses(step, Answers.SAVE)) {
            notes.saver = notes.request;
            notes.importers.clear();
        }
        notes.request = null;
        Screen foreign =
                step.screen().filter(screen -> screen.layer() == Layer.FOREIGN).orElse(null);
        notes.hasJustAnswered = notes.answering && foreign == null;
        notes.answering &= foreign != null;
        notes.answers = foreign == null ? Map.of() : Answers.on(run);
        if (foreign != null) {
            askers.add(step).ifPresent(act -> {
                // One button may first ask for a permission, and then for a photo.
                String action = key(step.previous().orElseThrow(), act);
                Request request = requests.computeIfAbsent(
                        action
                                + foreign.activity()
                                + Labels.letters(foreign.root().label()),
                        unused -> new Request());
                request.noteOffer(notes.answers.keySet());
                requests.put(action, request);
                notes.request = request;
            });
        }
    }

    private static List<Event> answer(Run run) {
        Notes notes = notesOf(run);
        Map<String, List<Event>> answers = notes.answers;
        Optional<String> due = dueAnswer(notes);
        notes.wanted = "";
        if (due.isEmpty() || notes.request == null) {
            return List.copyOf(answers.values()).get(run.random().nextInt(answers.size()));
        }
        notes.request.noteAnswer(due.get());
        notes.answering = true;
        return answers.getOrDefault(due.get(), List.of());
    }

    private static Optional<String> dueAnswer(Notes notes) {
        Request request = notes.request;
        if (request == null) {
            return Optional.empty();
        }
        return notes.answers.containsKey(notes.wanted)
                ? Optional.of(notes.wanted)
                : notes.answers.keySet().stream().filter(request::lacks).findFirst();
    }

    /** An app often reads a file only when the user has agreed, and its dialog looks the same for every file. */
    private static Optional<Event> confirmation(Run run) {
        Screen screen = Places.screen(run);
        if (!notesOf(run).hasJustAnswered || screen.layer() != Layer.DIALOG) {
            return Optional.empty();
        }
        return Widgets.buttons(screen).stream()
                .filter(Labels::confirms)
                .findFirst()
                .map(button -> Event.tap(screen.selectorToPress(button)));
    }

    /** An import of what the run has saved comes first, then a request that lacks an answer, and then an export. */
    private Optional<Plan> asking(Run run) {
        List<Act> acts = askers.available(run);
        if (acts.isEmpty()) {
            return Optional.empty();
        }
        Notes notes = notesOf(run);
        Request saver = notes.saver;
        List<Request> made = new ArrayList<>();
        for (Act act : acts) {
            String key = keys.computeIfAbsent(act.number(), unused -> key(run.lastStep(), act));
            made.add(requests.computeIfAbsent(key, unused -> new Request()));
        }
        for (int i = 0; saver != null && i < acts.size(); i++) {
            Request importer = made.get(i);
            if (importer.awaitsFileOf(saver) && !notes.importers.contains(importer)) {
                return plan(Weights.COMMITTED, acts.get(i), () -> {
                    importer.noteTrip(saver);
                    notes.importers.add(importer);
                    notes.wanted = Answers.SAVED_FILE;
                });
            }
        }
        for (int i = 0; i < acts.size(); i++) {
            Request request = made.get(i);
            if (request.isOpen()) {
                return plan(Focus.defer(run, ASKING_AGAIN), acts.get(i), request::noteAsking);
            }
            if (saver == null && request.isWorthExportingFor(made)) {
                return plan(Focus.defer(run, ASKING_AGAIN), acts.get(i), () -> {
                    request.noteExport();
                    notes.wanted = Answers.SAVE;
                });
            }
        }
        return Optional.empty();
    }

    private static Optional<Plan> plan(double weight, Act act, Runnable bookkeeping) {
        return Optional.of(new Plan(weight, act, bookkeeping));
    }

    private static boolean presses(Step step, String id) {
        return step.events().size() == 1
                && step.events()
                        .get(0)
                        .target()
                        .filter(target -> target.id().equals(id))
                        .isPresent();
    }

    /** Rows of a list make the same request, whatever they say. */
    private static String key(Step where, Act act) {
        return Places.of(where)
                + act.press().kind()
                + act.press()
                        .target()
                        .map(target -> target.id().isEmpty() ? Labels.letters(target.toString()) : target.id())
                        .orElse("");
    }

    private static Notes notesOf(Run run) {
        return run.notes(Notes.class, Notes::new);
    }
}
