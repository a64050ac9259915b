package dev.fumble.strategies.internal.explore;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What is known of one action on one screen. */
final class Move {
    // The promise of an action, against its weight for one that has never been tried anywhere in its activity.
    /** Untried, on a screen that may not come again. See {@link Rarity}. */
    private static final double RARE_CHANCE = 1.6;

    /** Tried on another state of the activity, but not on this one. */
    private static final Repeat NEW_HERE = new Repeat(1, 0.4);

    /** The same, and it has never found anything. */
    private static final Repeat NEW_HERE_WITHOUT_A_FIND = new Repeat(0.6, 0.4);

    /** Not tried since this run changed a setting or stored something. */
    private static final Repeat AFTER_A_CHANGE = new Repeat(0.35, 0.15);

    private static final Repeat AFTER_A_CHANGE_WITH_ZEAL = new Repeat(1.4, 0.3);

    /** Stores something, and has found something before. The app may hold other things by now. */
    private static final Repeat STORING_AGAIN = new Repeat(0.15, 0.6);

    /** The same for a form, which takes several events. */
    private static final Repeat SENDING_AGAIN = new Repeat(0.06, 0.25);

    /** Found something the last time, as the Next of a wizard does again and again. */
    private static final double PAID_LAST_TIME = 0.3;

    /** Not tried since a form was newly accepted. It comes before untried actions, which can wait. */
    private static final double FOLLOWING_UP = 1.5;

    /** Nothing speaks for it, except that it has been tried less than others. */
    private static final double WORN = 0.02;

    /** The number of retries after changes that halves the promise of a follow-up. */
    private static final double HALVING_RETRIES = 4;

    /** A follow-up or a choice by chance takes no account of {@link Freshness} above this. */
    private static final double FRESH_ENOUGH = 0.4;

    /** What is left of the promise of a retry for an action that sits next to the change. */
    private static final double NEXT_TO_THE_CHANGE = 0.5;

    /** What is left of a follow-up's for an action that leaves its activity, so that one screen is finished first. */
    private static final double LEAVING = 0.5;

    /** A long form has dozens of fillings, and following up each would take most of a campaign. */
    private static final int FILLINGS_FOLLOWED = 4;

    /** A way that has so often led elsewhere, and more often than not, is not planned on. */
    private static final int SURPRISES_TO_DISTRUST = 3;

    private final Place from;
    private final Score inActivity;
    private final Score family;
    private final Lookalikes lookalikes;
    private final double weight;
    private Action.Effect effect;
    private final boolean form;
    private final boolean back;
    private @Nullable Place target;
    private int tries;
    private int retries;
    private int failures;
    private int surprises;
    private boolean paidLastTime;
    private boolean madeFirst;

    /** A reason to do an action again, which is worth {@code share} of its {@link Freshness} and at most {@code most}. */
    private record Repeat(double share, double most) {
        double promise(double freshness) {
            return Math.min(most, share * freshness);
        }
    }

    Move(Place from, Action action, Score inActivity, Score family, Lookalikes lookalikes) {
        this.from = from;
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
            return untried ? firstPromise(journey) : tour.promise(from, effect, inActivity) * safety();
        }
        if (stores() && journey.isFollowingUp() && (form || !isNewElsewhere(journey))) {
            return 0;
        }
        if (tries == 0 && isUntried()) {
            return firstPromise(journey);
        }
        if (tries == 0) {
            return weight * (hasFound() ? NEW_HERE : NEW_HERE_WITHOUT_A_FIND).promise(freshness());
        }
        double anyway = paidLastTime ? PAID_LAST_TIME * family.rate() : WORN / (1 + tries);
        return weight * Math.max(anyway, repeatPromise(journey)) * safety();
    }

    private double repeatPromise(Journey journey) {
        if (stores()) {
            return effect == Action.Effect.STORES && hasFound()
                    ? repeat(journey).promise(freshness())
                    : 0;
        }
        if (!isRetry(journey)) {
            return 0;
        }
        double nearness = journey.changed(from) ? NEXT_TO_THE_CHANGE : 1;
        if (!journey.isFollowingUp()) {
            return repeat(journey).promise(freshness()) * nearness;
        }
        // Rows that have proved alike are not worth trying one by one again.
        double reads = Math.sqrt(family.rate() * Math.min(1, freshness() / FRESH_ENOUGH))
                * (target != null && !target.activity().equals(from.activity()) ? LEAVING : 1)
                * nearness
                * nearness;
        return followUpPromise() * reads;
    }

    private Repeat repeat(Journey journey) {
        if (stores()) {
            return form ? SENDING_AGAIN : STORING_AGAIN;
        }
        return journey.isZealous() ? AFTER_A_CHANGE_WITH_ZEAL : AFTER_A_CHANGE;
    }

    private double followUpPromise() {
        return FOLLOWING_UP / (1 + retries / HALVING_RETRIES);
    }

    /** No less than {@link #promise}, but quicker to tell. */
    double mostPromise(Journey journey) {
        if (journey.tour() != null) {
            return Math.max(1, RARE_CHANCE * weight);
        }
        if (tries == 0) {
            return RARE_CHANCE * weight;
        }
        double again = journey.isFollowingUp() && !stores()
                ? followUpPromise()
                : repeat(journey)
                        .promise(from.area().forRepeats()
                                * inActivity.freshness().value());
        return weight * Math.max(again, paidLastTime ? PAID_LAST_TIME : WORN / (1 + tries));
    }

    private double firstPromise(Journey journey) {
        double hope = Math.min(family.rate(), lookalikes.rate()) * from.area().forFirstTries();
        return weight * (from.rarity().isAChanceFor(journey) ? RARE_CHANCE * Math.sqrt(hope) : hope);
    }

    /** An action without a find of its own is judged by its family too. */
    private double freshness() {
        return from.area().forRepeats() * inActivity.freshness().value() * (hasFound() ? 1 : Math.sqrt(family.rate()));
    }

    private boolean hasFound() {
        return inActivity.freshness().hasFound();
    }

    /** Its share when the choice is left to chance. */
    double chance() {
        double fresh = isUntried() ? 1 : Math.min(1, inActivity.freshness().value() / FRESH_ENOUGH);
        return weight * safety() * Math.sqrt(fresh * family.rate() / (1 + tries));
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
        retries += tour == null && tries > 0 && isRetry(journey) ? 1 : 0;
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
        inActivity.freshness().countUse();
        from.area().countMove();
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
        if (win >= 1) {
            inActivity.freshness().countFind();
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
