package dev.fumble.internal;

import dev.fumble.core.device.Device;
import dev.fumble.core.device.Failure;
import dev.fumble.core.device.Limitation;
import dev.fumble.core.device.Observation;
import dev.fumble.core.event.Event;
import dev.fumble.core.internal.device.ForwardingDevice;
import dev.fumble.core.screen.Screen;
import java.util.List;
import java.util.function.UnaryOperator;

/**
 * Undoes minification in what a device reports, before any oracle or metric sees it. The types of widgets stay as they
 * are, because the device matches selectors against them.
 */
final class RealNames extends ForwardingDevice {
    private final UnaryOperator<String> classes;
    private final UnaryOperator<String> stacks;

    RealNames(Device device, UnaryOperator<String> classes, UnaryOperator<String> stacks) {
        super(device);
        this.classes = classes;
        this.stacks = stacks;
    }

    @Override
    public Observation reset() {
        return renamed(super.reset());
    }

    @Override
    public Observation resetTo(byte[] appData) {
        return renamed(super.resetTo(appData));
    }

    @Override
    public Observation perform(List<Event> events) {
        return renamed(super.perform(events));
    }

    @Override
    public String log() {
        return stacks.apply(super.log());
    }

    private Observation renamed(Observation seen) {
        return seen.toBuilder()
                .screen(seen.screen()
                        .map(screen -> Screen.of(classes.apply(screen.activity()), screen.layer(), screen.root()))
                        .orElse(null))
                .activities(seen.activities().stream().map(classes).toList())
                .failure(seen.failure()
                        .map(failure -> new Failure(failure.thread(), stacks.apply(failure.stack())))
                        .orElse(null))
                .limitations(seen.limitations().stream()
                        .map(one -> new Limitation(one.title(), one.remedy(), stacks.apply(one.detail())))
                        .toList())
                .build();
    }
}
