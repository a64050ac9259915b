package dev.fumble.internal;

import dev.fumble.core.FumbleException;
import dev.fumble.core.internal.ci.Judgement;
import dev.fumble.core.internal.ci.Policy;
import dev.fumble.core.internal.store.Json;
import dev.fumble.core.internal.store.Summary;
import dev.fumble.core.internal.text.Texts;
import dev.fumble.report.internal.Reports;
import dev.fumble.report.internal.suspects.Sources;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Judges a campaign as it stands, and brings every report up to date. Safe for several threads. */
final class Publisher {
    private static final Logger LOG = LoggerFactory.getLogger(Publisher.class);

    private final Options options;
    private final Policy policy;
    private final Advice advice;
    private @Nullable Sources sources;
    private volatile @Nullable Judgement judgement;
    private boolean warned;

    Publisher(Options options, Policy policy, Advice advice) {
        this.options = options;
        this.policy = policy;
        this.advice = advice;
    }

    /**
     * Only {@code report.json} must succeed: the others can be made from it later, and are not worth a night's search.
     *
     * @param record saves what the page needs beyond that file
     */
    synchronized void publish(Summary summary, List<String> activities, Runnable record) {
        Judgement now = policy.judge(summary.progress(), activities);
        judgement = now;
        Json.write(options.out.resolve("report.json"), now.addTo(summary.toJson()));
        advice.mark();
        try {
            record.run();
            if (sources == null) {
                sources = Sources.under(options.sources);
            }
            Reports.refresh(options.out, sources);
        } catch (FumbleException e) {
            if (!warned) {
                LOG.warn("Only report.json is up to date. {}", Texts.line(String.valueOf(e.getMessage())));
            }
            warned = true;
        }
    }

    /** That of the latest report. */
    Judgement judgement() {
        return Objects.requireNonNull(judgement);
    }
}
