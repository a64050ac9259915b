package dev.fumble.embedded.internal;

import dev.fumble.core.InputException;
import dev.fumble.core.app.AppModel;
import dev.fumble.embedded.internal.runtime.AndroidRuntime;
import java.util.List;
import java.util.Optional;

/** The versions of Android that the embedded device knows, oldest first. */
enum ApiLevel {
    API_25(25, "7.1", "7.1.0_r7-robolectric-r1-i7"),
    API_28(28, "9", "9-robolectric-4913185-2-i7"),
    API_35(35, "15", "15-robolectric-13954326-i7");

    /** Apps made for older versions run well on this one, which draws as a phone does and 25 does not. */
    private static final ApiLevel OLDEST_BY_DEFAULT = API_28;

    private final int number;
    private final String version;
    private final String jarVersion;

    ApiLevel(int number, String version, String jarVersion) {
        this.number = number;
        this.version = version;
        this.jarVersion = jarVersion;
    }

    static List<ApiLevel> all() {
        return List.of(values());
    }

    static ApiLevel of(int number) {
        return all().stream()
                .filter(level -> level.number == number)
                .findFirst()
                .orElseThrow(() -> new InputException("The embedded device has no API level %d. Valid choices: %s."
                        .formatted(number, numbers(all()))));
    }

    /**
     * The requested level, or else the oldest that reaches the app's target, or else the newest. An app that declares
     * itself unfit for API 28 gets the oldest that it can run on.
     */
    static ApiLevel choose(AppModel app, Optional<ApiLevel> requested, List<ApiLevel> available) {
        List<ApiLevel> usable =
                available.stream().filter(level -> level.number >= app.minSdk()).toList();
        if (usable.isEmpty()) {
            throw new InputException("%s needs API level %d or newer, and the embedded device has only %s."
                    .formatted(app.packageName(), app.minSdk(), numbers(available)));
        }
        if (requested.isPresent() && !usable.contains(requested.get())) {
            throw new InputException("%s needs API level %d or newer, so it cannot run on %d. Valid choices: %s."
                    .formatted(app.packageName(), app.minSdk(), requested.get().number, numbers(usable)));
        }
        int wanted = app.maxSdk() < OLDEST_BY_DEFAULT.number ? 0 : Math.max(app.targetSdk(), OLDEST_BY_DEFAULT.number);
        return requested
                .or(() ->
                        usable.stream().filter(level -> level.number >= wanted).findFirst())
                .orElse(usable.get(usable.size() - 1));
    }

    /** What the user should know if the app targets a newer level than this one. */
    Optional<String> noteFor(AppModel app) {
        if (app.targetSdk() <= number) {
            return Optional.empty();
        }
        return Optional.of("The app targets API level %d and runs on %d, so code for newer versions is not reached."
                .formatted(app.targetSdk(), number));
    }

    int number() {
        return number;
    }

    AndroidRuntime.Release release() {
        return new AndroidRuntime.Release(
                number, "Android " + version, "org.robolectric:android-all-instrumented:" + jarVersion);
    }

    private static String numbers(List<ApiLevel> levels) {
        return String.join(
                ", ",
                levels.stream().map(level -> Integer.toString(level.number)).toList());
    }
}
