package dev.fumble.strategies.internal.intents;

import dev.fumble.core.app.AppModel;
import dev.fumble.core.app.EntryPoint;
import dev.fumble.core.event.Event;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** The intents and broadcasts that a manifest accepts. */
final class Intents {
    /** What links hold after the part that a filter matches: nothing, an id, and what the app does not expect. */
    private static final List<String> ENDINGS = List.of("", "/1", "?id=1", "/x/y?q=%25#z");

    private static final List<String> TEXTS = List.of("Walnut", "", "https://fumble.invalid/a?b='c'");
    private static final Map<String, String> TYPES = Map.of(
            "*",
            "text/plain",
            "text",
            "text/plain",
            "image",
            "image/jpeg",
            "audio",
            "audio/mpeg",
            "video",
            "video/mp4",
            "application",
            "application/pdf");

    /** A filter may list hundreds of hosts or file endings, which all lead to the same code. */
    private static final int MOST_PER_FILTER = 3;

    private Intents() {}

    /** The first of every filter comes before the second of any. */
    static List<Event> acceptedBy(AppModel app) {
        List<List<Event>> byFilter =
                app.entryPoints().stream().map(Intents::acceptedBy).toList();
        int longest = byFilter.stream().mapToInt(List::size).max().orElse(0);
        return IntStream.range(0, longest)
                .boxed()
                .flatMap(i ->
                        byFilter.stream().filter(events -> i < events.size()).map(events -> events.get(i)))
                .distinct()
                .toList();
    }

    private static List<Event> acceptedBy(EntryPoint filter) {
        List<Event> events = new ArrayList<>();
        for (String action : filter.actions()) {
            if (filter.kind() == EntryPoint.Kind.RECEIVER) {
                events.add(Event.of("broadcast", null, Map.of("action", action)));
            } else if (!action.endsWith(".MAIN")) {
                for (Map<String, String> payload : payloads(filter, action)) {
                    Map<String, String> arguments = new HashMap<>(payload);
                    arguments.put("component", filter.component());
                    arguments.put("action", action);
                    events.add(Event.of("intent", null, arguments));
                }
            }
        }
        return events;
    }

    private static List<Map<String, String>> payloads(EntryPoint filter, String action) {
        List<Map<String, String>> payloads = new ArrayList<>();
        List<String> types = filter.mimeTypes().stream()
                .map(Intents::concrete)
                .distinct()
                .limit(MOST_PER_FILTER)
                .toList();
        // For a type alone the device supplies a file, and a made-up address of a file would name none.
        filter.uris().stream()
                .filter(uri -> !uri.startsWith("file:") && !uri.startsWith("content:"))
                .limit(MOST_PER_FILTER)
                .forEach(uri -> ENDINGS.forEach(ending -> payloads.add(
                        types.isEmpty()
                                ? Map.of("data", extend(uri, ending))
                                : Map.of("data", extend(uri, ending), "mime", types.get(0)))));
        for (String type : types) {
            if (type.equals("text/plain") && action.endsWith(".SEND")) {
                TEXTS.forEach(text -> payloads.add(Map.of("mime", type, "value", text)));
            }
            payloads.add(Map.of("mime", type));
        }
        if (action.endsWith(".SEARCH")) {
            TEXTS.forEach(text -> payloads.add(Map.of("value", text)));
        } else if (filter.uris().isEmpty() && types.isEmpty() && action.startsWith("android.intent.")) {
            // An action of the app's own is sent by the app itself, with extras that only it knows.
            payloads.add(Map.of());
        }
        return payloads;
    }

    private static String extend(String uri, String ending) {
        return uri + (uri.endsWith("/") && ending.startsWith("/") ? ending.substring(1) : ending);
    }

    private static String concrete(String type) {
        return type.endsWith("/*") ? TYPES.getOrDefault(type.substring(0, type.length() - 2), type) : type;
    }
}
