package dev.fumble.strategies.internal.explore;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fumble.core.screen.Screen;
import dev.fumble.core.screen.Widget;
import dev.fumble.core.testing.Page;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class NavigatorTest {
    @Test
    void the_way_starts_with_a_move_of_this_view_even_if_another_worker_has_seen_the_place_since() {
        Place here = new Place("Main");
        Place promising = new Place("Other");
        visit(promising, "untried");
        Journey.View mine = visit(here, "mine");
        walk(mine.moves().get(0), promising);
        walk(visit(here, "theirs").moves().get(0), promising);

        assertThat(Navigator.toward(mine, 0, new Journey(new Random(1))))
                .containsSame(mine.moves().get(0));
    }

    @Test
    void a_way_that_is_known_from_one_state_of_a_screen_is_taken_from_another() {
        Place promising = new Place("Other");
        visit(promising, "untried");
        Score open = new Score();
        walk(visit(new Place("Main"), "open", open).moves().get(0), promising);
        Journey.View otherState = visit(new Place("Main"), "open", open);

        assertThat(Navigator.toward(otherState, 0, new Journey(new Random(1))))
                .containsSame(otherState.moves().get(0));
    }

    @Test
    void a_way_is_kept_to_until_it_goes_wrong() {
        Place hall = new Place("Hall");
        Place far = new Place("Far");
        Place near = new Place("Near");
        visit(far, "untried");
        Journey.View start = visit(new Place("Main"), "hall");
        walk(start.moves().get(0), hall);
        Journey.View inHall = visit(hall, "far");
        walk(inHall.moves().get(0), far);
        Journey.View astray = visit(new Place("Other"), "near");
        visit(near, "untried");
        walk(astray.moves().get(0), near);
        Journey journey = new Journey(new Random(1));

        Navigator.toward(start, 0, journey);
        assertThat(journey.route().moves()).containsExactly(inHall.moves().get(0));
        assertThat(Navigator.toward(astray, 0, journey))
                .containsSame(astray.moves().get(0));
        assertThat(journey.route()).isNull();
    }

    @Test
    void rows_that_lead_to_one_screen_are_taken_in_turn() {
        Place list = new Place("Main");
        Place detail = new Place("Detail");
        visit(detail, "untried");
        List<Action> rows = Actions.on(
                new Page().list(List.of("Ash", "Beech", "Cedar"), row -> {}).screen(), "screen", "tap"::equals);
        Score family = new Score();
        Move.Hunches hunches = new Move.Hunches(new Hunch(), new Hunch());
        Journey.View view = new Journey.View(
                list,
                rows,
                list.movesFor(rows, row -> new Move(list, row, new Score(), family, new Lookalikes(), hunches)));
        view.moves().forEach(move -> walk(move, detail));

        List<Move> taken = new ArrayList<>();
        for (int i = 0; i < rows.size(); i++) {
            taken.add(Navigator.toward(view, 0, new Journey(new Random(1))).orElseThrow());
            walk(taken.get(i), detail);
        }

        assertThat(taken).containsExactlyInAnyOrderElementsOf(view.moves());
    }

    private static void walk(Move move, Place to) {
        Journey journey = new Journey(new Random(1));
        move.begin(journey);
        move.finish(to, 0, journey);
    }

    private static Journey.View visit(Place place, String button) {
        return visit(place, button, new Score());
    }

    private static Journey.View visit(Place place, String button, Score inActivity) {
        Widget root = Widget.builder("Layout")
                .child(Widget.builder("Button")
                        .id(button)
                        .trait(Widget.Trait.CLICKABLE, true)
                        .build())
                .build();
        List<Action> actions =
                Actions.on(Screen.of(place.activity(), Screen.Layer.ACTIVITY, root), "screen", "tap"::equals);
        Move.Hunches hunches = new Move.Hunches(new Hunch(), new Hunch());
        place.visit(place.movesFor(
                actions, action -> new Move(place, action, inActivity, new Score(), new Lookalikes(), hunches)));
        return new Journey.View(place, actions, List.of(place.moves()));
    }
}
