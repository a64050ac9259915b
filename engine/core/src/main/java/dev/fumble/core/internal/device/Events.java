package dev.fumble.core.internal.device;

import dev.fumble.core.event.Event;
import dev.fumble.core.screen.Selector;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Copies of events with a part changed. A copy settles only if its original does. */
public final class Events {
    private Events() {}

    public static Event aimedAt(Event original, Selector target) {
        return changed(original, target, original.arguments());
    }

    public static Event changed(Event original, @Nullable Selector target, Map<String, String> arguments) {
        Event copy = Event.of(original.kind(), target, arguments);
        return original.settles() ? copy : copy.withoutSettling();
    }
}
