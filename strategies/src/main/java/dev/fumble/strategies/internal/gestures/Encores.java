package dev.fumble.strategies.internal.gestures;

import dev.fumble.core.event.Event;
import dev.fumble.core.extension.Run;
import dev.fumble.core.screen.Screen;
import dev.fumble.core.screen.Widget.Trait;
import dev.fumble.core.trace.Step;
import dev.fumble.strategies.internal.common.Places;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * Gestures that a view answered with new code. Most views ignore most gestures, so these few are worth making again in
 * other runs, where the view may hold something else or nothing.
 */
final class Encores {
    static final int RUNS = 8;

    private static final Set<String> KINDS = Set.of("doubleTap", "swipe", "pinch", "drag");

    private final Map<Gesture, Integer> runsLeft = new LinkedHashMap<>();

    private record Gesture(String place, Event event) {}

    private record MadeInThisRun(Set<Gesture> gestures) {}

    void learn(Run run) {
        Step step = run.lastStep();
        Step before = step.previous().orElse(null);
        if (!run.foundSomethingNew() || before == null || step.events().size() != 1) {
            return;
        }
        Event event = step.events().get(0);
        if (KINDS.contains(event.kind()) && fits(event, before)) {
            Gesture gesture = new Gesture(Places.of(before), event);
            runsLeft.put(gesture, RUNS);
            madeIn(run).add(gesture);
        }
    }

    boolean isDue(Run run) {
        return due(run).isPresent();
    }

    Optional<Event> take(Run run) {
        Optional<Gesture> due = due(run);
        due.ifPresent(gesture -> {
            madeIn(run).add(gesture);
            runsLeft.computeIfPresent(gesture, (unused, left) -> left > 1 ? left - 1 : null);
        });
        return due.map(Gesture::event);
    }

    private Optional<Gesture> due(Run run) {
        Step step = run.lastStep();
        String place = Places.of(step);
        for (Gesture gesture : runsLeft.keySet()) {
            if (gesture.place().equals(place) && !madeIn(run).contains(gesture) && fits(gesture.event(), step)) {
                return Optional.of(gesture);
            }
        }
        return Optional.empty();
    }

    private static boolean fits(Event event, Step step) {
        Screen screen = step.screen().orElse(null);
        return screen != null
                && event.target()
                        .flatMap(target -> target.find(screen))
                        .filter(view -> view.is(Trait.TOUCHABLE) || event.kind().equals("drag"))
                        .isPresent();
    }

    private static Set<Gesture> madeIn(Run run) {
        return run.notes(MadeInThisRun.class, () -> new MadeInThisRun(new HashSet<>()))
                .gestures();
    }
}
