package dev.fumble.core.extension;

import dev.fumble.core.event.Event;
import dev.fumble.core.trace.Step;
import java.util.List;

/**
 * How a bug that does not crash is shown. After the same steps, one run gets the treatment and another the control.
 * A check is stored with its finding, so it replays and shrinks as a crash does.
 *
 * @param treatment what should change nothing, such as turning the phone twice
 * @param control what changes all that the treatment may change, such as waiting at least as long
 */
public record Check(List<Event> treatment, List<Event> control) {
    public Check {
        treatment = List.copyOf(treatment);
        control = List.copyOf(control);
        if (treatment.isEmpty()) {
            throw new IllegalArgumentException("A check needs a treatment");
        }
    }

    /**
     * The four moments of a check. Each has a screen. What differs between the first two changes without the treatment,
     * and what differs between the last two is random or counts something, so neither is a bug.
     *
     * @param before where both runs stood. The steps that led there precede it
     * @param control after the control
     * @param treated after the treatment
     * @param treatedAgain after the treatment was given a second time
     */
    public record Moments(Step before, Step control, Step treated, Step treatedAgain) {}
}
