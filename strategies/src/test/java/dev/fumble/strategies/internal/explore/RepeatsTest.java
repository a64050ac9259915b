package dev.fumble.strategies.internal.explore;

import static dev.fumble.strategies.internal.explore.Maps.screenOf;
import static org.assertj.core.api.Assertions.assertThat;

import dev.fumble.core.screen.Screen.Layer;
import dev.fumble.core.testing.Page;
import java.util.Random;
import java.util.function.ToDoubleFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** How an action's record, and that of its area, set the promise of doing it again. */
class RepeatsTest {
    private static final Action PLAY = tap(Layer.ACTIVITY, "Play");
    private static final Action CONFIRM = tap(Layer.DIALOG, "OK");

    enum Occasion {
        IN_A_NEW_STATE(record -> move(PLAY, screenOf("Main"), record).promise(journey())),
        AFTER_A_CHANGE(record -> {
            Journey journey = journey();
            journey.noteChange("Settings");
            return known(PLAY, record).promise(journey);
        }),
        STORING_AGAIN(record -> known(CONFIRM, record).promise(journey())),
        BY_CHANCE(record -> known(PLAY, record).chance()),
        ON_A_TOUR(record -> {
            Journey journey = journey();
            journey.setTour(new Tour(new Random(1)));
            journey.tour().beginVisits();
            return known(PLAY, record).promise(journey);
        });

        private final ToDoubleFunction<Score> promise;

        Occasion(ToDoubleFunction<Score> promise) {
            this.promise = promise;
        }

        /** An x stands for a use that found something, and a dot for one that did not. */
        double after(String uses) {
            Score record = new Score();
            uses.chars().forEach(use -> make(move(PLAY, screenOf("Main"), record), use == 'x' ? 1 : 0));
            return promise.applyAsDouble(record);
        }
    }

    @ParameterizedTest
    @EnumSource
    void misses_on_other_screens_lower_the_promise_but_never_to_nothing(Occasion occasion) {
        assertThat(occasion.after("x" + ".".repeat(200))).isPositive().isLessThan(occasion.after("x..") / 2);
    }

    @ParameterizedTest
    @EnumSource
    void a_find_makes_up_for_the_misses_before_it(Occasion occasion) {
        assertThat(occasion.after(".".repeat(200) + "x..")).isEqualTo(occasion.after("x.."));
    }

    @ParameterizedTest
    @EnumSource
    void the_more_an_action_has_found_the_longer_it_keeps_its_promise(Occasion occasion) {
        String misses = ".".repeat(30);

        assertThat(occasion.after("xxxx" + misses)).isGreaterThan(occasion.after("x" + misses));
        assertThat(occasion.after("x" + misses)).isGreaterThan(occasion.after(misses));
    }

    @Test
    void an_area_without_finds_holds_back_its_actions_until_something_is_found_there() {
        Area area = new Area("Main", Layer.DIALOG);
        Move untried = move(PLAY, new Place(area), new Score());
        Move elsewhere = move(PLAY, screenOf("Main"), new Score());
        double atFirst = untried.promise(journey());

        for (int i = 0; i < 1000; i++) {
            make(move(PLAY, new Place(area), new Score()), 0);
        }

        assertThat(untried.promise(journey())).isPositive().isLessThan(atFirst / 2);
        assertThat(area.forRepeats()).isPositive().isLessThan(0.5);
        assertThat(elsewhere.promise(journey())).isEqualTo(atFirst);
        area.countFind();
        assertThat(untried.promise(journey())).isEqualTo(atFirst);
        assertThat(area.forRepeats()).isGreaterThan(1);
    }

    private static Action tap(Layer layer, String label) {
        return Actions.on(new Page().layer(layer).button("", label, () -> {}).screen(), "screen", "tap"::equals)
                .get(0);
    }

    private static Journey journey() {
        return new Journey(new Random(1));
    }

    private static Move move(Action action, Place from, Score record) {
        return new Move(from, action, record, new Score(), new Lookalikes());
    }

    /** One that has been made on its own screen too, without a find. */
    private static Move known(Action action, Score record) {
        Move move = move(action, screenOf("Main"), record);
        make(move, 0);
        return move;
    }

    private static void make(Move move, double win) {
        Journey journey = journey();
        move.begin(journey);
        move.finish(screenOf("Main"), win, journey);
    }
}
