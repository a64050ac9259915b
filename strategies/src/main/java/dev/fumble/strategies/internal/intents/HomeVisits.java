package dev.fumble.strategies.internal.intents;

import dev.fumble.core.event.Event;
import dev.fumble.core.extension.Run;
import dev.fumble.core.screen.Screen;
import dev.fumble.core.screen.Selector;
import dev.fumble.core.screen.Widget;
import dev.fumble.core.trace.Step;
import dev.fumble.strategies.internal.common.Events;
import dev.fumble.strategies.internal.common.Focus;
import dev.fumble.strategies.internal.common.Labels;
import dev.fumble.strategies.internal.common.Places;
import dev.fumble.strategies.internal.common.Recent;
import dev.fumble.strategies.internal.common.Weights;
import dev.fumble.strategies.internal.common.Widgets;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Goes to the home screen, and taps the app's shortcuts, its tiles and the buttons of its widgets in turn. */
final class HomeVisits {
    private static final String KIND = "homeScreen";
    private static final String ADD_WIDGET = "add_widget";
    private static final String PIN = "pin_shortcut";
    private static final String PINNED = "pinned_shortcut";

    /** A pinned shortcut is opened every ten events or so, since it may outlive what it points to. */
    private static final double WHILE_PINNED = 1;

    private static final int VISITS_AFTER_PINNING = 3;

    private static final double SOMETHING_UNTAPPED = 3;

    /** What a widget shows depends on what the app has stored by then. */
    private static final double AGAIN = 0.2;

    /** An app that has nothing there may yet make a shortcut. */
    private static final double NOTHING_THERE = 0.005;

    private final Map<String, Integer> taps = Recent.map();
    private double need = SOMETHING_UNTAPPED;
    private boolean hasBeenThere;

    private static final class Notes {
        /** The activity that sets up a widget, until the run has looked at the result. */
        @Nullable
        String settingUp;

        int visitsToPinned;
    }

    boolean isThere(Run run) {
        Step step = run.lastStep();
        return isOnly(step, KIND) && Places.screen(run).layer() == Screen.Layer.FOREIGN;
    }

    double weight(Run run) {
        if (!run.supports(KIND)) {
            return 0;
        }
        String settingUp = notes(run).settingUp;
        if (settingUp != null) {
            return settingUp.equals(Places.screen(run).activity()) ? 0 : Weights.FLEETING;
        }
        return notes(run).visitsToPinned > 0 ? WHILE_PINNED : Focus.defer(run, need);
    }

    List<Event> go(Run run) {
        notes(run).settingUp = null;
        need = hasBeenThere ? AGAIN : NOTHING_THERE;
        return List.of(Events.plain(KIND));
    }

    List<Event> tap(Run run) {
        Screen screen = Places.screen(run);
        List<Widget> buttons = Widgets.buttons(screen);
        boolean toPinned = notes(run).visitsToPinned-- > 0;
        Widget rarest = buttons.stream()
                .min(Comparator.<Widget, Boolean>comparing(
                                button -> toPinned && !button.id().equals(PINNED))
                        .thenComparingInt(this::tapsOn))
                .orElse(null);
        if (rarest == null) {
            return List.of(Event.back());
        }
        taps.merge(name(rarest), 1, Integer::sum);
        need = buttons.stream().anyMatch(button -> tapsOn(button) == 0) ? SOMETHING_UNTAPPED : AGAIN;
        return List.of(Event.tap(screen.selectorToPress(rarest)));
    }

    void learn(Run run) {
        Step step = run.lastStep();
        if (isOnly(step, KIND)) {
            hasBeenThere = true;
            need = Math.max(need, AGAIN);
        } else if (isOnly(step, "tap")) {
            String button = pressedInAnotherApp(step);
            if (button.equals(ADD_WIDGET)) {
                notes(run).settingUp = step.screen().map(Screen::activity).orElse(null);
            } else if (button.equals(PIN)) {
                notes(run).visitsToPinned = VISITS_AFTER_PINNING;
            }
        }
    }

    /** The id of the button, or else empty. */
    private static String pressedInAnotherApp(Step tap) {
        Selector target = tap.events().get(0).target().orElseThrow();
        return tap.previous()
                .flatMap(Step::screen)
                .filter(screen -> screen.layer() == Screen.Layer.FOREIGN)
                .flatMap(target::find)
                .map(Widget::id)
                .orElse("");
    }

    private int tapsOn(Widget button) {
        return taps.getOrDefault(name(button), 0);
    }

    private static String name(Widget button) {
        return button.id() + " " + Labels.letters(button.label());
    }

    private static boolean isOnly(Step step, String kind) {
        return step.events().size() == 1 && step.events().get(0).kind().equals(kind);
    }

    private static Notes notes(Run run) {
        return run.notes(Notes.class, Notes::new);
    }
}
