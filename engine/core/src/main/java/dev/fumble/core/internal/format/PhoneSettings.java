package dev.fumble.core.internal.format;

import dev.fumble.core.internal.text.Texts;
import java.time.ZoneId;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The settings that a {@code setting} event can change, and the values that each takes. */
final class PhoneSettings {
    private static final List<Setting> SETTINGS = List.of(
            toggle("airplaneMode"),
            toggle("batterySaver"),
            new Setting("clock", "hours ahead of the true time, such as 25, -3 or 0", matching("-?[0-9]{1,5}")),
            choice("displaySize", "small", "default", "large"),
            toggle("doNotDisturb"),
            choice("fontSize", "small", "default", "large", "largest"),
            toggle("hour24"),
            toggle("keepActivities"),
            new Setting(
                    "language", "a language tag such as en-US or ar", matching("[A-Za-z]{2,3}(-[A-Za-z0-9]{2,8})*")),
            toggle("location"),
            toggle("network"),
            toggle("nightMode"),
            toggle("splitScreen"),
            choice("storage", "on", "off", "full"),
            new Setting("timeZone", "a zone such as UTC or Asia/Kolkata", ZoneId.getAvailableZoneIds()::contains));

    private record Setting(String name, String expected, Predicate<String> accepts) {}

    private PhoneSettings() {}

    static String[] names() {
        return SETTINGS.stream().map(Setting::name).toArray(String[]::new);
    }

    static Optional<String> problemWith(String name, String value) {
        return SETTINGS.stream()
                .filter(setting -> setting.name().equalsIgnoreCase(name)
                        && !setting.accepts().test(value))
                .map(setting -> "The value of %s must be %s, not %s."
                        .formatted(setting.name(), setting.expected(), Texts.quoted(value)))
                .findFirst();
    }

    private static Setting toggle(String name) {
        return choice(name, "on", "off");
    }

    private static Setting choice(String name, String... values) {
        return new Setting(
                name,
                "one of " + String.join(", ", values),
                given -> Stream.of(values).anyMatch(given::equalsIgnoreCase));
    }

    private static Predicate<String> matching(String pattern) {
        return Pattern.compile(pattern).asMatchPredicate();
    }
}
