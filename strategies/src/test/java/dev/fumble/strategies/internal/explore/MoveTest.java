package dev.fumble.strategies.internal.explore;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fumble.core.screen.Screen;
import dev.fumble.core.testing.Page;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

class MoveTest {
    private final Move.Hunches hunches = new Move.Hunches(new Hunch(), new Hunch());
    private final Journey journey = new Journey(new Random(1));

    private static List<Action> taps(Screen.Layer layer, String screenId, String... labels) {
        Page page = new Page().layer(layer);
        for (String label : labels) {
            page.button("", label, () -> {});
        }
        return Actions.on(page.screen(), screenId, "tap"::equals);
    }

    @Test
    void a_dialog_is_confirmed_before_anything_else_and_cancelled_last() {
        assertThat(taps(Screen.Layer.DIALOG, "one", "OK", "Details", "Cancel"))
                .extracting(action -> -action.weight())
                .doesNotHaveDuplicates()
                .isSorted();
    }

    @Test
    void dialogs_share_what_is_known_of_cancelling_but_not_of_confirming() {
        List<Action> one = taps(Screen.Layer.DIALOG, "one", "OK", "Cancel");
        List<Action> other = taps(Screen.Layer.DIALOG, "other", "OK", "Cancel");

        assertThat(one.get(0).family()).isNotEqualTo(other.get(0).family());
        assertThat(one.get(1).family()).isEqualTo(other.get(1).family());
    }

    @Test
    void an_item_of_a_menu_is_the_same_whatever_the_other_items_are() {
        assertThat(taps(Screen.Layer.POPUP, "one", "Share", "By date").get(0).key())
                .isEqualTo(taps(Screen.Layer.POPUP, "other", "Share", "By name")
                        .get(0)
                        .key());
    }

    @Test
    void an_action_promises_less_in_a_new_state_once_such_repeats_have_stopped_paying() {
        double atFirst = triedElsewhere().promise(journey);
        repeat(200, 0);
        double afterMisses = triedElsewhere().promise(journey);
        repeat(50, 1);

        assertThat(afterMisses).isPositive().isLessThan(atFirst / 2);
        assertThat(triedElsewhere().promise(journey)).isEqualTo(atFirst);
    }

    @Test
    void a_dialog_reads_the_same_in_each_of_its_states_but_not_as_one_of_another_title() {
        Action confirm = taps(Screen.Layer.DIALOG, "one", "Tags", "OK").get(1);

        assertThat(taps(Screen.Layer.DIALOG, "other", "Tags", "OK", "Clear")
                        .get(1)
                        .reading())
                .isEqualTo(confirm.reading());
        assertThat(taps(Screen.Layer.DIALOG, "third", "Delete", "OK").get(1).reading())
                .isNotEqualTo(confirm.reading());
    }

    @Test
    void an_untried_action_promises_little_once_its_lookalikes_have_proved_to_do_the_same() {
        double unheardOf = afterLookalikes();

        assertThat(afterLookalikes(1)).isBetween(unheardOf / 2, unheardOf);
        assertThat(afterLookalikes(1, 0, 0)).isPositive().isLessThan(unheardOf / 5);
        assertThat(afterLookalikes(1, 1, 1)).isGreaterThan(afterLookalikes(1));
    }

    @Test
    void an_item_that_runs_new_code_and_only_closes_its_menu_is_followed_up() {
        assertThat(isFollowedUp(new Place("Main"), 1)).isTrue();
        assertThat(isFollowedUp(new Place("Main"), 0)).isFalse();
        assertThat(isFollowedUp(new Place("Main", true), 1)).isFalse();
        assertThat(isFollowedUp(new Place("Settings"), 1)).isFalse();
    }

    @Test
    void no_move_promises_more_than_its_quick_bound() {
        Random random = new Random(1);
        Place main = new Place("Main");
        Score family = new Score();
        List<Move> moves = taps(Screen.Layer.DIALOG, "one", "OK", "Details", "Cancel").stream()
                .map(action -> new Move(main, action, new Score(), family, new Lookalikes(), hunches))
                .toList();

        for (int run = 0; run < 20; run++) {
            Journey next = new Journey(random);
            if (run % 4 == 1) {
                next.followUp(main);
            } else if (run % 4 > 1) {
                next.setTour(new Tour(random));
            }
            if (run % 4 == 3) {
                next.tour().beginVisits();
            }
            for (int step = 0; step < 10; step++) {
                assertThat(moves).allMatch(move -> move.promise(next) <= move.mostPromise(next));
                Move move = moves.get(random.nextInt(moves.size()));
                move.begin(next);
                move.finish(new Place("Other"), random.nextInt(2), next);
            }
        }
    }

    private boolean isFollowedUp(Place outcome, double win) {
        Journey run = new Journey(new Random(1));
        Action sort = taps(Screen.Layer.POPUP, "menu", "Sort").get(0);
        Move move = new Move(new Place("Main", true), sort, new Score(), new Score(), new Lookalikes(), hunches);
        move.begin(run);
        move.finish(outcome, win, run);
        return run.isUntriedSinceChange(new Score());
    }

    private double afterLookalikes(double... wins) {
        Lookalikes lookalikes = new Lookalikes();
        Action action = taps(Screen.Layer.ACTIVITY, "one", "Play").get(0);
        Supplier<Move> elsewhere =
                () -> new Move(new Place("Main"), action, new Score(), new Score(), lookalikes, hunches);
        for (double win : wins) {
            Move move = elsewhere.get();
            move.begin(journey);
            move.finish(new Place("Main"), win, journey);
        }
        return elsewhere.get().promise(journey);
    }

    private void repeat(int times, double win) {
        for (int i = 0; i < times; i++) {
            Move move = triedElsewhere();
            move.begin(journey);
            move.finish(new Place("Main"), win, journey);
        }
    }

    private Move triedElsewhere() {
        Score inActivity = new Score();
        inActivity.countTry();
        Action action = taps(Screen.Layer.ACTIVITY, "one", "Play").get(0);
        return new Move(new Place("Main"), action, inActivity, new Score(), new Lookalikes(), hunches);
    }
}
