package dev.fumble.cli.internal;

import dev.fumble.core.internal.text.Texts;
import dev.fumble.report.internal.compare.Comparison;
import dev.fumble.report.internal.compare.Comparison.Kind;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Several campaigns side by side. */
@Command(
        name = "compare",
        description = "Shows what each campaign covered and found, and what only it did.",
        customSynopsis = "fuzz compare [--all] DIR DIR...")
final class CompareCommand extends Subcommand {
    private static final int MOST_LISTED = 10;

    private final Terminal terminal;

    @Parameters(paramLabel = "DIR", description = "The output folders of campaigns on one app.")
    List<Path> folders = new ArrayList<>();

    @Option(names = "--all", description = "List all that only one run has, not the first ten of each kind.")
    boolean all;

    CompareCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    int run() {
        Comparison comparison = new Comparison(folders);
        row("run", Texts::lowerCase);
        for (int i = 0; i < folders.size(); i++) {
            int run = i;
            row(
                    folders.get(run).toString(),
                    kind -> "%d (%d alone)"
                            .formatted(
                                    comparison.count(kind, run),
                                    comparison.only(kind, run).size()));
        }
        row("together", kind -> "" + comparison.total(kind));
        if (!comparison.isOneBuild()) {
            terminal.line("These are different builds, so one method or bug may count as two.");
        }
        for (Kind kind : Kind.values()) {
            List<Comparison.Combination> best = comparison.best(kind);
            heading(!best.isEmpty(), "The most " + Texts.lowerCase(kind) + ":");
            best.forEach(one -> terminal.line("  %6d  %s"
                    .formatted(
                            one.covered(),
                            one.runs().stream()
                                    .map(run -> folders.get(run).toString())
                                    .collect(Collectors.joining(" + ")))));
        }
        for (int run = 0; run < folders.size(); run++) {
            for (Kind kind : Kind.values()) {
                List<String> only = comparison.only(kind, run);
                heading(!only.isEmpty(), "The " + Texts.lowerCase(kind) + " that only " + folders.get(run) + " has:");
                only.stream().limit(all ? only.size() : MOST_LISTED).forEach(item -> terminal.line("  " + item));
                if (!all && only.size() > MOST_LISTED) {
                    terminal.line("  and " + (only.size() - MOST_LISTED) + " more, which --all lists");
                }
            }
        }
        return Exit.CLEAN;
    }

    private void heading(boolean needed, String text) {
        if (needed) {
            terminal.line("");
            terminal.line(text);
        }
    }

    private void row(String name, Function<Kind, String> cell) {
        int width = Math.max(
                "together".length(),
                folders.stream()
                        .mapToInt(folder -> folder.toString().length())
                        .max()
                        .orElse(0));
        terminal.line((StringUtils.rightPad(name, width)
                        + Stream.of(Kind.values())
                                .map(kind -> "  %-20s".formatted(cell.apply(kind)))
                                .collect(Collectors.joining()))
                .stripTrailing());
    }
}
