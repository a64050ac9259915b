package dev.fumble.strategies.internal.depth;

import dev.fumble.core.event.Event;
import dev.fumble.core.extension.Run;
import dev.fumble.core.screen.Screen;
import dev.fumble.core.screen.Widget;
import dev.fumble.core.screen.Widget.Trait;
import dev.fumble.strategies.internal.common.Events;
import java.util.List;

/** One thing to do to the items of a list. Bugs gather at the first, the last and the only one, and once it has scrolled. */
enum Chore {
    CREATE(Recipes.Verb.CREATE),
    /** Creates items until they no longer fit. */
    FILL(Recipes.Verb.CREATE),
    SCROLL(Recipes.Verb.CREATE),
    OPEN_LAST(Recipes.Verb.EDIT),
    EDIT_FIRST(Recipes.Verb.EDIT),
    EDIT_LAST(Recipes.Verb.EDIT),
    REORDER(Recipes.Verb.CREATE),
    DELETE_FIRST(Recipes.Verb.DELETE),
    DELETE_LAST(Recipes.Verb.DELETE),
    DELETE_ALL_BUT_ONE(Recipes.Verb.DELETE);

    /** Each is done in one go. What the app cannot do yet is passed over. */
    static final List<List<Chore>> ROUNDS = List.of(
            List.of(CREATE, CREATE, DELETE_LAST),
            List.of(CREATE, CREATE, DELETE_ALL_BUT_ONE),
            List.of(DELETE_ALL_BUT_ONE, DELETE_FIRST),
            List.of(CREATE, CREATE, EDIT_FIRST, EDIT_LAST),
            List.of(CREATE, CREATE, REORDER, DELETE_FIRST),
            List.of(DELETE_FIRST, CREATE, EDIT_LAST),
            List.of(FILL, CREATE, CREATE, SCROLL, EDIT_LAST, SCROLL, DELETE_LAST, SCROLL, OPEN_LAST));

    private final Recipes.Verb verb;

    Chore(Recipes.Verb verb) {
        this.verb = verb;
    }

    /** Whether it is done again and again, until it is finished. */
    boolean repeats() {
        return this == FILL || this == DELETE_ALL_BUT_ONE;
    }

    /** Empty if it cannot be done, or is finished. */
    List<Event> events(Recipes recipes, Screen screen, Widget list, Run run) {
        List<Widget> rows = list.children();
        return switch (this) {
            case FILL ->
                list.is(Trait.SCROLLS_DOWN) || list.is(Trait.SCROLLS_UP)
                        ? List.of()
                        : recipes.follow(screen, list, verb, 0, run.random());
            case SCROLL ->
                list.is(Trait.SCROLLS_DOWN)
                        ? List.of(Event.scroll(screen.selectorOf(list), Event.Direction.DOWN))
                        : List.of();
            case OPEN_LAST ->
                rows.isEmpty() ? List.of() : List.of(Event.tap(screen.selectorToPress(rows.get(rows.size() - 1))));
            case REORDER ->
                rows.size() > 1 && run.supports("drag")
                        ? List.of(Events.drag(screen, rows.get(rows.size() - 1), rows.get(0)))
                        : List.of();
            case CREATE, EDIT_FIRST, DELETE_FIRST -> recipes.follow(screen, list, verb, 0, run.random());
            case EDIT_LAST, DELETE_LAST -> recipes.follow(screen, list, verb, rows.size() - 1, run.random());
            case DELETE_ALL_BUT_ONE ->
                rows.size() > 1 ? recipes.follow(screen, list, verb, rows.size() - 1, run.random()) : List.of();
        };
    }
}
