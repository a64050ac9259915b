package dev.fumble.core.extension;

import dev.fumble.core.event.Event;
import java.util.List;

/** Proposes what to do next on a live screen. */
public interface Strategy extends Extension {
    /**
     * The events to perform next, in order, or none to let another strategy choose. One whose widget has gone by its
     * turn is skipped. One that keeps crashing the app is mostly refused, along with those after it.
     */
    List<Event> propose(Run run);

    /**
     * How likely it is to be asked first on the live screen, before what it has earned is counted. Most strategies have 1.
     * One that gives 0 is not asked. One that is in the middle of a plan may give more, and from 1,000 on the run does not
     * end just because that plan finds nothing new.
     */
    default double weight(Run run) {
        return 1;
    }

    /**
     * The names of the strategies that are used whenever this one is. One that acts only where it stands names {@code
     * explore}, which moves about the app for it.
     */
    default List<String> needs() {
        return List.of();
    }

    /** Is told of every step of every run, whoever chose its events. The step is {@link Run#lastStep()}. */
    default void learn(Run run) {}
}
