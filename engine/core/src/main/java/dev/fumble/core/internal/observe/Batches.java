package dev.fumble.core.internal.observe;

import dev.fumble.core.event.Event;
import java.util.ArrayList;
import java.util.List;

/** Cuts events into the smallest batches that can be observed: one that does not settle goes with the next. */
public final class Batches {
    private Batches() {}

    public static List<List<Event>> of(List<Event> events) {
        if (events.size() == 1) {
            return List.of(events);
        }
        List<List<Event>> batches = new ArrayList<>();
        int start = 0;
        for (int i = 0; i < events.size(); i++) {
            if (events.get(i).settles() || i == events.size() - 1) {
                batches.add(events.subList(start, i + 1));
                start = i + 1;
            }
        }
        return batches;
    }

    /** Mostly that is all of them, and a view would be slower to read and to copy than the list itself. */
    public static List<Event> first(int count, List<Event> events) {
        return count == events.size() ? events : events.subList(0, count);
    }
}
