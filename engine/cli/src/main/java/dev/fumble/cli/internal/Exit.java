package dev.fumble.cli.internal;

import dev.fumble.Report;
import dev.fumble.core.report.Replay;

/** The exit codes. Builds depend on them. */
final class Exit {
    static final int CLEAN = 0;
    static final int FAILED = 1;
    static final int BAD_INPUT = 2;
    static final int PROVES_NOTHING = 3;
    static final int FINDING = 77;

    private Exit() {}

    static int of(Report report) {
        if (!report.newFindings().isEmpty()) {
            return FINDING;
        }
        return report.events() == 0 || !report.gatesMissed().isEmpty() ? PROVES_NOTHING : CLEAN;
    }

    static int of(Replay replay) {
        return switch (replay.verdict()) {
            case PASSED -> CLEAN;
            case FAILED, FAILED_DIFFERENTLY -> FINDING;
            case NOT_FOLLOWED -> PROVES_NOTHING;
        };
    }
}
