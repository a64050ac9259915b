package dev.fumble.strategies.internal.explore;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Finds the most promising screen within reach, and the first move toward it. */
final class Navigator {
    /** What is left of a promise for each move that it takes to get there. */
    private static final double PER_MOVE = 0.85;

    /** Bounds the work for one event. Screens further off come into range as the run moves. */
    private static final int MOST_PLACES = 400;

    /** {@code move} leads to {@code place} from the end of the way {@code before}, or else from the start. */
    private record Way(Place place, Move move, @Nullable Way before, double discount) {}

    /** The moves that are left on the way to a place. */
    record Route(Deque<Move> moves, Place end) {
        double promise(Journey journey) {
            return end.promise(journey) * Math.pow(PER_MOVE, moves.size());
        }
    }

    /** The best promise that the last search saw. Little changes in a few moves. */
    static final class Outlook {
        private static final int MOVES_TRUSTED = 4;

        private double best;
        private int movesLeft;

        private void note(double promise) {
            best = promise;
            movesLeft = MOVES_TRUSTED;
        }

        private boolean settlesFor(double promise) {
            return movesLeft-- > 0 && promise > 0 && promise >= best * PER_MOVE;
        }
    }

    private Navigator() {}

    /**
     * The first move toward a place that promises more than {@code toBeat}, if there is one. It is one of the view's
     * own: another worker may have seen the same place since, with other moves.
     */
    static Optional<Move> toward(Journey.View start, double toBeat, Journey journey) {
        Route route = journey.route();
        if (route == null && journey.outlook().settlesFor(toBeat)) {
            return Optional.empty();
        }
        // The map is searched again only when a way ends or goes wrong, since that costs more the larger it is.
        if (route == null || !start.moves().contains(route.moves().peek()) || route.promise(journey) <= toBeat) {
            route = search(start, toBeat, journey);
            journey.setRoute(route);
            journey.outlook().note(route == null ? toBeat : route.promise(journey));
        }
        if (route == null) {
            return Optional.empty();
        }
        journey.setAim(route.promise(journey));
        route.end().noteApproach();
        Move next = route.moves().remove();
        journey.setRoute(route.moves().isEmpty() ? null : route);
        return Optional.of(next.leastTriedLike(start.moves()));
    }

    private static @Nullable Route search(Journey.View start, double toBeat, Journey journey) {
        Object search = new Object();
        start.place().isFirstMetBy(search);
        Deque<Way> queue = new ArrayDeque<>();
        extend(null, start.moves().toArray(new Move[0]), search, queue);
        Way best = null;
        double bestPromise = toBeat;
        for (int i = 0; i < MOST_PLACES && !queue.isEmpty(); i++) {
            Way way = queue.remove();
            double promise = way.place().promiseAbove(bestPromise / way.discount(), journey) * way.discount();
            if (promise > bestPromise) {
                best = way;
                bestPromise = promise;
            }
            if (i + queue.size() < MOST_PLACES) {
                extend(way, way.place().moves(), search, queue);
            }
        }
        Deque<Move> moves = new ArrayDeque<>();
        for (Way way = best; way != null; way = way.before()) {
            moves.addFirst(way.move());
        }
        return best == null ? null : new Route(moves, best.place());
    }

    private static void extend(@Nullable Way way, Move[] moves, Object search, Deque<Way> queue) {
        double discount = (way == null ? 1 : way.discount()) * PER_MOVE;
        for (Move move : moves) {
            Place target = move.target();
            if (target != null && target.isFirstMetBy(search)) {
                queue.add(new Way(target, move, way, discount));
            }
        }
    }
}
