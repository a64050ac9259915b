package dev.fumble.core.internal.store;

import dev.fumble.core.event.Sequence;
import dev.fumble.core.internal.observe.Sighting;
import dev.fumble.core.report.SavedFinding;
import java.nio.file.Path;
import java.util.List;

/**
 * A finding as it is stored.
 *
 * @param sha256 the build of the app that it was last seen or checked on
 */
public record FindingRecord(Sighting sighting, Sequence sequence, Path replay, String sha256, int hits, int tries)
        implements SavedFinding {
    /** A confirmed finding fails people's builds. A coin-flip failure passes three replays only once in eight. */
    public static final int REPLAYS_TO_CONFIRM = 3;

    @Override
    public String id() {
        return sighting.id();
    }

    @Override
    public String oracle() {
        return sighting.oracle();
    }

    @Override
    public Status status() {
        if (hits == 0) {
            return Status.UNCONFIRMED;
        }
        return hits == tries && tries >= REPLAYS_TO_CONFIRM ? Status.CONFIRMED : Status.FLAKY;
    }

    @Override
    public String title() {
        return sighting.finding().title();
    }

    @Override
    public String stack() {
        return sighting.finding().stack();
    }

    @Override
    public List<String> differences() {
        return sighting.differences();
    }
}
