package dev.fumble.core.internal.observe;

import dev.fumble.core.app.AppModel;
import dev.fumble.core.device.Observation;
import dev.fumble.core.event.Event;
import dev.fumble.core.screen.Screen;
import dev.fumble.core.trace.Step;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Adds to an observation what only the host knows: the identity of its screen and the names of its methods. */
public final class StepMaker {
    private final AppModel app;
    private final MethodNames methods;
    private final ScreenIdentity identity = new ScreenIdentity();

    public StepMaker(AppModel app, MethodNames methods) {
        this.app = app;
        this.methods = methods;
    }

    /** The step after {@code previous}, in which the device was {@code sent} these events. */
    public Step make(@Nullable Step previous, List<Event> sent, Observation observation) {
        List<Event> performed = Batches.first(observation.performed(), sent);
        Screen before = previous == null ? null : previous.screen().orElse(null);
        Screen after = observation.screen().orElse(null);
        identity.learn(before, performed, after);

        return Step.builder(app, observation)
                .previous(previous)
                .events(performed)
                .screenId(after == null ? "" : identity.identify(after))
                .methods(methods.of(observation.newProbes()))
                .build();
    }

    public ScreenIdentity identity() {
        return identity;
    }
}
