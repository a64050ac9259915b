package dev.fumble.adb.internal.care;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/** The {@code setting} events that one phone can follow. The default of each stands for what the phone had. */
public final class Settings {
    private static final Map<String, String> FONT_SCALES = Map.of("small", "0.85", "large", "1.15", "largest", "1.3");
    private static final Map<String, Integer> DENSITY_PERCENT = Map.of("small", 85, "large", 112);

    private static final Map<String, String> NEVER = Map.of(
            "clock", "Fumble reads the log by its times, and other apps would act on a wrong date",
            "clipboard", "what its owner has copied could not be put back",
            "splitScreen", "no command starts it",
            "storage", "it would take the storage from every app on the phone");

    /** A user leaves the app to change these. */
    private static final Set<String> IN_SETTINGS_APP =
            Set.of("language", "fontSize", "displaySize", "timeZone", "hour24");

    /** A tablet has no mobile data, and is offline without it all the same. */
    private static final String OPTIONAL_KEY = "data";

    private static final String DO_NOT_DISTURB = "doNotDisturb";

    private final Changes changes;
    private final Traits phone;
    private final Map<String, Setting> all = new TreeMap<>();
    private final Map<String, String> learntObstacles = new ConcurrentHashMap<>();

    /** @param values for the keys, in their order */
    private record Setting(int since, String initial, List<String> keys, Function<String, List<String>> values) {}

    public Settings(Changes changes, Knobs knobs, Traits phone, String app) {
        this.changes = changes;
        this.phone = phone;
        add("airplaneMode", 28, "off", "airplane", value -> "1");
        add(DO_NOT_DISTURB, 30, "off", "zen", value -> "2");
        add("hour24", 23, "off", "system/time_12_24", value -> "24");
        add("keepActivities", 23, "on", "alwaysFinish", value -> "1");
        add("location", 23, "on", "location", value -> "0");
        add("nightMode", 26, "off", "night", value -> "yes");
        add("language", 23, "en-US", phone.apiLevel() >= 33 ? "appLocales/" + app : "locales", Settings::languageTag);
        add("fontSize", 25, "default", "system/font_scale", size -> FONT_SCALES.getOrDefault(lower(size), "1.0"));
        add(
                "displaySize",
                24,
                "default",
                "density",
                size -> "" + knobs.physicalDensity() * DENSITY_PERCENT.getOrDefault(lower(size), 100) / 100);
        all.put("network", new Setting(26, "on", List.of("wifi", OPTIONAL_KEY), value -> List.of("0", "0")));
        // The saver does not come on while the phone charges.
        all.put(
                "batterySaver",
                new Setting(
                        23, "off", List.of("battery", "global/low_power"), value -> List.of("UPDATES STOPPED", "1")));
        all.put(
                "timeZone",
                new Setting(28, "UTC", List.of("global/auto_time_zone", "zone"), zone -> List.of("0", zone)));
        noteOwnersDoNotDisturb();
    }

    /** It may come from a schedule, and the shell could put it back only as a rule that never ends. */
    private void noteOwnersDoNotDisturb() {
        if (!changes.original("zen").equals(Optional.of("0"))) {
            learntObstacles.put(DO_NOT_DISTURB, "Do Not Disturb was on already, and could not be put back as it was");
        }
    }

    private void add(String name, int since, String initial, String key, UnaryOperator<String> value) {
        all.put(name, new Setting(since, initial, List.of(key), given -> List.of(value.apply(given))));
    }

    private static String lower(String value) {
        return value.toLowerCase(Locale.ROOT);
    }

    private static String languageTag(String given) {
        return Locale.forLanguageTag(given).toLanguageTag();
    }

    public static boolean isChangedInSettingsApp(String name) {
        return IN_SETTINGS_APP.contains(name);
    }

    /** Why this phone cannot change a setting, if it cannot. */
    public Optional<String> obstacle(String name, boolean hasAgent) {
        Setting setting = all.get(name);
        if (setting == null) {
            return Optional.of(NEVER.getOrDefault(name, "there is no such setting"));
        }
        if (phone.apiLevel() < setting.since()) {
            return Optional.of("it needs API level " + setting.since());
        }
        if (phone.adbUsesNetwork() && (name.equals("network") || name.equals("airplaneMode"))) {
            return Optional.of("adb itself runs over the network");
        }
        if (!hasAgent && setting.keys().stream().anyMatch(Knobs::needsAgent)) {
            return Optional.of("it needs the agent");
        }
        return Optional.ofNullable(learntObstacles.get(name));
    }

    /** False if the phone did not follow. The setting then has an obstacle. */
    public boolean set(String name, String value) {
        Setting setting = Objects.requireNonNull(all.get(name));
        if (name.equals(DO_NOT_DISTURB)) {
            noteOwnersDoNotDisturb();
        }
        boolean followed = value.equalsIgnoreCase(setting.initial())
                ? undo(setting)
                : !learntObstacles.containsKey(name) && change(setting, value);
        if (!followed) {
            learntObstacles.putIfAbsent(name, "the phone did not follow the command");
            undo(setting);
        }
        return followed;
    }

    private boolean change(Setting setting, String value) {
        List<String> values = setting.values().apply(value);
        for (int i = 0; i < values.size(); i++) {
            String key = setting.keys().get(i);
            if (!changes.set(key, values.get(i)) && !key.equals(OPTIONAL_KEY)) {
                return false;
            }
        }
        return true;
    }

    private boolean undo(Setting setting) {
        boolean undone = true;
        for (int i = setting.keys().size() - 1; i >= 0; i--) {
            undone &= changes.undo(setting.keys().get(i));
        }
        return undone;
    }

    /** Puts back all that events have changed. */
    public void undoAll() {
        all.values().forEach(this::undo);
    }
}
