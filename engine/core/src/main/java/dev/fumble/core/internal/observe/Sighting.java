package dev.fumble.core.internal.observe;

import dev.fumble.core.event.Event;
import dev.fumble.core.event.Sequence;
import dev.fumble.core.extension.Check;
import dev.fumble.core.extension.Finding;
import dev.fumble.core.internal.text.Texts;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A finding, and the oracle that reported it.
 *
 * @param check shows it, if it came from comparing screens
 * @param differences all that the check showed, a line each
 * @param signatures those of all that the check showed. Which comes first depends on the route
 */
public record Sighting(
        String oracle, Finding finding, @Nullable Check check, List<String> differences, List<String> signatures) {
    /** Two of a million findings would share an id once in 500 campaigns. */
    private static final int ID_DIGITS = 12;

    public Sighting(String oracle, Finding finding) {
        this(oracle, finding, null, List.of(), List.of());
    }

    /** What a person does to see it after {@code route}, which for a check stops short of the treatment. */
    public Sequence stepsAfter(Route route) {
        List<Event> treatment = check == null ? List.of() : check.treatment();
        return Sequence.of(
                Stream.concat(route.events().stream(), treatment.stream()).toList());
    }

    /** The opposite of {@link #stepsAfter}. */
    public Route routeOf(Sequence steps) {
        return Route.of(steps)
                .first(steps.size() - (check == null ? 0 : check.treatment().size()));
    }

    /** Its own signature and those that came with it. Checks that share one are taken for one bug. */
    public Stream<String> allSignatures() {
        return Stream.concat(Stream.of(finding.signature()), signatures.stream());
    }

    /** Equal for sightings of one bug, and safe as the name of a folder. */
    public String id() {
        return oracle.toLowerCase(Locale.ROOT) + "-" + Texts.hash(finding.signature(), ID_DIGITS);
    }
}
