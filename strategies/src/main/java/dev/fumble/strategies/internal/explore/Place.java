package dev.fumble.strategies.internal.explore;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A screen on the map, with the moves that it offered when it was last seen. */
final class Place {
    /** After this many steps toward a place without arriving, it draws half as much. */
    private static final double HALVING_APPROACHES = 8;

    private final String activity;
    private final boolean window;
    private final Map<String, Move> known = new HashMap<>();
    /** An array, because a search of the map goes through the moves of hundreds of places. */
    private Move[] moves = {};

    private int approaches;
    private @Nullable Object lastSearch;

    Place(String activity) {
        this(activity, false);
    }

    Place(String activity, boolean window) {
        this.activity = activity;
        this.window = window;
    }

    /** A move for each action, in their order. */
    List<Move> movesFor(List<Action> actions, Function<Action, Move> create) {
        List<Move> offered = new ArrayList<>(actions.size());
        for (Action action : actions) {
            Move move = known.get(action.name());
            if (move == null) {
                move = create.apply(action);
                known.put(action.name(), move);
            }
            offered.add(move);
        }
        return offered;
    }

    void visit(List<Move> offered) {
        approaches = 0;
        moves = offered.toArray(new Move[0]);
    }

    int movesKnown() {
        return known.size();
    }

    /** Keeps only the moves of the last visit. */
    void forgetAbsentMoves() {
        known.values().retainAll(new HashSet<>(Arrays.asList(moves)));
    }

    /** Marks it, which is cheaper than a set. Strategies are called one at a time, so searches never overlap. */
    boolean isFirstMetBy(Object search) {
        boolean first = !search.equals(lastSearch);
        lastSearch = search;
        return first;
    }

    void noteApproach() {
        approaches++;
    }

    /** The promise of its best move, less if it has proved hard to reach. */
    double promise(Journey journey) {
        return promiseAbove(0, journey);
    }

    /** Its promise if that is above {@code floor}, and else anything up to that. */
    double promiseAbove(double floor, Journey journey) {
        double wariness = 1 + approaches / HALVING_APPROACHES;
        double best = 0;
        double toBeat = floor * wariness;
        for (Move move : moves) {
            double promise = move.mostPromise(journey) > toBeat ? move.promise(journey) : 0;
            if (promise > best) {
                best = promise;
                toBeat = Math.max(toBeat, best);
            }
        }
        return best / wariness;
    }

    Optional<Move> back() {
        return Arrays.stream(moves).filter(Move::isBack).findFirst();
    }

    /** The caller must not change them. */
    Move[] moves() {
        return moves;
    }

    /** Whether it is a dialog or a menu. */
    boolean isWindow() {
        return window;
    }

    String activity() {
        return activity;
    }
}
