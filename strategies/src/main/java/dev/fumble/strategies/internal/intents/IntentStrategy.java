package dev.fumble.strategies.internal.intents;

import dev.fumble.core.event.Event;
import dev.fumble.core.extension.Run;
import dev.fumble.core.extension.Strategy;
import dev.fumble.core.screen.Screen.Layer;
import dev.fumble.strategies.internal.common.Agenda;
import dev.fumble.strategies.internal.common.Focus;
import dev.fumble.strategies.internal.common.Labels;
import dev.fumble.strategies.internal.common.Places;
import dev.fumble.strategies.internal.common.Weights;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Comes into the app from outside: by deep links, shares, broadcasts, its own notifications, media keys and the home screen. */
public final class IntentStrategy implements Strategy {
    /** The first intent of a filter often opens a screen that nothing else does. Few apps have more filters. */
    private static final int FIRST_ONES = 20;

    private static final double AT_FIRST = 5;

    /** Once each has been sent, they come again this rarely, to meet the app in other states. */
    private static final double AGAIN = 0.15;

    /** An event that the device keeps passing over is one that it does not model, or that the filter does not match. */
    private static final int MOST_MISSES = 2;

    private final Agenda notifications = new Agenda(IntentStrategy::notifications);
    private final HomeVisits home = new HomeVisits();
    private final Map<Event, Integer> misses = new HashMap<>();
    private @Nullable List<Event> accepted;
    private int sent;

    @Override
    public String name() {
        return "intents";
    }

    @Override
    public List<String> needs() {
        return List.of("explore");
    }

    @Override
    public double weight(Run run) {
        if (Places.screen(run).layer() == Layer.FOREIGN) {
            return home.isThere(run) ? Weights.COMMITTED : 0;
        }
        int count = accepted(run).size();
        return home.weight(run)
                + notifications.weight(run)
                + Focus.defer(run, count == 0 ? 0 : sent >= count ? AGAIN : sent < FIRST_ONES ? AT_FIRST : 1);
    }

    @Override
    public List<Event> propose(Run run) {
        if (home.isThere(run)) {
            return home.tap(run);
        }
        double ticket = run.random().nextDouble() * weight(run) - home.weight(run);
        if (ticket < 0) {
            return home.go(run);
        }
        List<Event> all = accepted(run);
        if (all.isEmpty() || ticket < notifications.weight(run)) {
            return notifications.take(run);
        }
        Event event = all.get(sent++ % all.size());
        return misses.merge(event, 1, Integer::sum) > MOST_MISSES ? List.of() : List.of(event);
    }

    @Override
    public void learn(Run run) {
        for (Event event : run.lastStep().events()) {
            misses.remove(event);
        }
        home.learn(run);
    }

    private List<Event> accepted(Run run) {
        if (accepted == null) {
            accepted = Intents.acceptedBy(run.lastStep().app()).stream()
                    .filter(event -> run.supports(event.kind()))
                    .toList();
        }
        return accepted;
    }

    static List<Agenda.Item> notifications(Run run) {
        List<Agenda.Item> items = new ArrayList<>();
        for (String label : run.lastStep().observation().notifications()) {
            items.add(Agenda.Item.of(Labels.letters(label), Event.of("notification", null, Map.of("label", label))));
        }
        if (!items.isEmpty()) {
            items.addAll(MediaKeys.takenBy(run.lastStep().app()));
        }
        return items;
    }
}
