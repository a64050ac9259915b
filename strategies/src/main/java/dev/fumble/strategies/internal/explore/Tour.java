package dev.fumble.strategies.internal.explore;

import dev.fumble.core.extension.Run;
import dev.fumble.strategies.internal.common.Places;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.random.RandomGenerator;

/**
 * Sets many of the app's switches and choices at once, and then repeats the actions that have ever found something. Trying
 * each option in turn leaves only the last one in force, and following up each alone would take a run for every option.
 */
final class Tour {
    private static final int MOST_CHOICES = 12;
    private static final int MOVES_TO_CHOOSE = 50;

    /** With the choosing, about as many as a run has. */
    private static final int MOVES_TO_VISIT = 130;

    /** That of an action which no tour has taken in, against 1 for an untried tap. */
    private static final double PROMISE = 0.6;

    /** The number of tours that halves the promise of what they took in, so that the next takes in something else. */
    private static final double HALVING_TOURS = 2;

    private final RandomGenerator random;
    private final Map<Score, Boolean> wanted = new HashMap<>();
    private final Set<Score> made = new HashSet<>();
    private final Set<Place> answered = new HashSet<>();
    private boolean choosing = true;
    private int choices;
    private int movesLeft = MOVES_TO_CHOOSE;

    Tour(RandomGenerator random) {
        this.random = random;
    }

    /** Begins and ends the halves of a tour, and says whether the app is now to be opened afresh. */
    static boolean steer(Run run, Journey journey, Payoff payoff) {
        Tour tour = journey.tour();
        if (journey.takeFirstTurn()
                && payoff.isATourDue()
                && Places.look(run.lastStep()).isEmpty()) {
            journey.setTour(new Tour(run.random()));
        }
        if (tour == null || tour.movesLeft > 0) {
            return false;
        }
        if (!tour.choosing || tour.choices == 0) {
            journey.setTour(null);
            return false;
        }
        tour.beginVisits();
        journey.forgetPlans();
        // Some choices are read only at the start, and others only by a screen that was open behind them.
        return run.supports("restart") && run.random().nextBoolean();
    }

    void beginVisits() {
        choosing = false;
        movesLeft = MOVES_TO_VISIT;
    }

    boolean isChoosing() {
        return choosing;
    }

    /** Cuts short the choosing, or else the visiting. */
    void endHalf() {
        movesLeft = 0;
    }

    double promise(Place from, Action.Effect effect, Score action) {
        if (made.contains(action)) {
            return 0;
        }
        if (choosing && answered.contains(from)) {
            // Some dialogs keep a choice only when they are confirmed.
            return effect == Action.Effect.STORES ? 1 : 0;
        }
        boolean due = choosing
                ? effect == Action.Effect.CHOOSES && choices < MOST_CHOICES && isWanted(from, action)
                : effect != Action.Effect.CHOOSES && action.hasPaid();
        return due ? PROMISE / (1 + action.tours() / HALVING_TOURS) : 0;
    }

    /** Half of the switches stay as they are, because one often disables the next. */
    private boolean isWanted(Place from, Score action) {
        return from.isWindow() || wanted.computeIfAbsent(action, unused -> random.nextBoolean());
    }

    void noteTry(Place from, Action.Effect effect, Score action) {
        movesLeft--;
        boolean choice = effect == Action.Effect.CHOOSES;
        // The way to a choice has yet to be taken under the choices.
        if ((!choosing || effect != Action.Effect.NONE) && made.add(action)) {
            action.countTour();
        }
        if (choosing && choice) {
            choices++;
            if (from.isWindow()) {
                answered.add(from);
            }
        }
    }
}
