package dev.fumble.report.internal.results;

import dev.fumble.core.event.Sequence;
import dev.fumble.core.extension.Check;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * One finding, with what its folder holds.
 *
 * @param check how it is shown, if that is by comparing two screens
 * @param fails whether it fails the campaign
 */
public record Bug(
        Outline.Entry entry,
        Path home,
        Sequence sequence,
        @Nullable Check check,
        Evidence evidence,
        boolean fails) {
    /** The pictures of a finding that compares two screens. */
    public static final List<String> COMPARED = List.of("expected.png", "actual.png");

    /** Its folder, relative to the output folder. */
    public String link() {
        return "findings/" + entry.id() + "/";
    }

    /** How well it replays, and why it does not count if it does not. */
    public String standing() {
        String replays = entry.tries() == 0 ? "not replayed yet" : entry.hits() + " of " + entry.tries() + " replays";
        return StringUtils.capitalize(entry.status()) + " (" + replays + ")."
                + (entry.forged() ? " It needs an intent or a broadcast that Fumble made up." : "")
                + (entry.known() ? " Known from the baseline." : "")
                + (entry.ignored().isEmpty() ? "" : " Ignored: " + entry.ignored());
    }

    public Optional<Path> picture(String name) {
        return Results.picture(home, name);
    }
}
