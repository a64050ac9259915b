package dev.fumble.strategies.internal.text;

import dev.fumble.core.event.Event;
import dev.fumble.core.screen.Screen;
import dev.fumble.core.screen.Selector;
import dev.fumble.core.screen.Widget;
import dev.fumble.core.screen.Widget.Trait;
import dev.fumble.strategies.internal.common.Agenda;
import dev.fumble.strategies.internal.common.Events;
import dev.fumble.strategies.internal.common.Labels;
import dev.fumble.strategies.internal.common.Widgets;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** Works in an editor, whose tools act on what is selected or on where the cursor is. Typing alone leaves it at the end. */
final class Editing {
    /** Fills a screen either way up, so that a long press in the middle lands on a word. */
    private static final String PAGE = "Ripe quinces with saffron, juniper, walnuts and sage leaves. ".repeat(20);

    private static final String LINE = "Ripe quince";

    private static final Event LINE_START = Event.key("MOVE_HOME");
    private static final Event ENTER = Event.key("ENTER");
    private static final Event DELETE = Event.key("DEL");

    private record Position(String name, Function<Selector, List<Event>> reach) {}

    private static final List<Position> POSITIONS = List.of(
            new Position("a word", field -> List.of(Event.type(field, PAGE), Event.longPress(field))),
            new Position("the start", field -> List.of(Event.type(field, LINE), LINE_START)),
            new Position("nothing", field -> List.of(Event.type(field, ""))));

    private Editing() {}

    /** Each tool is used twice, because the second use often undoes the first. */
    static List<Agenda.Item> withTools(Screen screen, Widget editor) {
        List<Widget> tools = Widgets.with(screen, Trait.CLICKABLE).stream()
                .filter(tool -> !tool.is(Trait.EDITABLE) && !Labels.dismisses(tool))
                .toList();
        List<Agenda.Item> items = new ArrayList<>();
        for (Position position : POSITIONS) {
            for (int i = 0; i < tools.size(); i++) {
                Widget tool = tools.get(i);
                // Tools are often icons with neither an id nor a label.
                items.add(new Agenda.Item(Labels.name(tool) + i + " on " + position.name(), "key", () -> {
                    Event use = Event.tap(screen.selectorToPress(tool));
                    return Events.join(position.reach().apply(screen.selectorOf(editor)), use, use);
                }));
            }
        }
        return items;
    }

    /** Editors continue a list or an indent on Enter, and take it away on Delete. */
    static List<Event> newLines() {
        return List.of(ENTER, DELETE, LINE_START, ENTER, DELETE);
    }
}
