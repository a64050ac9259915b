package dev.fumble.strategies.internal.explore;

import dev.fumble.core.event.Event;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/** What the explorer remembers of one run. */
final class Journey {
    /** One run in this many mostly wanders. Bugs that need an order of known actions are found that way. */
    private static final int WANDERING_RUNS = 5;

    private static final double WANDERING = 0.7;

    /** Other runs wander this often, which gets them out of loops that the map does not show. */
    private static final double STRAYING = 0.06;

    /** One run in this many follows up its changes before it looks for untried actions, which may never run out. */
    private static final int ZEALOUS_RUNS = 3;

    private static final double ZEAL = 4;

    /** A form that is newly accepted is followed up for this many moves, before the next overwrites it. */
    private static final int FOLLOW_UP_MOVES = 20;

    private static final double FOLLOW_UP_ZEAL = 25;

    private final double wandering;
    private final double zeal;
    private final boolean restless;
    private final Set<Score> triedSinceChange = Collections.newSetFromMap(new IdentityHashMap<>());
    private Navigator.Outlook outlook = new Navigator.Outlook();
    private int turns;
    private int followUpMoves;
    private @Nullable Place followed;
    private double aim;
    private @Nullable String changedActivity;
    private @Nullable Tour tour;
    private Navigator.@Nullable Route route;
    private @Nullable View view;
    private @Nullable Pending pending;

    /** The live screen, with a move for each of its actions. */
    record View(Place place, List<Action> actions, List<Move> moves) {}

    /** A move that was proposed, and those of its events that have not been seen yet. */
    record Pending(Move move, List<Event> events) {}

    Journey(RandomGenerator random) {
        wandering = random.nextInt(WANDERING_RUNS) == 0 ? WANDERING : STRAYING;
        zeal = random.nextInt(ZEALOUS_RUNS) == 0 ? ZEAL : 1;
        restless = random.nextBoolean();
    }

    /** Whether it welcomes disturbances once exploring has run dry. The other runs stay calm, for long ways. */
    boolean isRestless() {
        return restless;
    }

    /** True the first time that it is called. */
    boolean takeFirstTurn() {
        return turns++ == 0;
    }

    boolean wanders(RandomGenerator random) {
        return random.nextDouble() < (tour == null ? wandering : STRAYING);
    }

    double zeal() {
        return isFollowingUp() ? FOLLOW_UP_ZEAL : zeal;
    }

    boolean isFollowingUp() {
        return followUpMoves > 0 && tour == null;
    }

    /** The promise of what the last move was made for. */
    double aim() {
        return aim;
    }

    void setAim(double promise) {
        aim = promise;
    }

    void noteChange(String activity) {
        changedActivity = activity;
        forgetPlans();
        triedSinceChange.clear();
    }

    boolean followsUp(Place place) {
        return place.equals(followed);
    }

    void followUp(Place form) {
        followed = form;
        followUpMoves = FOLLOW_UP_MOVES;
    }

    void noteTry(Score action) {
        followUpMoves = Math.max(0, followUpMoves - 1);
        triedSinceChange.add(action);
    }

    boolean isUntriedSinceChange(Score action) {
        return changedActivity != null && !triedSinceChange.contains(action);
    }

    /** Whether the last change was made in the activity of a place. */
    boolean changed(Place place) {
        return place.activity().equals(changedActivity);
    }

    @Nullable
    Tour tour() {
        return tour;
    }

    void setTour(@Nullable Tour value) {
        tour = value;
        forgetPlans();
    }

    /** For when promises have changed all over the map. */
    void forgetPlans() {
        route = null;
        outlook = new Navigator.Outlook();
    }

    Navigator.Outlook outlook() {
        return outlook;
    }

    /** The way that is being walked. */
    Navigator.@Nullable Route route() {
        return route;
    }

    void setRoute(Navigator.@Nullable Route value) {
        route = value;
    }

    @Nullable
    View view() {
        return view;
    }

    void setView(@Nullable View value) {
        view = value;
    }

    @Nullable
    Pending pending() {
        return pending;
    }

    void setPending(@Nullable Pending value) {
        pending = value;
    }
}
