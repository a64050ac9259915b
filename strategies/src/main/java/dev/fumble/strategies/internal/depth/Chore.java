package dev.fumble.strategies.internal.depth;

import dev.fumble.core.event.Event;
import dev.fumble.core.extension.Run;
import dev.fumble.core.screen.Screen;
import dev.fumble.core.screen.Widget;
import dev.fumble.core.screen.Widget.Trait;
import dev.fumble.strategies.internal.common.Events;
import dev.fumble.strategies.internal.depth.Recipes.Verb;
import java.util.List;
import java.util.function.BiFunction;

/** One thing to do to the items of a list. Bugs gather at the first, the last and the only one, and once it has scrolled. */
enum Chore {
    CREATE,
    /** Creates items until they no longer fit. */
    FILL,
    SCROLL,
    OPEN_LAST,
    EDIT_FIRST,
    EDIT_LAST,
    REORDER,
    DELETE_FIRST,
    DELETE_LAST,
    DELETE_ALL_BUT_ONE;

    /** Each is done in one go. What the app cannot do yet is passed over. */
    static final List<List<Chore>> ROUNDS = List.of(
            List.of(CREATE, CREATE, DELETE_LAST),
            List.of(CREATE, CREATE, DELETE_ALL_BUT_ONE),
            List.of(DELETE_ALL_BUT_ONE, DELETE_FIRST),
            List.of(CREATE, CREATE, EDIT_FIRST, EDIT_LAST),
            List.of(CREATE, CREATE, REORDER, DELETE_FIRST),
            List.of(DELETE_FIRST, CREATE, EDIT_LAST),
            List.of(FILL, CREATE, CREATE, SCROLL, EDIT_LAST, SCROLL, DELETE_LAST, SCROLL, OPEN_LAST));

    /** Whether it is done again and again, until it is finished. */
    boolean repeats() {
        return this == FILL || this == DELETE_ALL_BUT_ONE;
    }

    /** Empty if it cannot be done, or is finished. */
    List<Event> events(Recipes recipes, Screen screen, Widget list, Run run) {
        List<Widget> rows = list.children();
        int last = rows.size() - 1;
        BiFunction<Verb, Integer, List<Event>> follow =
                (verb, row) -> recipes.follow(screen, list, verb, row, run.random());
        return switch (this) {
            case CREATE -> follow.apply(Verb.CREATE, 0);
            case FILL ->
                list.is(Trait.SCROLLS_DOWN) || list.is(Trait.SCROLLS_UP) ? List.of() : follow.apply(Verb.CREATE, 0);
            case SCROLL ->
                list.is(Trait.SCROLLS_DOWN)
                        ? List.of(Event.scroll(screen.selectorOf(list), Event.Direction.DOWN))
                        : List.of();
            case OPEN_LAST -> rows.isEmpty() ? List.of() : List.of(Event.tap(screen.selectorToPress(rows.get(last))));
            case REORDER ->
                rows.size() > 1 && run.supports("drag")
                        ? List.of(Events.drag(screen, rows.get(last), rows.get(0)))
                        : List.of();
            case EDIT_FIRST -> follow.apply(Verb.EDIT, 0);
            case EDIT_LAST -> follow.apply(Verb.EDIT, last);
            case DELETE_FIRST -> follow.apply(Verb.DELETE, 0);
            case DELETE_LAST -> follow.apply(Verb.DELETE, last);
            case DELETE_ALL_BUT_ONE -> rows.size() > 1 ? follow.apply(Verb.DELETE, last) : List.of();
        };
    }
}
