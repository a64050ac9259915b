package dev.fumble.strategies.internal.depth;

import dev.fumble.core.event.Event;
import dev.fumble.core.extension.Run;
import dev.fumble.core.extension.Strategy;
import dev.fumble.core.screen.Screen;
import dev.fumble.core.screen.Screen.Layer;
import dev.fumble.core.screen.Widget;
import dev.fumble.core.screen.Widget.Trait;
import dev.fumble.core.trace.Step;
import dev.fumble.strategies.internal.common.Events;
import dev.fumble.strategies.internal.common.Focus;
import dev.fumble.strategies.internal.common.Phrases;
import dev.fumble.strategies.internal.common.Places;
import dev.fumble.strategies.internal.common.Recent;
import dev.fumble.strategies.internal.common.Weights;
import dev.fumble.strategies.internal.common.Widgets;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;

/** Gets past introductions and long forms, keeps house in lists, and returns to the screens that are rarely seen. */
public final class DepthStrategy implements Strategy {
    private static final Phrases ONWARD =
            Phrases.anywhere("allow|skip|next|get started|agree|accept|got it|continue|finish|done");

    /** Introductions are over by then, and a later Next is more likely a player's. */
    private static final int OPENING_EVENTS = 10;

    /** A form is scrolled at most this often on the way to its button. */
    private static final int MOST_PAGES = 6;

    /** After a change to the app's data, this many other places are visited, to see what they make of it. */
    private static final int TRIPS_AFTER_A_CHANGE = 4;

    /** So many answers of another app are always followed up, and later ones ever more rarely. */
    private static final int ANSWERS_FOLLOWED = 8;

    private static final double IDLE_TRIP = 0.1;
    private static final double TRIP_AFTER_A_CHANGE = 3;
    private static final double LONG_FORM = 2;
    private static final double SEVERAL_ROWS = 4;
    private static final double ITEM_IN_USE = 6;

    private final Ways ways = new Ways();
    private final Recipes recipes = new Recipes();
    private final Housekeeper housekeeper = new Housekeeper(recipes);
    private final Orphans orphans = new Orphans(recipes, ways);
    private final Selections selections = new Selections();

    /** By the other app's screen. */
    private final Map<String, Integer> answers = Recent.map();

    /** What this strategy remembers of one run. */
    private static final class Notes {
        final Set<String> seenSinceChange = new HashSet<>();
        int events;
        int trips;
        int pages;

        void noteChange() {
            trips = TRIPS_AFTER_A_CHANGE;
            seenSinceChange.clear();
        }
    }

    private record Option(double weight, BiFunction<DepthStrategy, Run, List<Event>> events) {}

    @Override
    public String name() {
        return "depth";
    }

    @Override
    public List<String> needs() {
        return List.of("explore");
    }

    @Override
    public double weight(Run run) {
        double weight = best(run).weight();
        return weight < Weights.FLEETING ? Focus.defer(run, weight) : weight;
    }

    @Override
    public List<Event> propose(Run run) {
        return best(run).events().apply(this, run);
    }

    @Override
    public void learn(Run run) {
        Step step = run.lastStep();
        Notes notes = notes(run);
        ways.learn(step);
        recipes.learn(step);
        selections.learn(run);
        notes.events += step.events().size();
        Layer left = step.previous().flatMap(Step::screen).map(Screen::layer).orElse(Layer.ACTIVITY);
        boolean broughtData = left == Layer.FOREIGN
                && step.events().stream().anyMatch(event -> event.target().isPresent())
                && (run.foundSomethingNew() || isWorthFollowing(run));
        if (broughtData || (left == Layer.DIALOG && run.foundSomethingNew())) {
            notes.noteChange();
        }
        if (step.screen().isPresent()) {
            notes.seenSinceChange.add(Places.screen(run).activity());
        }
    }

    private boolean isWorthFollowing(Run run) {
        int given = answers.merge(run.lastStep().previous().orElseThrow().screenId(), 1, Integer::sum);
        return run.random().nextInt(given) < ANSWERS_FOLLOWED;
    }

    private Option best(Run run) {
        Screen screen = Places.screen(run);
        Notes notes = notes(run);
        if (notes.pages > 0) {
            return new Option(Weights.COMMITTED, DepthStrategy::nextPage);
        }
        boolean fields = !Widgets.with(screen, Trait.EDITABLE).isEmpty();
        if (!fields && (notes.events < OPENING_EVENTS || screen.layer() == Layer.FOREIGN)) {
            List<Widget> onward =
                    Widgets.buttons(screen).stream().filter(ONWARD::areOn).toList();
            if (!onward.isEmpty()) {
                return new Option(
                        Weights.FLEETING,
                        (unused, live) -> List.of(Event.tap(
                                screen.selectorToPress(onward.get(live.random().nextInt(onward.size()))))));
            }
        }
        double chores = housekeeper.weight(run);
        if (chores < Weights.COMMITTED && selections.isDue(run)) {
            return new Option(SEVERAL_ROWS, (depth, live) -> depth.selections.take(live));
        }
        if (chores < Weights.COMMITTED && orphans.isDue(run)) {
            return new Option(ITEM_IN_USE, DepthStrategy::orphan);
        }
        Option trip = new Option(notes.trips > 0 ? TRIP_AFTER_A_CHANGE : IDLE_TRIP, DepthStrategy::trip);
        Option other = fields && scroller(screen).isPresent()
                ? new Option(LONG_FORM, DepthStrategy::nextPage)
                : new Option(chores, (depth, live) -> depth.housekeeper.propose(live));
        // A rare option still gets its turn, by the parity of the run's length, which needs no draw that weighing would
        // repeat.
        return other.weight() > trip.weight() || (other.weight() > 0 && notes.events % 2 == 0) ? other : trip;
    }

    /** A screen may depend on an item without showing its name. */
    private List<Event> orphan(Run run) {
        List<Event> events = orphans.take(run);
        if (!events.isEmpty()) {
            notes(run).noteChange();
        }
        return events;
    }

    private List<Event> trip(Run run) {
        Notes notes = notes(run);
        Set<String> passed = notes.trips > 0 ? notes.seenSinceChange : Set.of();
        notes.trips = Math.max(0, notes.trips - 1);
        return ways.toRarest(run.lastStep().screenId(), passed, run.random());
    }

    /** Fills what is in view, and then scrolls on or sends the form. */
    private List<Event> nextPage(Run run) {
        Screen screen = Places.screen(run);
        Notes notes = notes(run);
        List<Event> filling = Widgets.fillOthers(screen, null, run.random());
        Widget scroller = scroller(screen).orElse(null);
        if (scroller != null && ++notes.pages < MOST_PAGES) {
            return Events.join(filling, Event.scroll(screen.selectorOf(scroller), Event.Direction.DOWN));
        }
        notes.pages = 0;
        List<Widget> senders = Widgets.senders(screen);
        return senders.isEmpty()
                ? filling
                : Events.join(
                        filling,
                        Event.tap(
                                screen.selectorToPress(senders.get(run.random().nextInt(senders.size())))));
    }

    private static Optional<Widget> scroller(Screen screen) {
        for (Widget widget : Widgets.with(screen, Trait.SCROLLS_DOWN)) {
            if (Widgets.holdsAny(widget, Trait.EDITABLE)) {
                return Optional.of(widget);
            }
        }
        return Optional.empty();
    }

    private static Notes notes(Run run) {
        return run.notes(Notes.class, Notes::new);
    }
}
