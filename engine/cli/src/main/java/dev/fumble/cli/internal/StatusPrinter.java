package dev.fumble.cli.internal;

import dev.fumble.core.internal.text.Texts;
import dev.fumble.core.report.Progress;
import dev.fumble.core.report.SavedFinding;
import java.time.Duration;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;

/** Shows a running campaign: one line that is redrawn on a terminal, and a plain line now and then elsewhere. */
final class StatusPrinter {
    /** Plain lines come this often at first, and later after a tenth of the time so far, to keep long logs short. */
    private static final Duration SHORTEST_GAP = Duration.ofSeconds(10);

    private static final Duration LONGEST_GAP = Duration.ofMinutes(5);

    /** Up to this total, coverage reads better as a count than as a share. */
    private static final int SMALL_TOTAL = 500;

    private final Terminal terminal;
    private final Map<String, SavedFinding.Status> announced = new HashMap<>();
    private Duration nextLineAt = SHORTEST_GAP;
    private boolean saidConfirming;

    StatusPrinter(Terminal terminal) {
        this.terminal = terminal;
    }

    void show(Progress progress) {
        if (progress.phase() == Progress.Phase.PREPARING || progress.phase() == Progress.Phase.FINISHED) {
            return;
        }
        progress.findings().forEach(this::announce);
        boolean confirming = progress.phase() == Progress.Phase.CONFIRMING;
        if (terminal.isLive()) {
            // Otherwise the last built-in metric would not fit in 80 columns.
            terminal.status(text(progress).replace("instruction ", "instr. "));
        } else if (confirming ? !saidConfirming : progress.elapsed().compareTo(nextLineAt) >= 0) {
            terminal.line(text(progress));
            Duration gap =
                    Collections.max(List.of(SHORTEST_GAP, progress.elapsed().dividedBy(10)));
            nextLineAt = progress.elapsed().plus(Collections.min(List.of(gap, LONGEST_GAP)));
            saidConfirming = confirming;
        }
    }

    private void announce(SavedFinding finding) {
        if (announced.put(finding.id(), finding.status()) != finding.status()) {
            String news = switch (finding.status()) {
                case UNCONFIRMED -> "Found";
                case FLAKY -> "Flaky";
                case CONFIRMED ->
                    "Confirmed in " + Texts.count(finding.sequence().size(), "step");
            };
            terminal.line(news + ": " + finding.title());
        }
    }

    /** What matters most comes first, because a narrow terminal cuts off the end. */
    private static String text(Progress progress) {
        StringJoiner line = new StringJoiner(" | ");
        line.add(
                progress.phase() == Progress.Phase.CONFIRMING
                        ? "finishing"
                        : progress.timeLeft()
                                .map(left -> Figures.clock(left) + " left")
                                .orElse(progress.events() + " events"));
        line.add(Figures.rate(progress.events(), progress.elapsed()) + " events/s");
        line.add(Texts.count(progress.findings().size(), "finding"));
        StringJoiner coverage = new StringJoiner(", ");
        progress.coverage()
                .forEach((metric, figures) -> figures.total()
                        .ifPresent(total -> coverage.add(metric + " "
                                + (total > SMALL_TOTAL ? Figures.percent(figures) : Figures.fraction(figures)))));
        return line.add(coverage.toString())
                .add(Texts.count(progress.screens(), "screen"))
                .toString();
    }
}
