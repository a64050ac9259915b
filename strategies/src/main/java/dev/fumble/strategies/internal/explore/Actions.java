package dev.fumble.strategies.internal.explore;

import dev.fumble.core.event.Event;
import dev.fumble.core.screen.Screen;
import dev.fumble.core.screen.Widget;
import dev.fumble.core.screen.Widget.Trait;
import dev.fumble.strategies.internal.common.Labels;
import dev.fumble.strategies.internal.common.Widgets;
import dev.fumble.strategies.internal.explore.Action.Effect;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.random.RandomGenerator;

/** Lists what can be done on a screen. */
final class Actions {
    // Weights, against 1 for a tap. They follow how often each kind of event leads to code that a tap does not.
    private static final double CONFIRM = 1.5;
    private static final double CANCEL = 0.3;
    private static final double LONG_PRESS = 0.6;
    private static final double SCROLL_ON = 0.7;
    private static final double SCROLL_BACK = 0.1;
    static final double TOUCH = 0.4;
    private static final double TAP_FIELD = 0.15;
    private static final double MENU_KEY = 0.6;
    private static final double BACK = 0.1;
    private static final double RARE = 0.04;

    /** A slider or a custom view is touched once in each of this many bands from left to right. */
    private static final int TOUCH_BANDS = 4;

    /** Of rows that look alike, no more than this many are told apart. */
    private static final int MOST_TWINS = 3;

    /** Longer than splash screens and most polls last. */
    private static final Event WAIT = Event.pause(Duration.ofSeconds(5));

    private final Screen screen;
    private final Predicate<String> supported;
    private final Action.Window window;
    private final EdgeSwipes edgeSwipes;
    private final boolean hasFields;
    private final List<Action> actions = new ArrayList<>();
    private final Map<String, Integer> twins = new HashMap<>();
    private final List<Widget> fields = new ArrayList<>();
    private final List<Widget> buttons = new ArrayList<>();

    private Actions(Screen screen, String screenId, Predicate<String> supported) {
        this.screen = screen;
        this.supported = supported;
        // An activity's toolbar and menu items are the same in all its states, but one dialog's OK is not another's.
        String place = switch (screen.layer()) {
            case ACTIVITY -> screen.activity();
            case POPUP -> screen.activity() + " popup";
            default -> screenId;
        };
        String title = screen.layer() == Screen.Layer.DIALOG || screen.layer() == Screen.Layer.FOREIGN
                ? Labels.letters(screen.root().label())
                : "";
        window = new Action.Window(place, title);
        edgeSwipes = new EdgeSwipes(screen, window);
        hasFields = !Widgets.with(screen, Trait.EDITABLE).isEmpty();
    }

    static List<Action> on(Screen screen, String screenId, Predicate<String> supported) {
        Actions found = new Actions(screen, screenId, supported);
        found.visit(screen.root(), "", "");
        if (supported.test("type") && !found.fields.isEmpty()) {
            found.actions.addAll(new Form(screen, found.window, found.fields).actions(found.buttons, supported));
        }
        found.addUntargeted();
        return found.actions;
    }

    /** {@code list} names the list that the widget is in and {@code row} its row, or both are empty. */
    private void visit(Widget widget, String list, String row) {
        if (!widget.is(Trait.DISABLED) && !widget.is(Trait.COVERED)) {
            if (takesPresses(widget)) {
                addPresses(widget, list, row);
            }
            addScrolls(widget);
            addEdgeSwipes(widget, !list.isEmpty());
        }
        boolean holdsRows = widget.is(Trait.LIST);
        String inner = holdsRows ? listName(widget) : list;
        for (Widget child : widget.children()) {
            visit(child, inner, holdsRows ? Labels.letters(child.label()) : row);
        }
    }

    /** Most widgets do not, and naming them would be wasted. */
    private static boolean takesPresses(Widget widget) {
        return widget.is(Trait.CLICKABLE)
                || widget.is(Trait.CHECKABLE)
                || widget.is(Trait.LONG_CLICKABLE)
                || widget.is(Trait.EDITABLE)
                || widget.is(Trait.TOUCHABLE);
    }

    private void addPresses(Widget widget, String list, String row) {
        boolean field = widget.is(Trait.EDITABLE);
        boolean inList = !list.isEmpty();
        String kind = widget.type() + "#" + widget.id();
        String label = inList || !widget.id().isEmpty() ? Labels.letters(widget.label()) : widget.label();
        String name = kind + " " + row + " " + label;
        boolean cancels = screen.layer() == Screen.Layer.DIALOG && Labels.cancels(widget);
        String family = (inList ? list : cancels ? allWindows() : window.place()) + " " + kind;
        if (field) {
            fields.add(widget);
        }
        if (widget.is(Trait.CLICKABLE) || widget.is(Trait.CHECKABLE)) {
            boolean confirms = screen.layer() == Screen.Layer.DIALOG && Labels.confirms(widget);
            Effect effect =
                    Widgets.holdsAny(widget, Trait.CHECKABLE) ? Effect.CHOOSES : confirms ? Effect.STORES : Effect.NONE;
            add(
                    "tap",
                    name,
                    family,
                    field ? TAP_FIELD : tapWeight(widget),
                    effect,
                    widget,
                    random -> Event.tap(screen.selectorToPress(widget)));
            if (hasFields && !field && !widget.is(Trait.CHECKABLE) && (!inList || Labels.confirms(widget))) {
                buttons.add(widget);
            }
        }
        // In an editor it brings up the menu for a selection, to which apps add items.
        if (field ? Widgets.isEditor(screen, widget) && !widget.text().isEmpty() : widget.is(Trait.LONG_CLICKABLE)) {
            add(
                    "longPress",
                    name,
                    family,
                    LONG_PRESS,
                    Effect.NONE,
                    widget,
                    random -> Event.longPress(screen.selectorToPress(widget)));
        }
        if (widget.is(Trait.TOUCHABLE) && !field && !widget.is(Trait.LIST)) {
            // A named button that also listens for touches, as an overflow button does, rarely cares where.
            double weight = widget.is(Trait.CLICKABLE) && !widget.label().isEmpty() ? RARE : TOUCH;
            for (int band = 0; band < TOUCH_BANDS; band++) {
                int left = band * 100 / TOUCH_BANDS;
                add(
                        "tap",
                        name + " at " + band,
                        family + " at",
                        weight,
                        Effect.NONE,
                        widget,
                        random -> Event.tap(
                                screen.selectorOf(widget),
                                left + random.nextInt(100 / TOUCH_BANDS),
                                random.nextInt(100)));
            }
        }
    }

    /** A dialog may be far from the launch, so the first visit should get to what it guards. */
    private double tapWeight(Widget widget) {
        if (screen.layer() != Screen.Layer.DIALOG) {
            return 1;
        }
        return Labels.confirms(widget) ? CONFIRM : Labels.cancels(widget) ? CANCEL : 1;
    }

    private void addEdgeSwipes(Widget widget, boolean inList) {
        List<Action> swipes = edgeSwipes.on(widget, inList);
        if (!swipes.isEmpty() && supported.test("swipe")) {
            actions.addAll(swipes);
        }
    }

    private void addScrolls(Widget widget) {
        addScroll(widget, Trait.SCROLLS_DOWN, Event.Direction.DOWN, SCROLL_ON);
        addScroll(widget, Trait.SCROLLS_RIGHT, Event.Direction.RIGHT, SCROLL_ON);
        addScroll(widget, Trait.SCROLLS_LEFT, Event.Direction.LEFT, SCROLL_ON / 2);
        addScroll(widget, Trait.SCROLLS_UP, Event.Direction.UP, SCROLL_BACK);
    }

    private void addScroll(Widget widget, Trait trait, Event.Direction direction, double weight) {
        if (!widget.is(trait) || !supported.test("scroll")) {
            return;
        }
        String kind = "scroll" + direction.name().toLowerCase(Locale.ROOT);
        // What is in view is part of the key, so a scroll stays untried until the end is reached. In a list it
        // belongs to the family of the rows, because more rows are worth as much as those seen so far.
        String name = " " + kind + " " + widget.id() + " " + Labels.letters(widget.label()) + " "
                + Labels.letters(lastLabel(widget));
        String family = widget.is(Trait.LIST) && !widget.children().isEmpty()
                ? "tap " + listName(widget) + " "
                        + kindOf(widget.children().get(widget.children().size() - 1))
                : kind + " " + window.place() + " " + kindOf(widget);
        actions.add(new Action(
                window,
                name,
                family,
                weight,
                Effect.NONE,
                kind,
                widget,
                random -> List.of(Event.scroll(screen.selectorOf(widget), direction))));
    }

    private void addUntargeted() {
        boolean idle = actions.isEmpty();
        addPlain(Action.BACK, BACK, Event.back());
        addPlain("wait", idle ? 1 : RARE, WAIT);
        if (screen.layer() == Screen.Layer.ACTIVITY) {
            addPlain("menu", MENU_KEY, Event.menu());
        }
    }

    private void addPlain(String kind, double weight, Event... events) {
        if (supported.test(kind)) {
            actions.add(new Action(
                    window,
                    " " + kind,
                    allWindows() + " " + kind,
                    weight,
                    Effect.NONE,
                    kind,
                    null,
                    random -> List.of(events)));
        }
    }

    private void add(
            String kind,
            String name,
            String family,
            double weight,
            Effect effect,
            Widget widget,
            Function<RandomGenerator, Event> event) {
        String named = " " + kind + " " + name;
        int twin = twins.merge(named, 1, Integer::sum);
        boolean nameless = widget.label().isEmpty();
        if (supported.test(kind) && (twin <= MOST_TWINS || nameless)) {
            actions.add(new Action(
                    window,
                    named + " " + twin,
                    kind + " " + family,
                    weight,
                    effect,
                    kind,
                    widget,
                    event.andThen(List::of)));
        }
    }

    private String listName(Widget list) {
        return allWindows() + " " + kindOf(list);
    }

    /** Names this window and its like. Leaving one dialog of an activity is much like leaving another. */
    private String allWindows() {
        return screen.activity() + " " + screen.layer();
    }

    private static String kindOf(Widget widget) {
        return widget.type() + "#" + widget.id();
    }

    private static String lastLabel(Widget widget) {
        for (int i = widget.children().size() - 1; i >= 0; i--) {
            String label = lastLabel(widget.children().get(i));
            if (!label.isEmpty()) {
                return label;
            }
        }
        return widget.children().isEmpty() ? widget.label() : "";
    }
}
