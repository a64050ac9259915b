package dev.fumble.core.internal.format;

import dev.fumble.core.event.Event;
import dev.fumble.core.internal.text.Texts;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The kinds of event that a file may hold, with their arguments. A new kind is one more line here. */
public final class EventKinds {
    private static final Pattern DIGITS = Pattern.compile("[0-9]{1,9}");
    private static final Pattern KEY = Pattern.compile("(?:KEYCODE_)?+([A-Z0-9_]+)");

    /** An hour. The embedded device runs every timer that falls within a wait. */
    private static final int LONGEST_WAIT_MILLIS = 3_600_000;

    private static final List<Kind> KINDS = List.of(
            new Kind("tap", true, List.of(percent("x"), percent("y"))),
            new Kind("hold", true, List.of()),
            new Kind("longPress", true, List.of()),
            new Kind("type", true, List.of(text("value", true))),
            new Kind("submit", true, List.of()),
            new Kind("scroll", true, List.of(direction())),
            new Kind("doubleTap", true, List.of()),
            new Kind("fling", true, List.of(direction())),
            new Kind("swipe", true, List.of(direction(), choice("from", "edge").optional())),
            new Kind("drag", true, List.of(number("x", true, 100), number("y", true, 100))),
            new Kind("pinch", true, List.of(choice("direction", "in", "out"))),
            new Kind("waitFor", true, List.of(number("millis", false, LONGEST_WAIT_MILLIS))),
            new Kind("key", false, List.of(keyName())),
            new Kind("back", false, List.of()),
            new Kind("menu", false, List.of()),
            new Kind("rotate", false, List.of()),
            new Kind("background", false, List.of(number("millis", false, LONGEST_WAIT_MILLIS))),
            new Kind("killProcess", false, List.of()),
            new Kind("restart", false, List.of()),
            new Kind("lowMemory", false, List.of()),
            new Kind("screenOff", false, List.of()),
            new Kind("call", false, List.of()),
            new Kind("setting", false, List.of(choice("name", PhoneSettings.names()), text("value", true))),
            new Kind("revoke", false, List.of(text("permission", true))),
            new Kind(
                    "intent",
                    false,
                    List.of(
                            text("component", true),
                            text("action", true),
                            text("data", false),
                            text("file", false),
                            text("mime", false),
                            text("value", false))),
            new Kind("broadcast", false, List.of(text("action", true))),
            new Kind("notification", false, List.of(text("label", true))),
            new Kind("homeScreen", false, List.of()),
            new Kind("wait", false, List.of(number("millis", true, LONGEST_WAIT_MILLIS))));

    private static final Map<String, Kind> BY_NAME =
            KINDS.stream().collect(Collectors.toUnmodifiableMap(Kind::name, kind -> kind));

    /** One kind of event. {@code targeted} says whether it names a widget. */
    record Kind(
            String name,
            boolean targeted,
            List<Argument> arguments,
            List<String> argumentNames,
            boolean needsArguments) {
        Kind(String name, boolean targeted, List<Argument> arguments) {
            this(
                    name,
                    targeted,
                    arguments,
                    arguments.stream().map(Argument::name).toList(),
                    arguments.stream().anyMatch(Argument::required));
        }
    }

    /** One argument. {@code reader} gives the usual spelling of a value, or nothing if it is not as {@code expected}. */
    record Argument(String name, boolean required, String expected, Function<String, Optional<String>> reader) {
        Argument optional() {
            return new Argument(name, false, expected, reader);
        }
    }

    private EventKinds() {}

    /** Whether Fumble made it up, so that no app on a phone may ever send it. */
    public static boolean isForged(Event event) {
        return event.kind().equals("intent") || event.kind().equals("broadcast");
    }

    /** Whether it happens to the app, as opposed to using a widget or moving about. */
    public static boolean disturbs(Event event) {
        return event.target().isEmpty()
                && !event.kind().equals("back")
                && !event.kind().equals("menu");
    }

    static Optional<Kind> named(String name) {
        return KINDS.stream().filter(kind -> kind.name().equalsIgnoreCase(name)).findFirst();
    }

    static List<String> names() {
        return KINDS.stream().map(Kind::name).toList();
    }

    /** Why an event could not be read back from a file, if that is so. */
    public static Optional<String> problemWith(Event event) {
        Kind kind = BY_NAME.get(event.kind());
        if (kind == null) {
            return Optional.of(Texts.unknown("event", event.kind(), names()));
        }
        if (kind.targeted() != event.target().isPresent()) {
            return Optional.of(kind.name()
                    + (kind.targeted()
                            ? " needs a widget. Name it by id, text, description or type."
                            : " takes no widget."));
        }
        if (event.target().filter(target -> target.index() < 0).isPresent()) {
            return Optional.of("index must be a whole number from 0.");
        }
        return event.arguments().isEmpty() && !kind.needsArguments()
                ? Optional.empty()
                : problemWithArguments(event, kind);
    }

    private static Optional<String> problemWithArguments(Event event, Kind kind) {
        for (String name : event.arguments().keySet()) {
            if (!kind.argumentNames().contains(name)) {
                return Optional.of(Texts.unknown("argument", name, kind.argumentNames()));
            }
        }
        for (Argument argument : kind.arguments()) {
            String value = event.arguments().get(argument.name());
            if (value == null && argument.required()) {
                return Optional.of("%s needs %s: %s.".formatted(kind.name(), argument.name(), argument.expected()));
            }
            if (value != null && argument.reader().apply(value).isEmpty()) {
                return Optional.of(
                        "%s must be %s, not %s.".formatted(argument.name(), argument.expected(), Texts.quoted(value)));
            }
        }
        if (kind.name().equals("setting")) {
            return PhoneSettings.problemWith(
                    event.arguments().getOrDefault("name", ""),
                    event.arguments().getOrDefault("value", ""));
        }
        return event.arguments().containsKey("x") == event.arguments().containsKey("y")
                ? Optional.empty()
                : Optional.of("x and y must be given together.");
    }

    private static Argument text(String name, boolean required) {
        return new Argument(name, required, "any text", Optional::of);
    }

    private static Argument direction() {
        return choice("direction", "up", "down", "left", "right");
    }

    private static Argument percent(String name) {
        return number(name, false, 100);
    }

    private static Argument number(String name, boolean required, int most) {
        return new Argument(
                name,
                required,
                "a whole number from 0 to " + most,
                value -> DIGITS.matcher(value).matches() && Integer.parseInt(value) <= most
                        ? Optional.of(String.valueOf(Integer.parseInt(value)))
                        : Optional.empty());
    }

    private static Argument choice(String name, String... choices) {
        return new Argument(name, true, "one of " + String.join(", ", choices), value -> spelling(value, choices));
    }

    private static Optional<String> spelling(String value, String[] choices) {
        for (String choice : choices) {
            if (choice.equalsIgnoreCase(value)) {
                return Optional.of(choice);
            }
        }
        return Optional.empty();
    }

    private static Argument keyName() {
        return new Argument("name", true, "an Android key such as ENTER or VOLUME_UP", value -> {
            Matcher key = KEY.matcher(value.toUpperCase(Locale.ROOT));
            return key.matches() ? Optional.of(key.group(1)) : Optional.empty();
        });
    }
}
