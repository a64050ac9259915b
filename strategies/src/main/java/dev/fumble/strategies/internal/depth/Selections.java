package dev.fumble.strategies.internal.depth;

import dev.fumble.core.event.Event;
import dev.fumble.core.extension.Run;
import dev.fumble.core.screen.Screen;
import dev.fumble.core.screen.Screen.Layer;
import dev.fumble.core.screen.Widget;
import dev.fumble.core.trace.Step;
import dev.fumble.strategies.internal.common.Events;
import dev.fumble.strategies.internal.common.Places;
import dev.fumble.strategies.internal.common.Recent;
import dev.fumble.strategies.internal.common.Widgets;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;

/**
 * Does to several rows what has been done to one that a long press selected. The screen looks the same with one row
 * selected or two, so the explorer tries each action on only one of them.
 */
final class Selections {
    /** A menu, its item, a text and a confirmation, with one to spare. */
    private static final int LONGEST_USE = 5;

    private static final int MOST_WAITING = 24;

    /** By the screen on which the long press was made: what followed it, up to an event that found something. */
    private final Map<String, Deque<List<Event>>> uses = Recent.map();

    void learn(Run run) {
        if (!run.foundSomethingNew()) {
            return;
        }
        List<Event> use = new ArrayList<>();
        for (Step step = run.lastStep();
                use.size() <= LONGEST_USE && Events.isOrdinary(step);
                step = step.previous().orElseThrow()) {
            if (selectsRow(step)) {
                add(step.previous().orElseThrow().screenId(), use);
                return;
            }
            // Rows were chosen here already, or the selection was left.
            if (isOnRow(step) || step.events().get(0).kind().equals("back")) {
                return;
            }
            use.add(0, step.events().get(0));
        }
    }

    private void add(String screenId, List<Event> use) {
        Deque<List<Event>> waiting = uses.computeIfAbsent(screenId, unused -> new ArrayDeque<>());
        waiting.removeIf(other -> other.size() <= use.size() && other.equals(use.subList(0, other.size())));
        if (!use.isEmpty() && waiting.size() < MOST_WAITING) {
            waiting.add(use);
        }
    }

    /** A context menu would be another window. */
    private static boolean selectsRow(Step step) {
        Step before = step.previous().orElseThrow();
        return step.events().get(0).kind().equals("longPress")
                && isOnRow(step)
                && !before.screenId().equals(step.screenId())
                && step.screen()
                        .filter(screen -> screen.layer() == Layer.ACTIVITY)
                        .isPresent()
                && Places.of(before).equals(Places.of(step));
    }

    private static boolean isOnRow(Step step) {
        Screen before = step.previous().flatMap(Step::screen).orElseThrow();
        return Recipes.mainList(before)
                .filter(list -> Recipes.touchesRow(before, list, step.events().get(0)))
                .isPresent();
    }

    boolean isDue(Run run) {
        Deque<List<Event>> waiting = uses.get(run.lastStep().screenId());
        return waiting != null && !waiting.isEmpty() && rows(Places.screen(run)).size() > 1;
    }

    /** The last row is among them, because an app that removes them one by one by position runs past the end. */
    List<Event> take(Run run) {
        Screen screen = Places.screen(run);
        List<Widget> rows = rows(screen);
        List<Event> events = new ArrayList<>(List.of(
                Event.longPress(screen.selectorToPress(rows.get(run.random().nextInt(rows.size() - 1)))),
                Event.tap(screen.selectorToPress(rows.get(rows.size() - 1)))));
        events.addAll(
                uses.getOrDefault(run.lastStep().screenId(), new ArrayDeque<>()).remove());
        return events;
    }

    private static List<Widget> rows(Screen screen) {
        return Recipes.mainList(screen).map(Widgets::rows).orElse(List.of());
    }
}
