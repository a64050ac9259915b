package dev.fumble.strategies.internal.common;

import dev.fumble.core.screen.Widget;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Whole words to look for in the id and label of a widget. Safe for several threads. */
public final class Phrases {
    private static final int REMEMBERED = 256;

    private final Pattern pattern;

    /** The same few buttons come on screen after screen. A verdict takes the place of any other with its hash. */
    private final @Nullable Verdict[] verdicts = new Verdict[REMEMBERED];

    private record Verdict(String id, String label, boolean found) {}

    private Phrases(String alternatives, String after) {
        pattern = Pattern.compile("(?<![a-z])(" + alternatives + ")" + after);
    }

    /** {@code alternatives} is a regular expression in lower case. */
    public static Phrases anywhere(String alternatives) {
        return new Phrases(alternatives, "(?![a-z])");
    }

    static Phrases atTheEnd(String alternatives) {
        return new Phrases(alternatives, "$");
    }

    public boolean areOn(Widget widget) {
        int slot = Math.floorMod(31 * widget.id().hashCode() + widget.label().hashCode(), REMEMBERED);
        Verdict verdict = verdicts[slot];
        if (verdict == null
                || !verdict.id().equals(widget.id())
                || !verdict.label().equals(widget.label())) {
            verdict = new Verdict(
                    widget.id(),
                    widget.label(),
                    pattern.matcher(Labels.words(widget)).find());
            verdicts[slot] = verdict;
        }
        return verdict.found();
    }
}
