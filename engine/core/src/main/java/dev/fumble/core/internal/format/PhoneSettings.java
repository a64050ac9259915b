package dev.fumble.core.internal.format;

import dev.fumble.core.event.Event;
import dev.fumble.core.internal.text.Texts;
import java.time.ZoneId;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The settings that a {@code setting} event can change, the values that each takes, and the one that it starts with. */
public final class PhoneSettings {
    private static final String ORIENTATION = "orientation";

    /** A user cannot empty it again, so it never counts as changed. */
    private static final String CLIPBOARD = "clipboard";

    private static final List<Setting> SETTINGS = List.of(
            choice("airplaneMode", "off", "on"),
            choice("batterySaver", "off", "on"),
            choice(CLIPBOARD, "link", "number", "picture"),
            new Setting("clock", "0", "hours ahead of the true time, such as 25, -3 or 0", matching("-?[0-9]{1,5}")),
            choice("displaySize", "default", "small", "large"),
            choice("doNotDisturb", "off", "on"),
            choice("fontSize", "default", "small", "large", "largest"),
            choice("hour24", "off", "on"),
            choice("keepActivities", "on", "off"),
            new Setting(
                    "language",
                    "en-US",
                    "a language tag such as en-US or ar",
                    matching("[A-Za-z]{2,3}(-[A-Za-z0-9]{2,8})*")),
            choice("location", "on", "off"),
            choice("network", "on", "off"),
            choice("nightMode", "off", "on"),
            choice("splitScreen", "off", "on"),
            choice("storage", "on", "off", "full"),
            new Setting(
                    "timeZone", "UTC", "a zone such as UTC or Asia/Kolkata", ZoneId.getAvailableZoneIds()::contains));

    private record Setting(String name, String initial, String expected, Predicate<String> accepts) {}

    private PhoneSettings() {}

    static String[] names() {
        return SETTINGS.stream().map(Setting::name).toArray(String[]::new);
    }

    static Optional<String> problemWith(String name, String value) {
        Setting setting = named(name);
        return setting == null || setting.accepts().test(value)
                ? Optional.empty()
                : Optional.of("The value of %s must be %s, not %s."
                        .formatted(setting.name(), setting.expected(), Texts.quoted(value)));
    }

    private static @Nullable Setting named(String name) {
        for (Setting setting : SETTINGS) {
            if (setting.name().equalsIgnoreCase(name)) {
                return setting;
            }
        }
        return null;
    }

    /** The settings that differ from a new phone's after these events. */
    public static SortedMap<String, String> changedAfter(SortedMap<String, String> before, List<Event> events) {
        if (!changeAny(events)) {
            return before;
        }
        SortedMap<String, String> changed = new TreeMap<>(before);
        for (Event event : events) {
            if (event.kind().equals("rotate") && changed.remove(ORIENTATION) == null) {
                changed.put(ORIENTATION, "landscape");
            } else if (event.kind().equals("setting")) {
                String name = event.arguments().getOrDefault("name", "");
                String value = event.arguments().getOrDefault("value", "");
                Setting setting = named(name);
                if (name.equals(CLIPBOARD)
                        || (setting != null && setting.initial().equalsIgnoreCase(value))) {
                    changed.remove(name);
                } else {
                    changed.put(name, value);
                }
            }
        }
        return Collections.unmodifiableSortedMap(changed);
    }

    private static boolean changeAny(List<Event> events) {
        for (Event event : events) {
            if (event.kind().equals("setting") || event.kind().equals("rotate")) {
                return true;
            }
        }
        return false;
    }

    /** The first value is the initial one. */
    private static Setting choice(String name, String... values) {
        return new Setting(
                name,
                values[0],
                "one of " + String.join(", ", values),
                given -> Stream.of(values).anyMatch(given::equalsIgnoreCase));
    }

    private static Predicate<String> matching(String pattern) {
        return Pattern.compile(pattern).asMatchPredicate();
    }
}
