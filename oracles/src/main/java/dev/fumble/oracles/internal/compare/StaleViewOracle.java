package dev.fumble.oracles.internal.compare;

import dev.fumble.core.event.Event;
import dev.fumble.core.extension.Check;
import dev.fumble.core.extension.CheckOracle;
import dev.fumble.core.extension.Finding;
import dev.fumble.core.extension.Run;
import dev.fumble.core.screen.Screen;
import dev.fumble.core.screen.Screen.Layer;
import dev.fumble.core.screen.Widget;
import dev.fumble.core.screen.Widget.Trait;
import dev.fumble.core.trace.Step;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Reports a widget that an edit left as it was, although the app shows something new there when the screen is made afresh.
 * A new process makes it afresh, because that needs no knowledge of the way to the screen and empties every cache.
 */
public final class StaleViewOracle implements CheckOracle {
    private static final Check AFRESH = new Check(List.of(Treatments.KILL_PROCESS), Treatments.NOTHING);

    private static final Pattern DELETING = Pattern.compile("(?i)delete|remove|clear|trash|discard");
    private static final Pattern EDITING =
            Pattern.compile(DELETING + "|button1|save|done|apply|confirm|\\bok\\b|\\byes\\b");

    private static final Set<String> SENDING = Set.of("tap", "submit", "back");

    private static final Pattern NUMBER = Pattern.compile("-?\\p{Nd}([.,]?\\p{Nd})*");

    /** The screen that shows an edit is at most this many steps away from it. */
    private static final int REACH = 4;

    /** The same edit may be refused once, or change nothing. */
    private static final int CHECKS_PER_OCCASION = 3;

    private final Occasions occasions = new Occasions();

    private final KnownPlaces places = new KnownPlaces();

    /** By id and label. */
    private final Memo<Map.Entry<String, String>, Boolean> editingWidgets = new Memo<>();

    /** The names of what a screen shows. A device gives the same object for a screen that comes again soon. */
    private final Map<Screen, String> outlines = new WeakHashMap<>();

    /** The step of a run that was last looked at, and the edit within its reach, if there was one. */
    private static final class Looked {
        @Nullable
        Step at;

        @Nullable
        Step edit;
    }

    @Override
    public String name() {
        return "stale-view";
    }

    @Override
    public Optional<Check> propose(Run run) {
        Step step = run.lastStep();
        Screen screen = History.screen(step);
        Step edit = screen.layer() == Layer.ACTIVITY ? lastEdit(run) : null;
        if (edit == null || !Treatments.fits(AFRESH, run)) {
            return Optional.empty();
        }
        Step editing = edit.previous().orElseThrow();
        String occasion = screen.activity()
                + outlines.computeIfAbsent(
                        screen, unused -> shown(screen).keySet().toString())
                + places.of(editing)
                + History.touched(edit).map(Widget::id).orElse("")
                + (typesWords(editing) ? " with text" : "");
        if (occasions.checksOf(occasion) >= CHECKS_PER_OCCASION) {
            return Optional.empty();
        }
        Map<String, String> earlier =
                viewBefore(edit, screen.activity()).map(StaleViewOracle::facts).orElse(Map.of());
        if (Collections.disjoint(facts(screen).entrySet(), earlier.entrySet())) {
            return Optional.empty();
        }
        occasions.countCheck(occasion);
        return Optional.of(AFRESH);
    }

    /** Saving a form as it was changes nothing, and must not use up the checks of saving a new text. */
    private static boolean typesWords(Step step) {
        for (Event event : step.events()) {
            if (event.kind().equals("type")
                    && !event.arguments().getOrDefault("value", "").isBlank()) {
                return true;
            }
        }
        return false;
    }

    private @Nullable Step lastEdit(Run run) {
        Looked looked = run.notes(Looked.class, Looked::new);
        looked.edit = lastEdit(run.lastStep(), looked);
        looked.at = run.lastStep();
        return looked.edit;
    }

    /** An edit that has been checked lies behind its treatment, and is not found again. */
    private @Nullable Step lastEdit(Step step, Looked looked) {
        boolean known = false;
        Step one = step;
        for (int i = 0; i < REACH && one != null; i++) {
            if (one.events().size() != 1 || one.events().contains(Treatments.KILL_PROCESS)) {
                break;
            }
            known |= one.equals(looked.at);
            if (known ? one.equals(looked.edit) : isEdit(one)) {
                return one;
            }
            one = one.previous().orElse(null);
        }
        return null;
    }

    private boolean isEdit(Step step) {
        boolean afterTyping = false;
        for (Event event : step.previous().map(Step::events).orElse(List.of())) {
            afterTyping |= event.kind().equals("type");
        }
        if (afterTyping && SENDING.contains(step.events().get(0).kind())) {
            return true;
        }
        Widget touched = History.touched(step).orElse(null);
        return touched != null
                && editingWidgets.get(Map.entry(touched.id(), touched.label()), () -> says(touched, EDITING));
    }

    private static boolean deletes(Step step) {
        return History.touched(step).filter(widget -> says(widget, DELETING)).isPresent();
    }

    private static boolean says(Widget widget, Pattern words) {
        return words.matcher(widget.id() + " " + widget.label()).find();
    }

    private static Optional<Screen> viewBefore(Step edit, String activity) {
        return edit.previous().flatMap(step -> History.viewsOf(activity, step).findFirst());
    }

    /** The text of each label that has an id, and the rows of each list, a line each. */
    private static Map<String, String> facts(Screen screen) {
        Map<String, String> facts = new LinkedHashMap<>();
        shown(screen)
                .forEach((name, widget) -> facts.put(
                        name,
                        widget.is(Trait.LIST) ? String.join("\n", Names.rows(widget)) : Names.timeless(widget.text())));
        return facts;
    }

    private static Map<String, Widget> shown(Screen screen) {
        return Names.of(
                screen,
                false,
                widget -> widget.is(Trait.LIST)
                        || (!widget.id().isEmpty()
                                && !widget.is(Trait.EDITABLE)
                                && widget.type().endsWith("TextView")));
    }

    @Override
    public List<Finding> compare(Check.Moments moments) {
        Step before = moments.before();
        Step edit = lastEdit(before, new Looked());
        if (edit == null
                || !Change.isWithinOneActivity(moments)
                || Change.screens(moments).anyMatch(screen -> screen.layer() != Layer.ACTIVITY)) {
            return List.of();
        }
        String activity = History.screen(before).activity();
        Map<String, String> unedited =
                viewBefore(edit, activity).map(StaleViewOracle::facts).orElse(Map.of());
        List<Finding> findings = new ArrayList<>();
        for (Change change : Change.among(moments, StaleViewOracle::facts)) {
            String was = change.was();
            String now = change.now();
            if (was != null && now != null && was.equals(unedited.get(change.key()))) {
                staleness(change.key(), was, now, moments)
                        .ifPresent(what -> findings.add(Finding.of(
                                activity + " " + change.key(),
                                "Stale view in " + Names.simple(activity) + ": " + what)));
            }
        }
        return findings;
    }

    /** A search that is open hides the rows that lack its text, and a new process may forget the search. */
    private static boolean mayBeFilteredOut(String row, Screen screen) {
        return screen.widgets().stream()
                .filter(widget -> widget.is(Trait.EDITABLE))
                .anyMatch(field -> !row.toLowerCase(Locale.ROOT)
                        .contains(field.text().strip().toLowerCase(Locale.ROOT)));
    }

    /** Equal for texts that differ only in their numbers. One that gains or loses a number is another kind of text. */
    private static String shape(String text) {
        return NUMBER.matcher(text).replaceAll("#");
    }

    /** A value that the widget has shown before is only its initial state, which a new process brings back. */
    private static Optional<String> staleness(String name, String was, String now, Check.Moments moments) {
        Step before = moments.before();
        Set<String> everShown = History.viewsOf(History.screen(before).activity(), before)
                .flatMap(screen -> facts(screen).getOrDefault(name, "").lines())
                .collect(Collectors.toSet());
        Set<String> typed = History.typed(before);
        Predicate<String> holdsTyped = text -> typed.stream()
                .anyMatch(one -> one.length() >= Names.SHORTEST_CONTENT && text.contains(one) && !was.contains(one));
        List<Widget> widgets = Change.screens(moments)
                .flatMap(screen -> Stream.ofNullable(shown(screen).get(name)))
                .toList();
        List<String> unseen =
                now.lines().filter(line -> !everShown.contains(line)).toList();
        if (!widgets.get(0).is(Trait.LIST)) {
            boolean edited =
                    !unseen.isEmpty() && (holdsTyped.test(now) || shape(was).equals(shape(now)));
            return edited
                    ? Optional.of("%s shows %s, and %s when opened afresh"
                            .formatted(name, Names.quote(was), Names.quote(now)))
                    : Optional.empty();
        }
        boolean whole = widgets.stream().noneMatch(Names::scrolls);
        List<String> oldRows = was.lines().toList();
        List<String> newRows = now.lines().toList();
        // More rows than one go when a new process applies a filter.
        boolean deleted = whole
                && oldRows.size() == newRows.size() + 1
                && oldRows.containsAll(newRows)
                && History.back(before).limit(REACH).anyMatch(StaleViewOracle::deletes);
        return unseen.stream()
                .filter(row -> !mayBeFilteredOut(row, History.screen(before)))
                .filter(row -> holdsTyped.test(row)
                        || (whole
                                && oldRows.stream().map(StaleViewOracle::shape).anyMatch(shape(row)::equals)))
                .findFirst()
                .map(row -> "%s lacks the row %s until it is opened afresh".formatted(name, Names.quote(row)))
                .or(() -> oldRows.stream()
                        .filter(row -> deleted && !newRows.contains(row))
                        .findFirst()
                        .map(row -> "%s keeps the row %s until it is opened afresh".formatted(name, Names.quote(row))));
    }
}
