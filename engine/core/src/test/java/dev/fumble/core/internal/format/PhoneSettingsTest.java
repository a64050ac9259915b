package dev.fumble.core.internal.format;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fumble.core.event.Event;
import java.util.List;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;

class PhoneSettingsTest {
    @Test
    void the_clipboard_never_counts_as_changed_because_it_cannot_be_changed_back() {
        List<Event> events = List.of(Event.setting("clipboard", "picture"), Event.setting("network", "off"));

        assertThat(PhoneSettings.changedAfter(new TreeMap<>(), events)).containsOnlyKeys("network");
    }
}
