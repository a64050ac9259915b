package dev.fumble.internal;

import dev.fumble.apk.internal.coverage.ProbeLines;
import dev.fumble.core.FumbleException;
import dev.fumble.core.device.DeviceFactory;
import dev.fumble.core.internal.budget.Budget;
import dev.fumble.core.internal.campaign.Search;
import dev.fumble.core.internal.store.Summary;
import dev.fumble.core.report.Progress;
import dev.fumble.report.internal.Reports;
import dev.fumble.report.internal.record.Recorder;
import dev.fumble.report.internal.record.Studio;
import java.io.IOException;
import java.time.Duration;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import org.apache.commons.lang3.ObjectUtils;
import org.apache.commons.lang3.exception.ExceptionUtils;

/** Records a campaign, and writes its reports when it ends. */
final class Reporting implements AutoCloseable {
    /** What is not filmed in this time is left to the next campaign on the folder. */
    private static final Duration TIME_FOR_FILMS = Duration.ofSeconds(45);

    /** The map gets a fifth of the search's time, within these bounds. */
    private static final Duration LEAST_TIME_FOR_MAP = Duration.ofSeconds(3);

    private static final Duration MOST_TIME_FOR_MAP = Duration.ofSeconds(20);

    private final Options options;
    private final Target.Ready ready;
    private final Recorder recorder;

    Reporting(Options options, Target.Ready ready, DeviceFactory devices, Supplier<Progress> progress) {
        this.options = options;
        this.ready = ready;
        recorder = new Recorder(devices, progress);
    }

    /** The devices that the search must use. */
    DeviceFactory devices() {
        return recorder;
    }

    /** Runs the search. One that fails gets its reports too, so that none from an earlier campaign stands for it. */
    Summary around(Search search, Budget budget) {
        Summary summary;
        try {
            summary = search.run();
        } catch (FumbleException failure) {
            try {
                record(search.progress(), () -> false);
                write();
            } catch (RuntimeException alsoFailed) {
                failure.addSuppressed(alsoFailed);
            }
            throw failure;
        }
        record(summary.progress(), () -> !budget.isAborted());
        return summary;
    }

    private void record(Progress last, BooleanSupplier wanted) {
        if (wanted.getAsBoolean()) {
            options.listener.working("Taking pictures for the report", 0, -1);
        }
        Studio studio = new Studio(recorder, ready.app(), options.out, wanted);
        try (ProbeLines lines = new ProbeLines(ready.prepared().directory())) {
            studio.filmFindings(ready.coverage(), lines, TIME_FOR_FILMS);
        } catch (IOException e) {
            throw new FumbleException(
                    "Cannot read " + ready.prepared().directory() + ": " + ExceptionUtils.getMessage(e), e);
        }
        studio.mapScreens(
                last,
                ready.embedded().apiLevel(),
                options.login != null,
                ObjectUtils.median(LEAST_TIME_FOR_MAP, last.elapsed().dividedBy(5), MOST_TIME_FOR_MAP));
    }

    /** Writes the reports from the output folder, so this comes after the last change to {@code report.json}. */
    void write() {
        Reports.write(options.out, options.sources);
    }

    @Override
    public void close() {
        recorder.close();
    }
}
