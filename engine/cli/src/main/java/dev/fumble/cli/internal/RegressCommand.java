package dev.fumble.cli.internal;

import dev.fumble.Fumble;
import dev.fumble.Recheck;
import dev.fumble.core.internal.text.Texts;
import dev.fumble.core.report.Replay;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Every saved finding, on a new build. */
@Command(
        name = "regress",
        description = "Replays every saved finding, and says which are fixed.",
        sortOptions = false,
        customSynopsis = "fuzz regress --apk FILE [OPTIONS] DIR")
final class RegressCommand extends Subcommand {
    private static final List<Replay.Verdict> WORST_FIRST = List.of(
            Replay.Verdict.FAILED,
            Replay.Verdict.FAILED_DIFFERENTLY,
            Replay.Verdict.NOT_FOLLOWED,
            Replay.Verdict.PASSED);

    private final Terminal terminal;

    @Mixin
    AppFlags app = new AppFlags();

    @Parameters(paramLabel = "DIR", description = "An output folder, or any folder with copies of findings.")
    @Nullable
    Path folder;

    @Option(
            names = "--retries",
            paramLabel = "N",
            description = "More replays of a finding that does not fail. Default: 2.")
    @Nullable
    Integer retries;

    @Option(names = "--ignore", paramLabel = "FILE", description = "Findings that do not count, each with a reason.")
    @Nullable
    Path ignore;

    @Mixin
    DeviceFlags device = new DeviceFlags();

    RegressCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    int run() {
        Fumble fumble = device.fuzz(app, terminal);
        Optional.ofNullable(retries).ifPresent(fumble::retries);
        Optional.ofNullable(ignore).ifPresent(fumble::ignore);
        Path saved = Objects.requireNonNull(folder);
        List<Recheck> results = Signals.interrupting(() -> fumble.regress(saved));
        if (results.isEmpty()) {
            terminal.line(saved + " holds no findings.");
            return Exit.CLEAN;
        }
        results.forEach(this::print);
        List<Replay> counted = results.stream()
                .filter(result -> result.ignoreReason().isEmpty())
                .map(Recheck::replay)
                .toList();
        printTotals(counted, results.size());
        List<Integer> exits = counted.stream().map(Exit::of).toList();
        return Stream.of(Exit.FINDING, Exit.PROVES_NOTHING)
                .filter(exits::contains)
                .findFirst()
                .orElse(Exit.CLEAN);
    }

    private void print(Recheck result) {
        Replay replay = result.replay();
        terminal.line("");
        terminal.line(StringUtils.capitalize(words(replay.verdict())) + ": " + result.title());
        terminal.line("  " + result.file());
        if (replay.verdict() == Replay.Verdict.NOT_FOLLOWED) {
            terminal.line("  " + replay.explanation());
        } else if (replay.verdict() == Replay.Verdict.FAILED_DIFFERENTLY) {
            terminal.line("  Now: " + replay.findings().get(0).title());
        }
        if (!replay.findings().isEmpty() && result.tries() > 1) {
            terminal.line("  It failed only at try " + result.tries() + ".");
        }
        result.ignoreReason().ifPresent(reason -> terminal.line("  Ignored: " + reason));
    }

    private void printTotals(List<Replay> counted, int all) {
        List<String> totals = new ArrayList<>();
        for (Replay.Verdict verdict : WORST_FIRST) {
            long count = counted.stream()
                    .filter(replay -> replay.verdict() == verdict)
                    .count();
            if (count > 0) {
                totals.add(count + " "
                        + (count == 1 ? words(verdict) : words(verdict).replace("fails", "fail")));
            }
        }
        if (counted.size() < all) {
            totals.add((all - counted.size()) + " ignored");
        }
        terminal.line("");
        terminal.line(Texts.count(all, "finding") + ": " + String.join(", ", totals) + ".");
    }

    private static String words(Replay.Verdict verdict) {
        return switch (verdict) {
            case FAILED -> "still fails";
            case FAILED_DIFFERENTLY -> "fails differently";
            case NOT_FOLLOWED -> "could not be followed";
            case PASSED -> "fixed";
        };
    }
}
