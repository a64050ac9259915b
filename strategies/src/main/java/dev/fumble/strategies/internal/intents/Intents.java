package dev.fumble.strategies.internal.intents;

import dev.fumble.core.app.AppModel;
import dev.fumble.core.app.EntryPoint;
import dev.fumble.core.event.Event;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The intents and broadcasts that a manifest accepts. */
final class Intents {
    /** What links hold after the part that a filter matches: nothing, an id, and what the app does not expect. */
    private static final List<String> ENDINGS = List.of("", "/1", "?id=1", "/x/y?q=%25#z");

    private static final List<String> TEXTS = List.of("Walnut", "", "https://fumble.invalid/a?b='c'");
    private static final Map<String, String> TYPES = Map.of(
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

    /** An app that takes anything mostly tells text, pictures and the rest apart. */
    private static final List<String> ANY_TYPE = List.of("text/plain", "image/jpeg", "application/zip");

    private static final Pattern FILE_ENDING = Pattern.compile("(?:file|content)://[^/]*/.*\\.(\\w+)");
    private static final Map<String, String> USUAL_ENDINGS = Map.of(
            "text/plain",
            "txt",
            "image/jpeg",
            "jpg",
            "audio/mpeg",
            "mp3",
            "video/mp4",
            "mp4",
            "application/pdf",
            "pdf",
            "application/zip",
            "zip");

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

    static List<Event> acceptedBy(EntryPoint filter) {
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
                .flatMap(type -> type.equals("*/*") ? ANY_TYPE.stream() : Stream.of(concrete(type)))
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
        if (action.endsWith(".VIEW") || action.endsWith(".EDIT")) {
            payloads.addAll(files(filter, types));
        }
        if (action.endsWith(".SEARCH")) {
            TEXTS.forEach(text -> payloads.add(Map.of("value", text)));
        } else if (filter.uris().isEmpty() && types.isEmpty() && action.startsWith("android.intent.")) {
            // An action of the app's own is sent by the app itself, with extras that only it knows.
            payloads.add(Map.of());
        }
        return payloads;
    }

    /** Files by their paths, with the endings that the filter asks for, or else with those of its types. */
    private static List<Map<String, String>> files(EntryPoint filter, List<String> types) {
        List<Map<String, String>> files = filter.uris().stream()
                .map(FILE_ENDING::matcher)
                .filter(Matcher::matches)
                .map(address -> "shared." + address.group(1))
                .distinct()
                .limit(MOST_PER_FILTER)
                .map(name -> types.isEmpty() ? Map.of("file", name) : Map.of("file", name, "mime", types.get(0)))
                .toList();
        return !files.isEmpty()
                ? files
                : types.stream()
                        .filter(USUAL_ENDINGS::containsKey)
                        .map(type -> Map.of("file", "shared." + USUAL_ENDINGS.get(type), "mime", type))
                        .toList();
    }

    private static String extend(String uri, String ending) {
        return uri + (uri.endsWith("/") && ending.startsWith("/") ? ending.substring(1) : ending);
    }

    private static String concrete(String type) {
        return type.endsWith("/*") ? TYPES.getOrDefault(type.substring(0, type.length() - 2), type) : type;
    }
}
