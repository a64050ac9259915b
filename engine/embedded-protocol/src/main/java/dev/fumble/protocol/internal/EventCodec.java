package dev.fumble.protocol.internal;

import dev.fumble.core.event.Event;
import dev.fumble.core.screen.Selector;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;

/** Events as bytes. It knows no kind of event, so a new kind needs no change here. */
final class EventCodec {
    private EventCodec() {}

    static void write(MessageWriter out, Event event) {
        out.text(event.kind())
                .optional(event.target().orElse(null), EventCodec::writeSelector)
                .number(event.arguments().size());
        if (!event.arguments().isEmpty()) {
            event.arguments().forEach((name, value) -> out.text(name).text(value));
        }
        out.flag(event.settles());
    }

    static Event read(MessageReader in) throws IOException {
        String kind = in.text();
        Selector target = in.optional(EventCodec::readSelector);
        Map<String, String> arguments = new HashMap<>();
        for (int left = in.count(); left > 0; left--) {
            arguments.put(in.text(), in.text());
        }
        Event event = Event.of(kind, target, arguments);
        return in.flag() ? event : event.withoutSettling();
    }

    private static void writeSelector(MessageWriter out, Selector selector) {
        out.text(selector.id())
                .text(selector.text())
                .text(selector.description())
                .text(selector.type())
                .number(selector.index());
    }

    private static Selector readSelector(MessageReader in) throws IOException {
        return Selector.id(in.text())
                .withText(in.text())
                .withDescription(in.text())
                .withType(in.text())
                .withIndex(in.number());
    }
}
