package dev.fumble.strategies.internal.settings;

import dev.fumble.core.event.Event;
import dev.fumble.core.extension.Run;
import dev.fumble.core.extension.Strategy;
import dev.fumble.core.screen.Screen.Layer;
import dev.fumble.core.screen.Selector;
import dev.fumble.core.trace.Step;
import dev.fumble.strategies.internal.common.Agenda;
import dev.fumble.strategies.internal.common.Focus;
import dev.fumble.strategies.internal.common.Places;
import dev.fumble.strategies.internal.common.Repertoire;
import dev.fumble.strategies.internal.common.Weights;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.random.RandomGenerator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Changes the phone's settings in mid-flow, lets the run go on, and changes them back. */
public final class SettingsStrategy implements Strategy {
    private record Change(String name, String value, String usual) {
        Event make() {
            return Event.setting(name, value);
        }
    }

    /** These leave the screen as it is, so they can be made together. Shrinking then finds the one that matters. */
    private static final List<Change> QUICK = List.of(
            new Change("doNotDisturb", "on", "off"),
            new Change("airplaneMode", "on", "off"),
            new Change("location", "off", "on"),
            new Change("batterySaver", "on", "off"));

    private static final List<Event> QUICK_CHANGES =
            QUICK.stream().map(Change::make).toList();

    private static final List<Change> OTHERS = List.of(
            // A decimal comma; right-to-left with other digits; and an i whose capital is not I.
            new Change("language", "de-DE", "en-US"),
            new Change("storage", "off", "on"),
            new Change("language", "ar-EG", "en-US"),
            new Change("nightMode", "on", "off"),
            new Change("network", "off", "on"),
            new Change("timeZone", "Pacific/Kiritimati", "UTC"),
            new Change("fontSize", "largest", "default"),
            new Change("hour24", "on", "off"),
            new Change("clock", "25", "0"),
            new Change("storage", "full", "on"),
            new Change("displaySize", "large", "default"),
            new Change("language", "tr-TR", "en-US"),
            new Change("clock", "-25", "0"),
            new Change("timeZone", "America/St_Johns", "UTC"));

    private static final Set<String> NAMES =
            Stream.concat(QUICK.stream(), OTHERS.stream()).map(Change::name).collect(Collectors.toSet());

    private static final List<Agenda.Item> CHANGES = Stream.concat(
                    Stream.of(Agenda.Item.of("quick", QUICK_CHANGES.toArray(Event[]::new))),
                    OTHERS.stream().map(change -> Agenda.Item.of(change.toString(), change.make())))
            .toList();

    /** What is copied stays in the clipboard for the rest of the run. */
    private static final List<String> COPIED = List.of("link", "picture", "number");

    /** How many events a change lasts: not at all, for one task, or for a few. */
    private static final List<Integer> STAYS = List.of(0, 8, 8, 30);

    private final Agenda agenda = new Agenda(this::offer);
    private final Repertoire discoveries = new Repertoire();

    /** What this strategy remembers of one run. */
    private static final class Notes {
        int eventsLeft = -1;
        boolean granted;
        Repertoire.@Nullable Act justDiscovered;
    }

    @Override
    public String name() {
        return "settings";
    }

    @Override
    public List<String> needs() {
        return List.of("explore");
    }

    @Override
    public double weight(Run run) {
        if (hasChangedAny(run.lastStep())) {
            return notes(run).eventsLeft == 0 ? Weights.COMMITTED : 0;
        }
        return repeatable(run).isPresent() ? Focus.defer(run, Weights.FLEETING) : agenda.weight(run);
    }

    @Override
    public List<Event> propose(Run run) {
        List<Event> wayBack = wayBack(run.lastStep());
        if (!wayBack.isEmpty()) {
            // A change that a check's refusal or a crash keeps in place is not undone again and again.
            notes(run).eventsLeft = -1;
            return wayBack;
        }
        Optional<Repertoire.Act> act = repeatable(run);
        notes(run).justDiscovered = null;
        return act.map(SettingsStrategy::underQuickChanges).orElseGet(() -> agenda.take(run)).stream()
                .filter(run::supports)
                .toList();
    }

    @Override
    public void learn(Run run) {
        Step step = run.lastStep();
        Notes notes = notes(run);
        if (!hasChangedAny(step)) {
            notes.eventsLeft = -1;
        } else {
            notes.eventsLeft = notes.eventsLeft < 0
                    ? STAYS.get(run.random().nextInt(STAYS.size()))
                    : Math.max(0, notes.eventsLeft - 1);
        }
        for (Event event : step.events()) {
            notes.granted |= event.target().map(Selector::id).orElse("").startsWith("permission_allow");
        }
        if (run.foundSomethingNew() && step.changedSettings().isEmpty()) {
            discoveries.add(step).ifPresent(act -> notes.justDiscovered = act);
        }
    }

    /** What has just run new code is repeated at once, because it may need all that this run has set up. */
    private Optional<Repertoire.Act> repeatable(Run run) {
        Repertoire.Act act = notes(run).justDiscovered;
        return act != null
                        && run.supports("setting")
                        && discoveries.available(run).contains(act)
                ? Optional.of(act)
                : Optional.empty();
    }

    private static List<Event> underQuickChanges(Repertoire.Act act) {
        List<Event> events = new ArrayList<>(QUICK_CHANGES);
        events.addAll(act.typing());
        events.add(act.press());
        return events;
    }

    private static boolean hasChangedAny(Step step) {
        return !step.changedSettings().isEmpty()
                && !Collections.disjoint(NAMES, step.changedSettings().keySet());
    }

    private static List<Event> wayBack(Step step) {
        return step.changedSettings().isEmpty()
                ? List.of()
                : Stream.concat(QUICK.stream(), OTHERS.stream())
                        .filter(change -> step.changedSettings().containsKey(change.name()))
                        .map(change -> Event.setting(change.name(), change.usual()))
                        .distinct()
                        .toList();
    }

    private List<Agenda.Item> offer(Run run) {
        if (Places.screen(run).layer() == Layer.FOREIGN) {
            return List.of();
        }
        List<Agenda.Item> items = new ArrayList<>(CHANGES);
        RandomGenerator random = run.random();
        items.add(new Agenda.Item(
                "copy",
                "setting",
                () -> List.of(Event.setting("clipboard", COPIED.get(random.nextInt(COPIED.size()))))));
        if (notes(run).granted) {
            // The device passes over those that are not granted, or cannot be revoked.
            items.add(
                    1,
                    new Agenda.Item(
                            "revoke",
                            "revoke",
                            () -> run.lastStep().app().permissions().stream()
                                    .map(permission -> Event.of("revoke", null, Map.of("permission", permission)))
                                    .toList()));
        }
        for (Repertoire.Act act : discoveries.available(run)) {
            items.add(new Agenda.Item(act.name(), "setting", () -> underQuickChanges(act)));
        }
        items.removeIf(item ->
                run.supports(item.kind()) && !supportsAny(run, item.events().get()));
        return items;
    }

    private static boolean supportsAny(Run run, List<Event> events) {
        for (Event event : events) {
            if (run.supports(event)) {
                return true;
            }
        }
        return false;
    }

    private static Notes notes(Run run) {
        return run.notes(Notes.class, Notes::new);
    }
}
