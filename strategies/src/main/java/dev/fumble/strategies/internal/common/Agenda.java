package dev.fumble.strategies.internal.common;

import dev.fumble.core.event.Event;
import dev.fumble.core.extension.Run;
import dev.fumble.core.trace.Step;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Gives each place each disturbance once, in order, and then each of its screens. After that they come rarely and by
 * chance, because the state behind a screen may differ.
 */
public final class Agenda {
    // The weight of a strategy, by what it has left to do here.
    private static final double NEW_TO_THE_PLACE = 1.5;
    private static final double NEW_TO_THE_SCREEN = 0.4;
    private static final double ALL_DONE = 0.12;

    /** Listing what fits a screen costs more than choosing an event, and a known screen seldom gains an item. */
    private static final int VISITS_PER_LISTING = 8;

    /** Each listing that finds all done doubles the wait for the next, up to this. */
    private static final int MOST_VISITS_PER_LISTING = 64;

    private final Function<Run, List<Item>> offer;
    private final Map<String, Need> needs = Recent.map();
    private int taken;

    private final Ledger done = new Ledger();

    private @Nullable Step offeredAt;
    private List<Item> offered = List.of();

    /** What was left to do on a screen, after so many items had been taken. */
    private static final class Need {
        final double weight;
        final int taken;
        final int lasts;
        int visits;

        Need(double weight, int taken, @Nullable Need last) {
            this.weight = weight;
            this.taken = taken;
            lasts = weight == ALL_DONE && last != null && last.weight == ALL_DONE
                    ? Math.min(MOST_VISITS_PER_LISTING, 2 * last.lasts)
                    : VISITS_PER_LISTING;
        }
    }

    /**
     * One disturbance that fits the live screen.
     *
     * @param name the same on every screen of a place
     * @param kind of the event that the device must support
     */
    public record Item(String name, String kind, Supplier<List<Event>> events) {
        public static Item of(String name, Event... events) {
            return new Item(name, events[0].kind(), () -> List.of(events));
        }
    }

    /** {@code offer} lists what fits the live screen, the most promising first. */
    public Agenda(Function<Run, List<Item>> offer) {
        this.offer = offer;
    }

    public double weight(Run run) {
        Step step = run.lastStep();
        if (!Places.look(step).isEmpty()) {
            return 0;
        }
        Need known = needs.get(step.screenId());
        if (known == null || run.foundSomethingNew() || isStale(known)) {
            known = new Need(need(run), taken, known);
            needs.put(step.screenId(), known);
        }
        known.visits++;
        return Focus.defer(run, known.weight);
    }

    /** What is new to a place may have been done on another of its screens. */
    private boolean isStale(Need need) {
        return need.weight == 0
                || need.visits >= need.lasts
                || (need.weight == NEW_TO_THE_PLACE && need.taken != taken);
    }

    private double need(Run run) {
        if (items(run).isEmpty()) {
            return 0;
        }
        if (firstNotDone(Places.of(run.lastStep()), run).isPresent()) {
            return NEW_TO_THE_PLACE;
        }
        return firstNotDone(run.lastStep().screenId(), run).isPresent() ? NEW_TO_THE_SCREEN : ALL_DONE;
    }

    public List<Event> take(Run run) {
        taken++;
        List<Item> items = items(run);
        if (items.isEmpty()) {
            needs.remove(run.lastStep().screenId());
            return List.of();
        }
        String place = Places.of(run.lastStep());
        String screen = run.lastStep().screenId();
        // An activity can have more screens than there is time for, so within it no disturbance may always come last.
        Set<String> doneHere = done.at(screen);
        List<Item> newHere = new ArrayList<>();
        for (Item item : items) {
            if (!doneHere.contains(item.name())) {
                newHere.add(item);
            }
        }
        List<Item> pool = newHere.isEmpty() ? items : newHere;
        Item item =
                firstNotDone(place, run).orElseGet(() -> pool.get(run.random().nextInt(pool.size())));
        Need need = needs.get(screen);
        if (need != null && (need.weight != ALL_DONE || !newHere.isEmpty())) {
            needs.remove(screen);
        }
        done.add(place, item.name());
        done.add(screen, item.name());
        return item.events().get();
    }

    private Optional<Item> firstNotDone(String where, Run run) {
        Set<String> doneThere = done.at(where);
        for (Item item : items(run)) {
            if (!doneThere.contains(item.name())) {
                return Optional.of(item);
            }
        }
        return Optional.empty();
    }

    /** In another language or size every screen would look new, so those get nothing. */
    private List<Item> items(Run run) {
        Step step = run.lastStep();
        if (!step.equals(offeredAt)) {
            offeredAt = step;
            offered = new ArrayList<>();
            for (Item item : Places.look(step).isEmpty() ? offer.apply(run) : List.<Item>of()) {
                if (run.supports(item.kind())) {
                    offered.add(item);
                }
            }
        }
        return offered;
    }
}
