package dev.fumble.strategies.internal.depth;

import dev.fumble.core.event.Event;
import dev.fumble.core.extension.Run;
import dev.fumble.core.screen.Screen;
import dev.fumble.core.screen.Screen.Layer;
import dev.fumble.core.screen.Widget;
import dev.fumble.core.screen.Widget.Trait;
import dev.fumble.core.trace.Step;
import dev.fumble.strategies.internal.common.Events;
import dev.fumble.strategies.internal.common.Labels;
import dev.fumble.strategies.internal.common.Places;
import dev.fumble.strategies.internal.common.Recent;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.WeakHashMap;
import org.jspecify.annotations.Nullable;

/**
 * Deletes an item whose name has been shown outside its list, and goes back to where that was. What refers to an item
 * often outlives it. Chance is slow to find that, because it takes the deletion of that very item and then a return.
 */
final class Orphans {
    /** The run in which a name was shown may have done something that this one has not. */
    private static final double TRIES_PER_SPOT = 3;

    /** Finding that no way leads to a spot takes no event, but must not go on for ever. */
    private static final double MISSED_TRY = 0.25;

    private static final int MOST_TEXTS = 1000;
    private static final int MOST_SPOTS_PER_TEXT = 8;

    private final Recipes recipes;
    private final Ways ways;

    /** By a list and a spot. */
    private final Map<Map.Entry<String, String>, Double> tries = Recent.map();

    /** By a text and a spot. */
    private final Map<String, Map<String, Mention>> mentions = Recent.map(MOST_TEXTS);

    /** A device gives the same object for a screen that comes again soon. */
    private final Set<Screen> alreadyRead = Collections.newSetFromMap(new WeakHashMap<>());

    /** A run's screens are read only when it stands at a list that it can delete from. */
    private static final class Reading {
        @Nullable
        Step upTo;
    }

    /**
     * A spot as it showed a text.
     *
     * @param spot names the widget in all states of its activity
     * @param list the key of the main list that holds the widget, or empty
     */
    private record Mention(String spot, String list, String screenId, Screen screen, Widget widget) {}

    private record Use(Widget list, int row, Mention mention, Map.Entry<String, String> key) {}

    Orphans(Recipes recipes, Ways ways) {
        this.recipes = recipes;
        this.ways = ways;
    }

    boolean isDue(Run run) {
        return firstUse(run).isPresent();
    }

    /** Empty if no way is known to where the name was shown. */
    List<Event> take(Run run) {
        Use use = firstUse(run).orElseThrow();
        Mention mention = use.mention();
        Screen screen = Places.screen(run);
        Optional<List<Event>> way = ways.between(run.lastStep().screenId(), mention.screenId())
                // An item's own page goes with it.
                .filter(events -> events.isEmpty() || !Recipes.touchesRow(screen, use.list(), events.get(0)));
        tries.merge(use.key(), way.isPresent() ? 1 : MISSED_TRY, Double::sum);
        if (way.isEmpty()) {
            return List.of();
        }
        List<Event> events =
                new ArrayList<>(recipes.follow(screen, use.list(), Recipes.Verb.DELETE, use.row(), run.random()));
        events.addAll(way.get());
        return Events.join(events, Event.tap(mention.screen().selectorToPress(mention.widget())));
    }

    private Optional<Use> firstUse(Run run) {
        Screen screen = Places.screen(run);
        Widget list = Recipes.mainList(screen).orElse(null);
        if (list == null
                || !recipes.knows(screen, list, Recipes.Verb.DELETE)
                || !Places.look(run.lastStep()).isEmpty()) {
            return Optional.empty();
        }
        read(run);
        String listKey = Recipes.key(screen, list);
        for (int row = 0; row < list.children().size(); row++) {
            String name = nameOf(list.children().get(row));
            for (Mention mention : mentions.getOrDefault(name, Map.of()).values()) {
                if (!mention.list().equals(listKey)) {
                    Map.Entry<String, String> key = Map.entry(listKey, mention.spot());
                    if (tries.getOrDefault(key, 0.0) < TRIES_PER_SPOT) {
                        return Optional.of(new Use(list, row, mention, key));
                    }
                }
            }
        }
        return Optional.empty();
    }

    /** The first text with a letter in it. */
    private static String nameOf(Widget part) {
        String name = Labels.hasLetter(part.text()) ? part.text() : "";
        for (int i = 0; name.isEmpty() && i < part.children().size(); i++) {
            name = nameOf(part.children().get(i));
        }
        return name;
    }

    private void read(Run run) {
        Reading reading = run.notes(Reading.class, Reading::new);
        for (Step step = run.lastStep();
                step != null && !step.equals(reading.upTo);
                step = step.previous().orElse(null)) {
            Screen screen = step.screen().orElse(null);
            if (screen != null && screen.layer() == Layer.ACTIVITY && alreadyRead.add(screen)) {
                read(step, screen.root(), Recipes.mainList(screen).orElse(null), "");
            }
        }
        reading.upTo = run.lastStep();
    }

    private void read(Step step, Widget widget, @Nullable Widget mainList, String inList) {
        Screen screen = step.screen().orElseThrow();
        // A field that holds the name is most likely in the item's own form.
        if (!widget.text().isEmpty() && !widget.is(Trait.EDITABLE)) {
            String spot = screen.activity() + " " + inList + " " + widget.id();
            mentions.computeIfAbsent(widget.text(), unused -> Recent.map(MOST_SPOTS_PER_TEXT))
                    .put(spot, new Mention(spot, inList, step.screenId(), screen, widget));
        }
        String list = widget.equals(mainList) ? Recipes.key(screen, widget) : inList;
        for (Widget child : widget.children()) {
            read(step, child, mainList, list);
        }
    }
}
