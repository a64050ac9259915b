package dev.fumble.core.internal.ci;

import dev.fumble.core.InputException;
import dev.fumble.core.app.AppModel;
import dev.fumble.core.internal.text.Texts;
import dev.fumble.core.report.Coverage;
import dev.fumble.core.report.Progress;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What a campaign must have covered for its silence to mean something.
 *
 * @param activities class names, each with or without its package
 * @param percents the least coverage by metric
 */
public record Gates(List<String> activities, Map<String, Double> percents) {
    public static final Gates NONE = new Gates(List.of(), Map.of());

    /** Those that every campaign measures, and that have a total. */
    private static final List<String> METRICS = List.of("activity", "method", "instruction");

    /** A login, its error dialog and a page of terms. */
    private static final int FEW_SCREENS = 3;

    /** Enough to have tried everything on that many screens several times. */
    private static final int EVENTS_TO_LEAVE = 300;

    /** An app whose few screens run more of its code than this is simply small. */
    private static final int SMALL_APP_PERCENT = 50;

    public Gates plusActivity(String name) {
        return new Gates(Stream.concat(activities.stream(), Stream.of(name)).toList(), percents);
    }

    public Gates plusCoverage(String metric, double percent) {
        String known = METRICS.stream()
                .filter(metric::equalsIgnoreCase)
                .findFirst()
                .orElseThrow(() -> new InputException(Texts.unknown("metric for the least coverage", metric, METRICS)));
        if (!(percent >= 0 && percent <= 100)) {
            throw new InputException("The least coverage must be from 0 to 100 percent, not " + percent + ".");
        }
        Map<String, Double> more = new TreeMap<>(percents);
        more.put(known, percent);
        return new Gates(activities, more);
    }

    /** The same gates with the full names of the activities. A name that the app lacks is refused. */
    public Gates resolvedIn(AppModel app) {
        return new Gates(
                activities.stream().map(name -> fullName(name, app)).distinct().toList(), percents);
    }

    private static String fullName(String name, AppModel app) {
        if (app.activities().contains(name)) {
            return name;
        }
        String ending = (name.startsWith(".") ? name : "." + name).toLowerCase(Locale.ROOT);
        List<String> matches = app.activities().stream()
                .filter(full -> ("." + full).toLowerCase(Locale.ROOT).endsWith(ending))
                .toList();
        if (matches.isEmpty()) {
            throw new InputException(Texts.unknown("activity", name, app.activities()));
        }
        if (matches.size() > 1) {
            throw new InputException(
                    "%s could be %s. Give its full name.".formatted(Texts.quoted(name), String.join(" or ", matches)));
        }
        return matches.get(0);
    }

    /** A sentence for each gate that was missed. */
    List<String> missed(Collection<String> reached, Map<String, Coverage> coverage) {
        List<String> missed = new ArrayList<>();
        activities.stream()
                .filter(name -> !reached.contains(name))
                .forEach(name -> missed.add(name + " was not reached through the app's own screens."));
        percents.forEach((metric, least) -> {
            double actual = percent(coverage.get(metric));
            if (actual < least) {
                // Rounded down, so that a near miss does not read as 40% being under 40%.
                missed.add("The %s coverage is %s%%, and must be at least %s%%."
                        .formatted(metric, plain(Math.floor(actual * 10) / 10), plain(least)));
            }
        });
        return missed;
    }

    static Optional<String> stuckWarning(Progress progress) {
        double percent = percent(progress.coverage().get("instruction"));
        if (progress.events() < EVENTS_TO_LEAVE || progress.screens() > FEW_SCREENS || percent >= SMALL_APP_PERCENT) {
            return Optional.empty();
        }
        return Optional.of(
                ("The search was stuck on %s for %s, and ran %d%% of the app's code. Look at them with fuzz inspect:"
                                + " the app may need a login or a server.")
                        .formatted(
                                Texts.count(progress.screens(), "screen"),
                                Texts.count(progress.events(), "event"),
                                (int) percent));
    }

    private static double percent(@Nullable Coverage coverage) {
        int total = coverage == null ? 0 : coverage.total().orElse(0);
        return coverage == null || total == 0 ? 0 : 100.0 * coverage.covered() / total;
    }

    private static String plain(double number) {
        return BigDecimal.valueOf(number).stripTrailingZeros().toPlainString();
    }
}
