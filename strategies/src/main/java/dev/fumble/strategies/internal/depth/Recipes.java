package dev.fumble.strategies.internal.depth;

import dev.fumble.core.event.Event;
import dev.fumble.core.screen.Screen;
import dev.fumble.core.screen.Screen.Layer;
import dev.fumble.core.screen.Widget;
import dev.fumble.core.screen.Widget.Trait;
import dev.fumble.core.trace.Step;
import dev.fumble.strategies.internal.common.Events;
import dev.fumble.strategies.internal.common.Labels;
import dev.fumble.strategies.internal.common.Widgets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.random.RandomGenerator;

/** Learns, from what any strategy does, how an item of a list is created, edited and deleted. */
final class Recipes {
    enum Verb {
        CREATE,
        EDIT,
        DELETE
    }

    private static final int LONGEST = 10;

    /** {@code part} names the widget of a row that the first event acts on, and is empty for the row itself. */
    private record Recipe(List<Event> events, String part) {}

    private final Map<String, Recipe> known = new HashMap<>();

    /** The list of an activity's own window that has the most rows. */
    static Optional<Widget> mainList(Screen screen) {
        List<Widget> lists = screen.layer() == Layer.ACTIVITY ? Widgets.with(screen, Trait.LIST) : List.of();
        Widget main = null;
        for (int i = 0; i < lists.size(); i++) {
            Widget list = lists.get(i);
            main = main == null || list.children().size() > main.children().size() ? list : main;
        }
        return Optional.ofNullable(main);
    }

    static boolean touchesRow(Screen screen, Widget list, Event event) {
        return event.target()
                .flatMap(target -> target.find(screen))
                .filter(touched -> isInRowOf(list, touched))
                .isPresent();
    }

    private static boolean isInRowOf(Widget list, Widget widget) {
        return !widget.equals(list) && Widgets.holds(list, widget);
    }

    static String key(Screen screen, Widget list) {
        return screen.activity() + " " + Labels.name(list);
    }

    void learn(Step step) {
        Screen screen = step.screen().orElse(null);
        Widget list = screen == null
                ? null
                : mainList(screen).filter(one -> !one.is(Trait.SCROLLS_UP)).orElse(null);
        if (screen == null || list == null) {
            return;
        }
        List<Event> events = new ArrayList<>();
        for (Step later = step;
                events.size() < LONGEST && Events.isOrdinary(later);
                later = later.previous().orElseThrow()) {
            events.add(0, later.events().get(0));
            Screen start = later.previous().flatMap(Step::screen).orElseThrow();
            Widget old = mainList(start).orElse(null);
            if (old != null
                    && key(start, old).equals(key(screen, list))
                    && (old.is(Trait.SCROLLS_UP)
                            || readAlike(old, list)
                            || learn(start, old, list, List.copyOf(events)))) {
                return;
            }
        }
    }

    /** Says whether the events explain the change. */
    private boolean learn(Screen start, Widget old, Widget list, List<Event> events) {
        Widget touched =
                events.get(0).target().flatMap(target -> target.find(start)).orElse(null);
        boolean onRow = touched != null && isInRowOf(old, touched);
        boolean types = events.stream().anyMatch(event -> event.kind().equals("type"));
        int growth = list.children().size() - old.children().size();
        Verb verb = growth == 1 && !onRow
                ? Verb.CREATE
                : growth == -1 && onRow ? Verb.DELETE : growth == 0 && onRow && types ? Verb.EDIT : null;
        if (verb == null) {
            return false;
        }
        String part = touched != null && onRow && touched.is(Trait.CLICKABLE) ? touched.id() : "";
        // The latest is kept unless it is longer, because a form may accept only the text that it was last given.
        known.merge(
                key(start, old) + verb,
                new Recipe(events, part),
                (one, other) -> other.events().size() <= one.events().size() ? other : one);
        return true;
    }

    private static boolean readAlike(Widget one, Widget other) {
        List<Widget> rows = one.children();
        boolean alike = rows.size() == other.children().size();
        for (int i = 0; alike && !one.equals(other) && i < rows.size(); i++) {
            alike = appendTexts(rows.get(i), new StringBuilder())
                            .compareTo(appendTexts(other.children().get(i), new StringBuilder()))
                    == 0;
        }
        return alike;
    }

    private static StringBuilder appendTexts(Widget widget, StringBuilder to) {
        to.append(widget.text());
        for (Widget child : widget.children()) {
            appendTexts(child, to);
        }
        return to;
    }

    boolean knows(Screen screen, Widget list, Verb verb) {
        return known.containsKey(key(screen, list) + verb);
    }

    /** The events that do it on this screen, with names that are new. {@code row} is ignored for creating. */
    List<Event> follow(Screen screen, Widget list, Verb verb, int row, RandomGenerator random) {
        Recipe recipe = known.get(key(screen, list) + verb);
        if (recipe == null
                || (verb != Verb.CREATE && (row < 0 || row >= list.children().size()))) {
            return List.of();
        }
        List<Event> events = new ArrayList<>(
                recipe.events().stream().map(event -> renamed(event, random)).toList());
        if (verb != Verb.CREATE) {
            Widget whole = list.children().get(row);
            Widget part = Widgets.within(whole)
                    .filter(widget -> !recipe.part().isEmpty() && widget.id().equals(recipe.part()))
                    .findFirst()
                    .orElse(whole);
            events.set(
                    0,
                    Event.of(
                            events.get(0).kind(),
                            screen.selectorToPress(part),
                            events.get(0).arguments()));
        }
        return events;
    }

    /** A recipe may have been learned from one that was followed, so its name may end in such letters already. */
    private static Event renamed(Event event, RandomGenerator random) {
        String name = event.arguments().getOrDefault("value", "").replaceFirst(" [A-Z]{2}$", "");
        return event.kind().equals("type") && name.matches("\\p{L}[\\p{L} ]{0,20}")
                ? Event.type(event.target().orElseThrow(), name + " " + letter(random) + letter(random))
                : event;
    }

    private static char letter(RandomGenerator random) {
        return (char) random.nextInt('A', 'Z' + 1);
    }
}
