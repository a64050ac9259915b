package dev.fumble.strategies.internal.explore;

import dev.fumble.core.event.Event;
import dev.fumble.core.extension.Run;
import dev.fumble.core.extension.Strategy;
import dev.fumble.core.screen.Screen;
import dev.fumble.core.screen.Selector;
import dev.fumble.core.screen.Widget;
import dev.fumble.core.trace.Step;
import dev.fumble.strategies.internal.common.Events;
import dev.fumble.strategies.internal.common.Focus;
import dev.fumble.strategies.internal.common.Places;
import dev.fumble.strategies.internal.common.Recent;
import dev.fumble.strategies.internal.common.Weights;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.random.RandomGenerator;

/**
 * Draws a map of the app's screens, does the most promising thing on this one, and walks to another when that promises
 * more. {@link Move} says what is promising.
 */
public final class Explorer implements Strategy {
    /** A move that promises this much is made without looking further. */
    private static final double GOOD_ENOUGH = 0.4;

    /** Promises are scaled down by up to this share at random, so that equal moves are not tried in one order. */
    private static final double JITTER = 0.4;

    /** The win for reaching a screen that is new to the map, against 1 for covering something new. */
    private static final double NEW_PLACE = 0.5;

    /** While one move in ten finds something and more are in sight, what can wait gets a seventh of its turns. */
    private static final double FOCUS = 60;

    /** On the way to something promising, what can wait gets a seventh of its turns too. Else it breaks off half the walks. */
    private static final double FOCUS_ON_A_WALK = 6;

    /** When moves find nothing any more, disturbances are the likelier way to a crash, and some runs get eight times as many. */
    private static final double RESTLESS_FOCUS = 0.125;

    /** Moves are named by the app's texts, which have no end. Past this many, those not on a screen are forgotten. */
    private static final int MOST_MOVES = 300_000;

    private static final int STEPS_BETWEEN_COUNTS = 150_000;

    /** A device gives the same object for a screen that comes again soon. */
    private static final int SCREENS_REMEMBERED = 1000;

    /** By a screen and the id of its place. */
    private final Map<Map.Entry<Screen, String>, Journey.View> views = Recent.map(SCREENS_REMEMBERED);

    private final Map<String, Place> places = new HashMap<>();
    private final Map<String, Score> actions = new HashMap<>();
    private final Map<String, Score> families = new HashMap<>();
    private final Map<String, Lookalikes> lookalikes = new HashMap<>();
    private final Move.Hunches hunches = new Move.Hunches(new Hunch(), new Hunch());
    private final Payoff payoff = new Payoff();
    private long steps;

    @Override
    public String name() {
        return "explore";
    }

    @Override
    public double weight(Run run) {
        return journeyOf(run).tour() == null ? Weights.EXPLORING : Weights.COMMITTED;
    }

    private double focus(Step step, Journey journey) {
        Journey.View view = journey.view();
        // Another look has a map of its own, on which everything seems untried.
        if (view == null
                || step.screen().orElseThrow().layer() == Screen.Layer.FOREIGN
                || !Places.look(step).isEmpty()) {
            return 1;
        }
        if (payoff.isExhausted() && journey.isRestless()) {
            return RESTLESS_FOCUS;
        }
        double inSight = Math.max(view.place().promise(journey), journey.aim());
        double most = FOCUS * payoff.finds() + (journey.route() == null ? 0 : FOCUS_ON_A_WALK);
        return 1 + most * Math.min(1, inSight / GOOD_ENOUGH);
    }

    @Override
    public List<Event> propose(Run run) {
        Journey journey = journeyOf(run);
        Journey.View view = journey.view();
        if (view == null || view.moves().isEmpty()) {
            return List.of();
        }
        Journey.Pending unfinished = journey.pending();
        if (unfinished != null) {
            unfinished.move().abandon();
        }
        RandomGenerator random = run.random();
        if (Tour.steer(run, journey, payoff)) {
            journey.setPending(null);
            return List.of(Events.plain("restart"));
        }
        Move move = journey.wanders(random) ? byChance(view.moves(), random) : byPromise(view, journey, random);
        List<Event> events =
                view.actions().get(view.moves().indexOf(move)).events().apply(random);
        if (journey.tour() == null) {
            payoff.countChoice(move.isUntried() && move.promise(journey) >= GOOD_ENOUGH / 2);
        }
        move.begin(journey);
        journey.setPending(new Journey.Pending(move, events));
        return events;
    }

    private static Move byPromise(Journey.View view, Journey journey, RandomGenerator random) {
        Move best = view.moves().get(0);
        double bestDraw = -1;
        double promise = 0;
        for (Move move : view.moves()) {
            double own = move.promise(journey);
            double draw = own * (1 - JITTER * random.nextDouble());
            promise = Math.max(promise, own);
            if (draw > bestDraw) {
                best = move;
                bestDraw = draw;
            }
        }
        journey.setAim(promise);
        if (promise >= GOOD_ENOUGH && !journey.isFollowingUp()) {
            return best;
        }
        Move move = Navigator.toward(view, promise, journey).orElse(best);
        Tour tour = journey.tour();
        if (tour != null && journey.aim() == 0) {
            tour.endHalf();
        }
        return move;
    }

    private static Move byChance(List<Move> moves, RandomGenerator random) {
        double total = 0;
        for (Move move : moves) {
            total += move.chance();
        }
        double ticket = random.nextDouble() * total;
        for (Move move : moves) {
            ticket -= move.chance();
            if (ticket < 0) {
                return move;
            }
        }
        return moves.get(moves.size() - 1);
    }

    @Override
    public void learn(Run run) {
        if (++steps % STEPS_BETWEEN_COUNTS == 0
                && places.values().stream().mapToLong(Place::movesKnown).sum() > MOST_MOVES) {
            places.values().forEach(Place::forgetAbsentMoves);
            views.clear();
            actions.clear();
            families.clear();
            lookalikes.clear();
        }
        Journey journey = journeyOf(run);
        extendMap(run, journey);
        Focus.set(run, focus(run.lastStep(), journey));
    }

    private void extendMap(Run run, Journey journey) {
        Step step = run.lastStep();
        Journey.View before = journey.view();
        String placeId = placeId(step);
        int knownPlaces = places.size();
        Journey.View now = step.screen().isPresent() ? look(Places.screen(run), placeId, run) : null;
        boolean newPlace = places.size() > knownPlaces;
        journey.setView(now);
        if (changesSomething(step.events())) {
            journey.noteChange(
                    now == null || step.events().size() > 1 ? "" : now.place().activity());
        }
        if (before == null || step.events().size() != 1) {
            return;
        }
        Event event = step.events().get(0);
        if (newPlace && now != null) {
            // Scrolling and typing lead to another view of the same screen, and Back leaves both in the same way.
            boolean sameLevel = List.of("scroll", "type", Action.BACK).contains(event.kind());
            Place parent = sameLevel ? before.place().back().map(Move::target).orElse(null) : before.place();
            now.place().back().ifPresent(back -> back.assume(parent));
        }
        double win = run.foundSomethingNew() ? 1 : newPlace ? NEW_PLACE : 0;
        if (journey.pending() != null && journey.pending().events().size() == 1) {
            payoff.count(journey.tour() != null, run.foundSomethingNew());
        }
        Move finished = finishedBy(event, step, before, journey).orElse(null);
        if (finished != null) {
            finished.finish(now == null ? null : now.place(), win, journey);
        }
    }

    private static boolean changesSomething(List<Event> events) {
        for (Event event : events) {
            if (event.kind().equals("type") || event.kind().equals("setting")) {
                return true;
            }
        }
        return false;
    }

    /** The move that an event completed: the one that was proposed, or else the one that it amounts to. */
    private static Optional<Move> finishedBy(Event event, Step step, Journey.View before, Journey journey) {
        Journey.Pending pending = journey.pending();
        journey.setPending(null);
        int position = pending == null ? -1 : pending.events().indexOf(event);
        if (pending != null && position >= 0) {
            List<Event> rest =
                    pending.events().subList(position + 1, pending.events().size());
            if (rest.isEmpty() || step.screen().isEmpty()) {
                return Optional.of(pending.move());
            }
            journey.setPending(new Journey.Pending(pending.move(), rest));
            return Optional.empty();
        }
        Screen screen = step.previous().flatMap(Step::screen).orElse(null);
        Selector selector = event.target().orElse(null);
        Widget target = screen == null || selector == null
                ? null
                : selector.find(screen).orElse(null);
        String kind = Action.kindOf(event);
        // From the end, because a widget comes after those that hold it and gets the touch first.
        for (int i = before.actions().size() - 1; i >= 0; i--) {
            if (before.actions().get(i).isDoneBy(kind, target)) {
                before.moves().get(i).begin(journey);
                return Optional.of(before.moves().get(i));
            }
        }
        return Optional.empty();
    }

    private Journey.View look(Screen screen, String placeId, Run run) {
        Map.Entry<Screen, String> sight = Map.entry(screen, placeId);
        Journey.View view = views.get(sight);
        if (view == null) {
            view = survey(screen, placeId, run);
            views.put(sight, view);
        }
        view.place().visit(view.moves());
        return view;
    }

    private Journey.View survey(Screen screen, String placeId, Run run) {
        Place place = places.computeIfAbsent(
                placeId, unused -> new Place(screen.activity(), screen.layer() != Screen.Layer.ACTIVITY));
        String look = Places.look(run.lastStep());
        List<Action> offered = Actions.on(screen, placeId, run::supports);
        List<Move> moves = place.movesFor(
                offered,
                action -> new Move(
                        place,
                        action,
                        actions.computeIfAbsent(action.key(), unused -> new Score()),
                        families.computeIfAbsent(action.family(), unused -> new Score()),
                        lookalikes.computeIfAbsent(look + action.reading(), unused -> new Lookalikes()),
                        hunches));
        return new Journey.View(place, offered, moves);
    }

    /** Each language and size has a map of its own, because no way leads from one to another. */
    private static String placeId(Step step) {
        return step.screenId().concat(Places.look(step));
    }

    private static Journey journeyOf(Run run) {
        return run.notes(Journey.class, () -> new Journey(run.random()));
    }
}
