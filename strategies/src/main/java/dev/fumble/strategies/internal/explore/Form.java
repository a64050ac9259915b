package dev.fumble.strategies.internal.explore;

import dev.fumble.core.event.Event;
import dev.fumble.core.screen.Screen;
import dev.fumble.core.screen.Widget;
import dev.fumble.strategies.internal.common.Labels;
import dev.fumble.strategies.internal.common.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;

/** The fields of a screen, and the ways to fill them in and send them off. */
final class Form {
    /** Every way of filling is tried with every button, so only the likeliest buttons take part. */
    private static final int MOST_BUTTONS = 3;

    private static final int SHORT_FORM = 3;

    // Weights, against 1 for a tap. A form sent off properly is what opens most of an app.
    private static final double CONFIRM = 1.2;
    private static final double OTHER_BUTTON = 0.5;
    private static final double KEYBOARD_ACTION = 0.3;
    private static final double PROPER_BONUS = 2;

    private final Screen screen;
    private final Action.Window window;
    private final String ids;
    private final List<Widget> fields;
    private final boolean wantsAFormat;

    /** What goes into each field: a text, or nothing to leave it as it is. */
    private interface Filling {
        Optional<String> textFor(Widget field, RandomGenerator random);
    }

    Form(Screen screen, Action.Window window, List<Widget> fields) {
        this.screen = screen;
        this.window = window;
        this.fields = fields;
        StringJoiner names = new StringJoiner(", ", " form [", "]");
        boolean formatted = false;
        for (Widget field : fields) {
            names.add(field.id());
            formatted = formatted || Words.wantsAFormat(field);
        }
        ids = names.toString();
        wantsAFormat = formatted;
    }

    List<Action> actions(List<Widget> buttons, Predicate<String> supported) {
        List<Action> actions = new ArrayList<>();
        List<Widget> confirming = new ArrayList<>();
        List<Widget> likeliest = new ArrayList<>();
        for (Widget button : buttons) {
            if (!Labels.dismisses(button)) {
                (Labels.confirms(button) ? confirming : likeliest).add(button);
            }
        }
        likeliest.addAll(0, confirming);
        for (Widget button : likeliest.subList(0, Math.min(MOST_BUTTONS, likeliest.size()))) {
            addEveryFilling(
                    actions,
                    Labels.words(button),
                    confirming.contains(button) ? CONFIRM : OTHER_BUTTON,
                    () -> List.of(Event.tap(screen.selectorToPress(button))));
        }
        Widget last = fields.get(fields.size() - 1);
        if (supported.test("submit")) {
            Supplier<List<Event>> submit = () -> List.of(Event.submit(screen.selectorOf(last)));
            actions.add(action("submit", "proper", KEYBOARD_ACTION, this::proper, submit));
            actions.add(action("submit", "empty", KEYBOARD_ACTION, (field, random) -> Optional.of(""), submit));
        }
        // The button may be out of view or in a menu, and some forms are saved by leaving them.
        addEveryFilling(actions, "nothing", confirming.isEmpty() ? OTHER_BUTTON : KEYBOARD_ACTION / 2, List::of);
        return actions;
    }

    private void addEveryFilling(List<Action> into, String ending, double weight, Supplier<List<Event>> send) {
        into.add(action(ending, "proper", weight * PROPER_BONUS, this::proper, send));
        if (wantsAFormat) {
            into.add(action(ending, "words", weight, (field, random) -> Optional.of(Words.plain(field, random)), send));
        }
        // A long form has many such fillings, and each takes many events.
        double thrift = Math.min(1, (double) SHORT_FORM / fields.size());
        for (int i = 0; i < fields.size(); i++) {
            Widget empty = fields.get(i);
            Filling allButOne = (field, random) -> field.equals(empty) ? Optional.of("") : ifEmpty(field, random);
            into.add(action(ending, "without " + i, weight * thrift, allButOne, send));
        }
        if (fields.size() > 1) {
            into.add(action(ending, "empty", weight, (field, random) -> Optional.of(""), send));
        }
    }

    /** What the app put into a field is probably valid, so in a larger form it is kept half of the time. */
    private Optional<String> proper(Widget field, RandomGenerator random) {
        return fields.size() == 1 || random.nextBoolean()
                ? Optional.of(Words.fitting(field, random))
                : ifEmpty(field, random);
    }

    private static Optional<String> ifEmpty(Widget field, RandomGenerator random) {
        return field.text().isEmpty() ? Optional.of(Words.fitting(field, random)) : Optional.empty();
    }

    private Action action(String ending, String name, double weight, Filling filling, Supplier<List<Event>> send) {
        String sending = ids + " " + ending;
        return new Action(
                window,
                sending + " " + name,
                window.place() + sending,
                weight,
                Action.Effect.STORES,
                Action.FORM,
                null,
                random -> {
                    List<Event> events = new ArrayList<>();
                    for (Widget field : fields) {
                        filling.textFor(field, random)
                                .filter(text -> !text.equals(field.text()))
                                .ifPresent(text -> events.add(Event.type(screen.selectorOf(field), text)));
                    }
                    events.addAll(send.get());
                    return events.isEmpty()
                            ? List.of(Event.type(
                                    screen.selectorOf(fields.get(0)),
                                    fields.get(0).text()))
                            : events;
                });
    }
}
