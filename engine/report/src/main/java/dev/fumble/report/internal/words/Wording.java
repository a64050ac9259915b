package dev.fumble.report.internal.words;

import dev.fumble.core.event.Event;
import dev.fumble.core.internal.format.SequenceWriter;
import dev.fumble.core.internal.text.Texts;
import dev.fumble.core.screen.Selector;
import dev.fumble.core.screen.Widget;
import dev.fumble.report.internal.results.Bug;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.time.DurationFormatUtils;

/** Says an event as a tester would. Every text of the app's passes through one function, which keeps it text. */
public final class Wording {
    /** For outputs that escape a whole sentence themselves. */
    public static final Wording PLAIN = new Wording(text -> "\u201c" + text + "\u201d");

    /** The exact text is in {@code replay.yaml}. */
    private static final int LONGEST_TEXT = 80;

    private static final Map<String, String> SETTINGS = Map.ofEntries(
            Map.entry("airplaneMode", "airplane mode"), Map.entry("batterySaver", "Battery Saver"),
            Map.entry("displaySize", "the display size"), Map.entry("doNotDisturb", "Do Not Disturb"),
            Map.entry("fontSize", "the font size"), Map.entry("hour24", "24-hour time"),
            Map.entry("language", "the language"), Map.entry("location", "location"),
            Map.entry("network", "the network"), Map.entry("nightMode", "the dark theme"),
            Map.entry("splitScreen", "split screen"), Map.entry("timeZone", "the time zone"));

    private final UnaryOperator<String> quotes;

    public Wording(UnaryOperator<String> quotes) {
        this.quotes = quotes;
    }

    /** One sentence for each step of a finding. */
    public List<String> steps(Bug bug) {
        List<Event> events = bug.sequence().events();
        return IntStream.range(0, events.size())
                .mapToObj(i -> step(events.get(i), bug.evidence().shot(i).label()))
                .toList();
    }

    /** {@code label} is what the widget showed, or empty if that is not known. */
    public String step(Event event, String label) {
        String words = event.target()
                .map(target -> touch(event, widget(target, label)))
                .orElseGet(() -> other(event));
        return words + (event.settles() ? "" : ", and go on at once");
    }

    private String touch(Event event, String widget) {
        String direction = argument(event, "direction");
        String point = "%s%% across and %s%% down".formatted(argument(event, "x"), argument(event, "y"));
        return switch (event.kind()) {
            case "tap" -> "Tap " + widget + (event.arguments().containsKey("x") ? " at " + point : "");
            case "doubleTap" -> "Double-tap " + widget;
            case "hold" -> "Put a finger on " + widget + ", and lift it together with the next tap";
            case "longPress" -> "Long-press " + widget;
            case "type" ->
                argument(event, "value").isEmpty()
                        ? "Clear " + widget
                        : "Type " + quote(argument(event, "value")) + " into " + widget;
            case "submit" -> "Press the keyboard's action key in " + widget;
            case "scroll" -> "Scroll " + direction + " in " + widget;
            case "fling" -> "Flick through " + widget + ", all the way " + direction;
            case "swipe" ->
                "Swipe " + direction + (event.arguments().containsKey("from") ? " from the edge of " : " on ") + widget;
            case "drag" -> "Long-press " + widget + " and drag it to " + point + " the screen";
            case "pinch" -> "Pinch " + direction + " on " + widget;
            case "waitFor" ->
                "Wait for " + widget + (event.arguments().containsKey("millis") ? ", at most " + time(event) : "");
            default -> verbatim(event);
        };
    }

    private String other(Event event) {
        return switch (event.kind()) {
            case "key" -> "Press the " + quote(argument(event, "name")) + " key";
            case "back" -> "Press Back";
            case "menu" -> "Press the Menu key";
            case "rotate" -> "Rotate the device";
            case "background" ->
                "Press Home, " + (event.arguments().containsKey("millis") ? "wait " + time(event) + ", " : "")
                        + "then return to the app";
            case "killProcess" -> "Press Home, let the system kill the app's process, then return to the app";
            case "restart" -> "Close the app, and open it again";
            case "lowMemory" -> "Let the device run low on memory";
            case "screenOff" -> "Turn the screen off and on again";
            case "call" -> "Take a phone call, then return to the app";
            case "setting" -> setting(argument(event, "name"), argument(event, "value"));
            case "revoke" ->
                "In Settings, take away the permission " + quote(argument(event, "permission"))
                        + ", then return to the app";
            case "intent" ->
                "From another app, open " + quote(argument(event, "component")) + " with the action "
                        + quote(argument(event, "action")) + part(event, "data", "address")
                        + part(event, "file", "file") + part(event, "mime", "type") + part(event, "value", "text");
            case "broadcast" -> "Send the broadcast " + quote(argument(event, "action"));
            case "notification" -> "In the notifications, tap " + quote(argument(event, "label"));
            case "homeScreen" -> "Go to the home screen, with the app's widgets and shortcuts on it";
            case "wait" -> "Wait " + time(event);
            default -> verbatim(event);
        };
    }

    private String setting(String name, String value) {
        String state = value.toLowerCase(Locale.ROOT);
        return switch (name) {
            case "keepActivities" ->
                "In the developer options, turn Don't keep activities " + (state.equals("on") ? "off" : "on");
            case "storage" ->
                state.equals("full")
                        ? "Fill the storage"
                        : (state.equals("on") ? "Mount" : "Unmount") + " the shared storage";
            case "clipboard" -> "In another app, copy a " + state;
            case "clock" ->
                value.matches("-?0+")
                        ? "Set the clock to the true time"
                        : "Set the clock " + Texts.count(Math.abs(Integer.parseInt(value)), "hour")
                                + (value.startsWith("-") ? " behind" : " ahead");
            default -> {
                String subject = SETTINGS.getOrDefault(name, quote(name));
                yield state.equals("on") || state.equals("off")
                        ? "Turn " + subject + " " + state
                        : "Set " + subject + " to " + quote(value);
            }
        };
    }

    private String widget(Selector target, String label) {
        String match = target.index() == 0 ? "" : " (number " + (target.index() + 1) + " of its kind)";
        Optional<String> name = Stream.of(target.text(), target.description(), label)
                .filter(StringUtils::isNotBlank)
                .findFirst();
        if (name.isPresent()) {
            // A label that the screen gave is this very widget's, so it needs no number.
            return quote(name.get())
                    + (target.text().isBlank() && target.description().isBlank() ? "" : match);
        }
        if (!target.id().isEmpty()) {
            return "the widget " + quote(target.id()) + match;
        }
        return (target.type().isEmpty() ? "the widget" : "the " + quote(simpleName(target.type()))) + match;
    }

    /** What a widget is called in a step. The first text inside a list would name a row, and not the list. */
    public static String labelOf(Widget widget, Event event) {
        boolean container = !widget.children().isEmpty()
                && List.of("scroll", "fling", "pinch").contains(event.kind());
        return container ? "" : StringUtils.abbreviate(widget.label().strip(), LONGEST_TEXT);
    }

    /** What an oracle's findings are called. */
    public static String kindOf(String oracle) {
        return switch (oracle) {
            case "crash" -> "Crash";
            case "anr" -> "Not responding";
            case "state-loss" -> "Lost state";
            case "stale-view" -> "Stale view";
            case "setting" -> "Setting not undone";
            default -> "Finding";
        };
    }

    /** What an oracle's findings mean, in a sentence. */
    public static String outcomeOf(String oracle) {
        return switch (oracle) {
            case "crash" -> "The app crashed.";
            case "anr" -> "The app stopped responding.";
            case "state-loss" -> "The app lost what was on the screen.";
            case "stale-view" -> "The screen did not show the app's current data.";
            case "setting" -> "The app did not recover when the setting was changed back.";
            default -> "An oracle objected.";
        };
    }

    public static String simpleName(String className) {
        return className.substring(className.lastIndexOf('.') + 1);
    }

    private String part(Event event, String argument, String noun) {
        return event.arguments().containsKey(argument) ? ", the " + noun + " " + quote(argument(event, argument)) : "";
    }

    private String verbatim(Event event) {
        return "Perform " + quotes.apply(SequenceWriter.event(event));
    }

    private String quote(String text) {
        int length = text.codePointCount(0, text.length());
        return length <= LONGEST_TEXT
                ? quotes.apply(Texts.line(text))
                : quotes.apply(Texts.line(text.substring(0, text.offsetByCodePoints(0, LONGEST_TEXT / 2))) + "\u2026")
                        + " (" + length + " characters)";
    }

    private static String time(Event event) {
        long millis = Long.parseLong(argument(event, "millis"));
        return millis % 1000 == 0 ? DurationFormatUtils.formatDurationWords(millis, true, true) : millis + " ms";
    }

    private static String argument(Event event, String name) {
        return event.arguments().getOrDefault(name, "");
    }
}
