package dev.fumble.strategies.internal.explore;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** A screen on the map, with the moves that it offered when it was last seen. */
final class Place {
    /** After this many steps toward a place without arriving, it draws half as much. */
    private static final double HALVING_APPROACHES = 8;

    private final String activity;
    private final Map<String, Move> known = new HashMap<>();
    private List<Move> moves = List.of();
    private int approaches;

    Place(String activity) {
        this.activity = activity;
    }

    /** Takes note of a visit, and returns a move for each action, in their order. */
    List<Move> visit(List<Action> actions, Function<Action, Move> create) {
        approaches = 0;
        List<Move> offered = new ArrayList<>(actions.size());
        for (Action action : actions) {
            offered.add(known.computeIfAbsent(action.key(), unused -> create.apply(action)));
        }
        moves = offered;
        return moves;
    }

    int movesKnown() {
        return known.size();
    }

    /** Keeps only the moves of the last visit. */
    void forgetAbsentMoves() {
        known.values().retainAll(new HashSet<>(moves));
    }

    void noteApproach() {
        approaches++;
    }

    /** The promise of its best move, less if it has proved hard to reach. */
    double promise(Journey journey) {
        double best = 0;
        for (Move move : moves) {
            best = Math.max(best, move.promise(journey));
        }
        return best / (1 + approaches / HALVING_APPROACHES);
    }

    Optional<Move> back() {
        return moves.stream().filter(Move::isBack).findFirst();
    }

    List<Move> moves() {
        return moves;
    }

    String activity() {
        return activity;
    }
}
