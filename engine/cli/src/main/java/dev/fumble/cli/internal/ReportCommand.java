package dev.fumble.cli.internal;

import dev.fumble.report.internal.Reports;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The reports of an output folder, written again. */
@Command(
        name = "report",
        description = "Writes report.html, steps.md, junit.xml and findings.sarif again.",
        customSynopsis = "fuzz report [--sources DIR] DIR")
final class ReportCommand extends Subcommand {
    private final Terminal terminal;

    @Parameters(paramLabel = "DIR", description = "The output folder of a campaign.")
    @Nullable
    Path folder;

    @Option(
            names = "--sources",
            paramLabel = "DIR",
            description = "The app's source, to show beside the suspects. Can be repeated.")
    List<Path> sources = new ArrayList<>();

    ReportCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    int run() {
        Path out = Objects.requireNonNull(folder);
        Reports.write(out, sources);
        terminal.line("The report is " + out.resolve(Reports.PAGE));
        return Exit.CLEAN;
    }
}
