package dev.fumble.strategies.internal.depth;

import dev.fumble.core.event.Event;
import dev.fumble.core.extension.Run;
import dev.fumble.core.screen.Screen;
import dev.fumble.core.screen.Widget;
import dev.fumble.strategies.internal.common.Places;
import dev.fumble.strategies.internal.common.Weights;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Takes each list through the rounds of {@link Chore}s, once for every set of recipes that is known for it. */
final class Housekeeper {
    /** Deleting and filling stop here, if the list is long or the recipe no longer works. */
    private static final int MOST_CHORES = 24;

    private static final double ROUNDS_LEFT = 4;
    private static final double ALL_ROUNDS_DONE = 0.3;

    private final Recipes recipes;
    private final Map<String, Integer> roundsBegun = new HashMap<>();

    /** The round that a run is in. */
    private static final class Round {
        final Deque<Chore> left = new ArrayDeque<>();
        String list = "";
        int done;
    }

    Housekeeper(Recipes recipes) {
        this.recipes = recipes;
    }

    double weight(Run run) {
        Screen screen = Places.screen(run);
        Widget list = Recipes.mainList(screen).orElse(null);
        Round round = run.notes(Round.class, Round::new);
        if (list == null
                || verbs(screen, list).isEmpty()
                || !Places.look(run.lastStep()).isEmpty()) {
            return 0;
        }
        if (!round.left.isEmpty() && round.list.equals(Recipes.key(screen, list))) {
            return Weights.COMMITTED;
        }
        return roundsBegun.getOrDefault(progressKey(screen, list), 0) < Chore.ROUNDS.size()
                ? ROUNDS_LEFT
                : ALL_ROUNDS_DONE;
    }

    List<Event> propose(Run run) {
        Screen screen = Places.screen(run);
        Widget list = Recipes.mainList(screen).orElseThrow();
        Round round = run.notes(Round.class, Round::new);
        if (round.left.isEmpty() || !round.list.equals(Recipes.key(screen, list))) {
            int number = roundsBegun.merge(progressKey(screen, list), 1, Integer::sum) - 1;
            round.left.clear();
            round.left.addAll(Chore.ROUNDS.get(number % Chore.ROUNDS.size()));
            round.list = Recipes.key(screen, list);
            round.done = 0;
        }
        while (!round.left.isEmpty()) {
            Chore chore = round.left.remove();
            List<Event> events = chore.events(recipes, screen, list, run);
            if (!events.isEmpty()) {
                if (chore.repeats() && ++round.done < MOST_CHORES) {
                    round.left.addFirst(chore);
                }
                return events;
            }
        }
        return List.of();
    }

    private String progressKey(Screen screen, Widget list) {
        return Recipes.key(screen, list) + verbs(screen, list);
    }

    private List<Recipes.Verb> verbs(Screen screen, Widget list) {
        List<Recipes.Verb> verbs = new ArrayList<>();
        for (Recipes.Verb verb : Recipes.Verb.values()) {
            if (recipes.knows(screen, list, verb)) {
                verbs.add(verb);
            }
        }
        return verbs;
    }
}
