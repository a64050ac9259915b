package dev.fumble.core.extension;

import dev.fumble.core.trace.Step;
import java.util.List;
import java.util.Optional;

/**
 * Finds bugs by comparing screens. Fumble gives the treatment in the run that is under way, which is cheap. Only if the
 * oracle then sees a difference are the treatment and the control run from a clean start, and only what those show is
 * a finding.
 */
public interface CheckOracle extends Oracle {
    /** A check that is worth making on the live screen. One that is returned is made, so it need not come again. */
    Optional<Check> propose(Run run);

    /**
     * One finding for each thing that should have come out equal and did not, the most telling first. They are reported
     * together, under the first. The answer must follow from the moments alone.
     */
    List<Finding> compare(Check.Moments moments);

    @Override
    default List<Finding> inspect(Step step) {
        return List.of();
    }
}
