package dev.fumble.strategies.internal.explore;

import static dev.fumble.strategies.internal.explore.Maps.screenOf;
import static org.assertj.core.api.Assertions.assertThat;

import dev.fumble.core.testing.Page;
import java.util.Random;
import org.junit.jupiter.api.Test;

class RarityTest {
    private final Place place = screenOf("Main");
    private final Move untried = new Move(
            place,
            Actions.on(new Page().button("rename", () -> {}).screen(), "screen", "tap"::equals)
                    .get(0),
            new Score(),
            new Score(),
            new Lookalikes());
    private final double usual = untried.promise(new Journey(new Random(1)));

    @Test
    void a_screen_that_brought_something_new_is_finished_first_by_the_run_that_can_reach_it() {
        Journey finder = arrive(true, true);

        assertThat(untried.promise(finder)).isGreaterThan(usual).isLessThanOrEqualTo(untried.mostPromise(finder));
        assertThat(untried.promise(new Journey(new Random(2)))).isEqualTo(usual);
    }

    @Test
    void one_that_brought_nothing_new_is_not() {
        assertThat(untried.promise(arrive(true, false))).isEqualTo(usual);
        assertThat(untried.promise(arrive(false, true))).isEqualTo(usual);
    }

    @Test
    void it_is_common_once_a_fourth_run_has_reached_it_however_often_each_came() {
        Journey finder = arrive(true, true);
        for (int i = 0; i < 10; i++) {
            place.countArrival(finder, false, false);
        }
        arrive(false, false);
        Journey third = arrive(false, false);

        assertThat(untried.promise(third)).isGreaterThan(usual).isEqualTo(untried.promise(finder));
        assertThat(untried.promise(arrive(false, false))).isEqualTo(usual);
        assertThat(untried.promise(arrive(false, false))).isEqualTo(usual);
    }

    private Journey arrive(boolean first, boolean foundSomething) {
        Journey journey = new Journey(new Random(1));
        place.countArrival(journey, first, foundSomething);
        return journey;
    }
}
