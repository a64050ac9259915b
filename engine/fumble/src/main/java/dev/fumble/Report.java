package dev.fumble;

import dev.fumble.core.app.AppModel;
import dev.fumble.core.internal.store.Summary;
import dev.fumble.core.report.Coverage;
import dev.fumble.core.report.Earning;
import dev.fumble.core.report.LimitationCount;
import dev.fumble.core.report.SavedFinding;
import dev.fumble.core.report.StopReason;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** What a campaign found. {@code report.json} in its output folder says the same. */
public final class Report {
    private final Summary summary;
    private final Path out;

    Report(Summary summary, Path out) {
        this.summary = summary;
        this.out = out;
    }

    public AppModel app() {
        return summary.app();
    }

    public long seed() {
        return summary.seed();
    }

    public StopReason stopReason() {
        return Objects.requireNonNull(summary.stopReason());
    }

    /** The time spent searching. */
    public Duration duration() {
        return summary.progress().elapsed();
    }

    /** The events that the search performed, replayed prefixes included. */
    public long events() {
        return summary.progress().events();
    }

    /** How often the search launched the app. */
    public int runs() {
        return summary.runs();
    }

    public int screens() {
        return summary.progress().screens();
    }

    /** By name: {@code activity}, {@code method}, {@code instruction}, and every other metric that was chosen. */
    public Map<String, Coverage> coverage() {
        return summary.progress().coverage();
    }

    /** What each strategy spent and found. */
    public List<Earning> strategies() {
        return summary.earnings().strategies();
    }

    /** Every finding in the output folder, the confirmed ones first. */
    public List<SavedFinding> findings() {
        return summary.progress().findings();
    }

    /** The findings that should fail a build. */
    public List<SavedFinding> confirmedFindings() {
        return findings().stream()
                .filter(finding -> finding.status() == SavedFinding.Status.CONFIRMED)
                .toList();
    }

    /** What Fumble or the device could not do. None of these is the app's fault. */
    public List<LimitationCount> limitations() {
        return summary.limitations();
    }

    public Path out() {
        return out;
    }
}
