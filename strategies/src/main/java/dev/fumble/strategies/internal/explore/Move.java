package dev.fumble.strategies.internal.explore;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What is known of one action on one screen. */
final class Move {
    // The promise of an action, against its weight for one that has never been tried anywhere in its activity.
    /** Tried on another state of the activity, but not on this one. */
    private static final double NEW_HERE = 0.2;

    /** Found something the last time, as the Next of a wizard does again and again. */
    private static final double PAID_LAST_TIME = 0.3;

    /** Not tried since this run changed a setting or stored something. */
    private static final double AFTER_A_CHANGE = 0.15;

    /** Nothing speaks for it, except that it has been tried less than others. */
    private static final double WORN = 0.02;

    /** The number of retries after changes that halves the promise of another. */
    private static final double HALVING_RETRIES = 4;

    /** What is left of that promise for an action that sits next to the change. */
    private static final double UNLIKELY_READER = 0.25;

    /** What is left of it for an action that leaves its activity, so that one screen is finished before the next. */
    private static final double LEAVING = 0.5;

    /** A long form has dozens of fillings, and following up each would take most of a campaign. */
    private static final int FILLINGS_FOLLOWED = 4;

    /** A way that has so often led elsewhere, and more often than not, is not planned on. */
    private static final int SURPRISES_TO_DISTRUST = 3;

    private final Place from;
    private final Hunches hunches;
    private final Score inActivity;
    private final Score family;
    private final Lookalikes lookalikes;
    private final double weight;
    private Action.Effect effect;
    private final boolean form;
    private final boolean back;
    private @Nullable Place target;
    private @Nullable Hunch madeOn;
    private int tries;
    private int retries;
    private int failures;
    private int surprises;
    private boolean paidLastTime;
    private boolean madeFirst;

    /** Shared by all moves of a campaign. */
    record Hunches(Hunch newHere, Hunch afterAChange) {}

    Move(Place from, Action action, Score inActivity, Score family, Lookalikes lookalikes, Hunches hunches) {
        this.from = from;
        this.hunches = hunches;
        this.inActivity = inActivity;
        this.family = family;
        this.lookalikes = lookalikes;
        weight = action.weight();
        effect = action.effect();
        form = action.kind().equals(Action.FORM);
        back = action.kind().equals(Action.BACK);
    }

    /** How much speaks for doing this next. */
    double promise(Journey journey) {
        Tour tour = journey.tour();
        if (tour != null) {
            // What the choices have brought to light is tried at once.
            boolean untried = !tour.isChoosing() && isUntried();
            return untried ? firstPromise() : tour.promise(from, effect, inActivity) * safety();
        }
        if (stores() && journey.isFollowingUp() && (form || !isNewElsewhere(journey))) {
            return 0;
        }
        if (tries == 0 && isUntried()) {
            return firstPromise();
        }
        if (tries == 0) {
            return weight * NEW_HERE * hunches.newHere().trust() * Math.min(inActivity.rate(), family.rate());
        }
        double promise = paidLastTime ? PAID_LAST_TIME * family.rate() : WORN / (1 + tries);
        if (isRetry(journey)) {
            // Rows that have proved alike are not worth trying one by one again.
            double reads = Math.sqrt(family.rate())
                    * (target != null && !target.activity().equals(from.activity()) ? LEAVING : 1)
                    * (journey.changed(from) ? UNLIKELY_READER : 1)
                    * hunches.afterAChange().trust();
            promise = Math.max(promise, AFTER_A_CHANGE * journey.zeal() * reads / (1 + retries / HALVING_RETRIES));
        }
        return weight * promise * safety();
    }

    /** No less than {@link #promise}, but quicker to tell, since it reads nothing that is shared with other moves. */
    double mostPromise(Journey journey) {
        if (journey.tour() != null) {
            return Math.max(1, weight);
        }
        if (tries == 0) {
            return weight;
        }
        double retry = stores() ? 0 : AFTER_A_CHANGE * journey.zeal() / (1 + retries / HALVING_RETRIES);
        return weight * Math.max(retry, paidLastTime ? PAID_LAST_TIME : WORN / (1 + tries));
    }

    private double firstPromise() {
        return weight * Math.min(family.rate(), lookalikes.rate());
    }

    /** Its share when the choice is left to chance. */
    double chance() {
        return weight * safety() * Math.sqrt(family.rate() / (1 + tries));
    }

    private boolean stores() {
        return effect != Action.Effect.NONE;
    }

    private double safety() {
        double survived = 1 - (double) failures / (tries + 1);
        return survived * survived;
    }

    /** Confirming a dialog for the first time cannot overwrite a form of another window. */
    private boolean isNewElsewhere(Journey journey) {
        return isUntried() && !journey.followsUp(from);
    }

    private boolean isRetry(Journey journey) {
        return !stores() && journey.isUntriedSinceChange(inActivity);
    }

    /** Counts a try as it begins, so that one whose events are refused or skipped is not proposed for ever. */
    void begin(Journey journey) {
        Tour tour = journey.tour();
        if (tour != null) {
            tour.noteTry(from, effect, inActivity);
        }
        boolean retry = tour == null && tries > 0 && isRetry(journey);
        retries += retry ? 1 : 0;
        madeOn = retry ? hunches.afterAChange() : tries == 0 && inActivity.tries() > 0 ? hunches.newHere() : null;
        madeFirst = isUntried();
        if (madeFirst) {
            lookalikes.countTry();
        }
        // Walking a known way says nothing about the untried members of its family.
        if (tries == 0) {
            inActivity.countTry();
            family.countTry();
        }
        tries++;
        paidLastTime = false;
        journey.noteTry(inActivity);
    }

    /** {@code win} is from 0 to 1, and {@code to} is null if the run ended. */
    void finish(@Nullable Place to, double win, Journey journey) {
        surprises += tries > 1 && !Objects.equals(to, target) ? 1 : 0;
        failures += to == null ? 1 : 0;
        target = to;
        inActivity.noteTarget(from.equals(to) ? null : to);
        paidLastTime = win >= 1 && to != null;
        if (madeOn != null) {
            madeOn.count(win >= 1);
        }
        if (madeFirst && win >= 1) {
            lookalikes.countWin();
        }
        inActivity.countWin(win);
        family.countWin(win);
        if (win >= 1 && seemsToSetAMode(to)) {
            effect = Action.Effect.CHOOSES;
        }
        if (stores()) {
            journey.noteChange(from.activity());
        }
        // The first time that it is accepted, and ever more rarely after that.
        boolean accepted = form && to != null && !to.equals(from);
        if (accepted
                && Integer.bitCount(tries) == 1
                && inActivity.tries() == 1
                && family.tries() <= FILLINGS_FOLLOWED) {
            journey.followUp(from);
        }
    }

    /** An item that only closes its menu has probably sorted, filtered or copied something, although it has no tick box. */
    private boolean seemsToSetAMode(@Nullable Place to) {
        return effect == Action.Effect.NONE
                && weight >= 1
                && from.isWindow()
                && to != null
                && !to.isWindow()
                && to.activity().equals(from.activity());
    }

    /** Forgets where it leads, because its last event never reached the app. */
    void abandon() {
        target = null;
    }

    /** Assumes where an untried Back leads, so that the way out of a new screen can be planned. */
    void assume(@Nullable Place to) {
        target = to;
    }

    /** Rows that lead to one screen bring different items to it, so a way takes them in turn. */
    Move leastTriedLike(List<Move> others) {
        Move least = this;
        for (Move other : from.isWindow() ? List.<Move>of() : others) {
            if (other.tries < least.tries
                    && other.family.equals(family)
                    && other.failures == 0
                    && Objects.equals(other.target(), target())) {
                least = other;
            }
        }
        return least;
    }

    boolean isUntried() {
        return inActivity.tries() == 0;
    }

    boolean isBack() {
        return back;
    }

    /** Where it can be expected to lead. Back depends on the way taken, so it is trusted however often it surprises. */
    @Nullable
    Place target() {
        if (tries == 0 && !back) {
            // A screen has many states, and a way that is known from one is likely open in the others.
            return inActivity.lastTarget();
        }
        return !back && surprises >= SURPRISES_TO_DISTRUST && 2 * surprises > tries ? null : target;
    }
}
