package dev.fumble.oracles.internal.compare;

import dev.fumble.core.event.Event;
import dev.fumble.core.extension.Check;
import dev.fumble.core.extension.Run;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The events that checks are made of. */
final class Treatments {
    /** Longer than any treatment, so that what goes away by itself is gone. */
    static final List<Event> NOTHING = List.of(Event.pause(Duration.ofSeconds(12)));

    static final Event KILL_PROCESS = Event.of("killProcess", null, Map.of());

    private Treatments() {}

    /** A changed phone would make one bug look like many, and a device may lack an event. */
    static boolean fits(Check check, Run run) {
        return run.lastStep().changedSettings().isEmpty()
                && supportsAll(run, check.treatment())
                && supportsAll(run, check.control());
    }

    /** The check that follows the first {@code made} of those that fit. */
    static Optional<Check> next(List<Check> checks, int made, Run run) {
        return made >= checks.size()
                ? Optional.empty()
                : checks.stream().filter(check -> fits(check, run)).skip(made).findFirst();
    }

    private static boolean supportsAll(Run run, List<Event> events) {
        for (Event event : events) {
            if (!run.supports(event)) {
                return false;
            }
        }
        return true;
    }
}
