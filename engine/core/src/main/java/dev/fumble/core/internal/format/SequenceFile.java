package dev.fumble.core.internal.format;

import dev.fumble.core.event.Sequence;
import dev.fumble.core.extension.Check;
import org.jspecify.annotations.Nullable;

/**
 * What a sequence file holds.
 *
 * @param app the package that it was recorded on, if it says so
 * @param finding the finding that it reproduces, if any
 */
public record SequenceFile(
        Sequence sequence, @Nullable String app, @Nullable Expected finding) {
    static final int FORMAT = 1;

    /**
     * Identifies the finding that a replay should show.
     *
     * @param check shows it, if it is no crash. Its treatment is the end of the sequence
     */
    public record Expected(
            String oracle,
            String signature,
            String title,
            @Nullable Check check) {
        public Expected(String oracle, String signature, String title) {
            this(oracle, signature, title, null);
        }
    }
}
