package dev.fumble.core.internal.device;

import dev.fumble.core.device.Device;
import dev.fumble.core.device.Ending;
import dev.fumble.core.device.Observation;
import dev.fumble.core.event.Event;
import dev.fumble.core.screen.Screen;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A decorator that must see the screen before each event, and so takes batches apart. */
public abstract class StepwiseDevice extends ForwardingDevice {
    private @Nullable Screen screen;
    private List<String> notifications = List.of();

    protected StepwiseDevice(Device device) {
        super(device);
    }

    /** Performs one event on the screen that the wrapped device last showed. */
    protected abstract Observation step(Event event, Screen before);

    /** Changes what a reset or a whole batch gave, on its way out. */
    protected Observation shown(Observation seen) {
        return seen;
    }

    @Override
    public Observation reset() {
        return shown(noted(super.reset()));
    }

    @Override
    public Observation resetTo(byte[] appData) {
        return shown(noted(super.resetTo(appData)));
    }

    @Override
    public Observation perform(List<Event> events) {
        if (events.isEmpty() || screen == null) {
            // The run has ended or has not begun, and what that means is for the wrapped device to say.
            return shown(noted(super.perform(List.of())));
        }
        List<Observation> steps = new ArrayList<>();
        for (Event event : events) {
            Observation seen = step(event, lastScreen().orElseThrow());
            steps.add(seen);
            if (seen.ending() != Ending.COMPLETED) {
                break;
            }
        }
        return shown(Observations.joined(steps));
    }

    /** Passes one event to the wrapped device. */
    protected final Observation pass(Event event) {
        return noted(super.perform(List.of(event)));
    }

    /** Answers as if the event's widget were not there. Nothing reaches the app. */
    protected final Observation refuse() {
        return Observation.builder(Ending.DIVERGED)
                .screen(screen)
                .notifications(notifications)
                .build();
    }

    protected final Optional<Screen> lastScreen() {
        return Optional.ofNullable(screen);
    }

    private Observation noted(Observation seen) {
        screen = seen.screen().orElse(null);
        notifications = seen.notifications();
        return seen;
    }
}
