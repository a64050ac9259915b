package dev.fumble.strategies.internal.text;

import dev.fumble.core.event.Event;
import dev.fumble.core.extension.Run;
import dev.fumble.core.extension.Strategy;
import dev.fumble.core.screen.Screen;
import dev.fumble.core.screen.Screen.Layer;
import dev.fumble.core.screen.Widget;
import dev.fumble.core.screen.Widget.Trait;
import dev.fumble.core.trace.Step;
import dev.fumble.strategies.internal.common.Agenda;
import dev.fumble.strategies.internal.common.Labels;
import dev.fumble.strategies.internal.common.Places;
import dev.fumble.strategies.internal.common.Recent;
import dev.fumble.strategies.internal.common.Weights;
import dev.fumble.strategies.internal.common.Widgets;
import dev.fumble.strategies.internal.common.Words;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;

/** Puts one telling text into a form that is otherwise proper, and sends it. */
public final class TextStrategy implements Strategy {
    /** Of the texts that the app compared a field with, this many are kept. */
    private static final int MOST_OPERANDS = 40;

    /** Those are typed together once for each time that their number has grown by this many. */
    private static final int OPERANDS_PER_PAGE = 4;

    /** Of a dictionary, this many words are typed in turn, and the rest by chance. */
    private static final int FIRST_WORDS = 20;

    private static final int DRAWS = 4;

    /** A text that was sent is left in place for this many events, so that the rest of the app gets to read it. */
    private static final int LASTING = 4;

    private final Map<String, Set<String>> operands = Recent.map();
    private final Agenda agenda = new Agenda(this::offer);

    /** What this strategy remembers of one run. */
    private static final class Notes {
        final List<String> shown = new ArrayList<>();
        final List<String> typed = new ArrayList<>();
        String lastField = "";
        int quiet;
    }

    @Override
    public String name() {
        return "text";
    }

    @Override
    public List<String> needs() {
        return List.of("explore");
    }

    @Override
    public double weight(Run run) {
        // Forms are few, and mostly left at once.
        return notes(run).quiet > 0 ? 0 : agenda.weight(run) * Weights.FLEETING / 2;
    }

    @Override
    public List<Event> propose(Run run) {
        List<Event> events = agenda.take(run);
        notes(run).quiet = events.size() + LASTING;
        return events;
    }

    @Override
    public void learn(Run run) {
        Step step = run.lastStep();
        Notes notes = notes(run);
        notes.quiet = Math.max(0, notes.quiet - 1);
        Step before = step.previous().orElse(null);
        if (before != null
                && step.events().size() == 1
                && step.events().get(0).kind().equals("type")) {
            notes.typed.add(step.events().get(0).arguments().getOrDefault("value", ""));
            notes.lastField = Places.of(before);
        }
        for (String operand : step.observation().operands()) {
            Set<String> known = operands.computeIfAbsent(notes.lastField, unused -> new LinkedHashSet<>());
            if (known.size() < MOST_OPERANDS && !operand.isEmpty() && !notes.typed.contains(operand)) {
                known.add(operand);
            }
        }
        List<String> rows = step.screen().map(TextStrategy::rowLabels).orElse(List.of());
        if (!rows.isEmpty()) {
            notes.shown.clear();
            notes.shown.addAll(rows);
        }
    }

    private static List<String> rowLabels(Screen screen) {
        List<String> labels = new ArrayList<>();
        if (screen.layer() == Layer.ACTIVITY) {
            for (Widget list : Widgets.with(screen, Trait.LIST)) {
                for (Widget row : list.children()) {
                    if (!row.label().isBlank()) {
                        labels.add(row.label());
                    }
                }
            }
        }
        return labels;
    }

    /** The first text of every field comes before the second of any. */
    private List<Agenda.Item> offer(Run run) {
        Screen screen = Places.screen(run);
        List<Widget> fields = Widgets.with(screen, Trait.EDITABLE);
        if (fields.isEmpty()) {
            return List.of();
        }
        List<List<Agenda.Item>> byField = new ArrayList<>();
        for (Widget field : fields) {
            List<Agenda.Item> items = new ArrayList<>();
            texts(field, run)
                    .forEach((name, text) -> items.add(new Agenda.Item(
                            Labels.name(field) + " " + name, "type", () -> send(screen, field, text.get(), run))));
            byField.add(items);
            if (screen.layer() == Layer.ACTIVITY && Widgets.isEditor(screen, field)) {
                byField.add(Editing.withTools(screen, field));
            }
        }
        return inTurns(byField);
    }

    private static List<Agenda.Item> inTurns(List<List<Agenda.Item>> lists) {
        int longest = lists.stream().mapToInt(List::size).max().orElse(0);
        List<Agenda.Item> all = new ArrayList<>();
        for (int turn = 0; turn < longest; turn++) {
            for (List<Agenda.Item> items : lists) {
                if (turn < items.size()) {
                    all.add(items.get(turn));
                }
            }
        }
        return all;
    }

    private Map<String, Supplier<String>> texts(Widget field, Run run) {
        Map<String, Supplier<String>> texts = new LinkedHashMap<>();
        Consumer<String> add = text -> texts.putIfAbsent("=" + text, () -> text);
        Set<String> compared = operands.getOrDefault(Places.of(run.lastStep()), Set.of());
        if (compared.size() >= OPERANDS_PER_PAGE && Words.hasLines(field)) {
            texts.put("page" + compared.size() / OPERANDS_PER_PAGE, () -> String.join("\n", compared) + "\n");
        }
        compared.forEach(add);
        run.dictionary().stream().limit(FIRST_WORDS).forEach(add);
        List<String> corners = CornerCases.forField(field);
        corners.stream().limit(2).forEach(add);
        if (Words.hasLetters(field)) {
            // A name that is taken, which is also what a search finds.
            addDraws(texts, "shown", notes(run).shown, 2, run);
            addDraws(texts, "typed", notes(run).typed, 1, run);
        }
        corners.forEach(add);
        addDraws(texts, "constant", run.lastStep().app().constants(), Words.hasLetters(field) ? DRAWS : 0, run);
        addDraws(texts, "word", run.dictionary(), run.dictionary().size() > FIRST_WORDS ? FIRST_WORDS : 0, run);
        return texts;
    }

    private static void addDraws(
            Map<String, Supplier<String>> texts, String name, List<String> pool, int draws, Run run) {
        for (int i = 0; i < draws && !pool.isEmpty(); i++) {
            texts.put(name + i, () -> pool.get(run.random().nextInt(pool.size())));
        }
    }

    private static List<Event> send(Screen screen, Widget field, String text, Run run) {
        RandomGenerator random = run.random();
        List<Event> events = new ArrayList<>(Widgets.fillOthers(screen, field, random));
        events.add(Event.type(screen.selectorOf(field), text));
        if (Widgets.isEditor(screen, field) && run.supports("key") && random.nextBoolean()) {
            events.addAll(Editing.newLines());
        }
        List<Widget> senders = Widgets.senders(screen);
        if (senders.stream().anyMatch(Labels::confirms) || (!senders.isEmpty() && random.nextBoolean())) {
            events.add(Event.tap(screen.selectorToPress(senders.get(random.nextInt(senders.size())))));
        } else if (run.supports("submit")) {
            events.add(Event.submit(screen.selectorOf(field)));
        }
        // Preferences are read, and some forms are saved, only when their screen is left.
        if (random.nextBoolean()) {
            events.add(Event.back());
        }
        return events;
    }

    private static Notes notes(Run run) {
        return run.notes(Notes.class, Notes::new);
    }
}
