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

/** Goes to the home screen, and taps the app's shortcuts and the buttons of its widgets in turn. */
final class HomeVisits {
    private static final String KIND = "homeScreen";
    private static final String ADD_WIDGET = "add_widget";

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
        return Focus.defer(run, need);
    }

    List<Event> go(Run run) {
        notes(run).settingUp = null;
        need = hasBeenThere ? AGAIN : NOTHING_THERE;
        return List.of(Events.plain(KIND));
    }

    List<Event> tap(Run run) {
        Screen screen = Places.screen(run);
        List<Widget> buttons = Widgets.buttons(screen);
        Widget rarest =
                buttons.stream().min(Comparator.comparingInt(this::tapsOn)).orElse(null);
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
        } else if (isOnly(step, "tap")
                && step.previous().filter(before -> isOnly(before, KIND)).isPresent()
                && addsAWidget(step)) {
            notes(run).settingUp = step.screen().map(Screen::activity).orElse(null);
        }
    }

    private static boolean addsAWidget(Step tap) {
        Selector target = tap.events().get(0).target().orElseThrow();
        return tap.previous()
                .flatMap(Step::screen)
                .flatMap(target::find)
                .filter(button -> button.id().equals(ADD_WIDGET))
                .isPresent();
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
