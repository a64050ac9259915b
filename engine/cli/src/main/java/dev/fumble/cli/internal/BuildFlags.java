package dev.fumble.cli.internal;

import dev.fumble.Fumble;
import dev.fumble.core.InputException;
import dev.fumble.core.internal.text.Texts;
import dev.fumble.core.report.SavedFinding;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flags that make a campaign a check in a build. */
final class BuildFlags {
    private static final Pattern COVERAGE = Pattern.compile("(?:([A-Za-z]+)=)?([0-9]*\\.?[0-9]+)%?");

    private static final List<SavedFinding.Status> LEVELS =
            List.of(SavedFinding.Status.CONFIRMED, SavedFinding.Status.FLAKY);

    @Option(names = "--start-from", paramLabel = "DIR", description = "Begins with the corpus of an earlier campaign.")
    @Nullable
    Path startFrom;

    @Option(
            names = "--baseline",
            paramLabel = "DIR",
            description = "The findings saved there are known, and do not fail the run.")
    @Nullable
    Path baseline;

    @Option(names = "--ignore", paramLabel = "FILE", description = "Findings that do not count, each with a reason.")
    @Nullable
    Path ignore;

    @Option(names = "--fail-on", paramLabel = "STATUS", description = "confirmed (the default), or flaky as well.")
    @Nullable
    String failOn;

    @Option(names = "--must-reach", paramLabel = "LIST", description = "Exits 3 unless these activities are reached.")
    List<String> mustReach = new ArrayList<>();

    @Option(
            names = "--min-coverage",
            paramLabel = "LIST",
            description = "Exits 3 under this percentage of instructions, or of others: activity=80,method=40.")
    List<String> minCoverage = new ArrayList<>();

    void applyTo(Fumble fumble) {
        Optional.ofNullable(startFrom).ifPresent(fumble::startFrom);
        Optional.ofNullable(baseline).ifPresent(fumble::baseline);
        Optional.ofNullable(ignore).ifPresent(fumble::ignore);
        Optional.ofNullable(failOn).map(BuildFlags::level).ifPresent(fumble::failOn);
        DeviceFlags.split(mustReach).forEach(fumble::mustReach);
        for (String gate : DeviceFlags.split(minCoverage)) {
            Matcher parts = COVERAGE.matcher(gate);
            if (!parts.matches()) {
                throw new InputException("--min-coverage must be a percentage such as 40 or method=40, not %s."
                        .formatted(Texts.quoted(gate)));
            }
            fumble.minCoverage(
                    Objects.requireNonNullElse(parts.group(1), "instruction"), Double.parseDouble(parts.group(2)));
        }
    }

    private static SavedFinding.Status level(String name) {
        return LEVELS.stream()
                .filter(status -> status.name().equalsIgnoreCase(name))
                .findFirst()
                .orElseThrow(() -> new InputException(Texts.unknown(
                        "value of --fail-on",
                        name,
                        LEVELS.stream().map(Texts::lowerCase).toList())));
    }
}
