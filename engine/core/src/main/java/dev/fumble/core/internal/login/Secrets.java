package dev.fumble.core.internal.login;

import dev.fumble.core.screen.Widget;
import java.util.BitSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The texts that must not get out. Safe for several threads. */
public final class Secrets {
    static final String MASK = "***";

    /** A frame holds only names from the app's code, and a crash is recognised by them. */
    private static final Pattern FRAME = Pattern.compile("(?m)^\\tat [\\w$.<>/-]+\\([\\w$. -]*(?::\\d+)?\\)$");

    private final Set<String> values = ConcurrentHashMap.newKeySet();
    private final List<Pattern> spellings = new CopyOnWriteArrayList<>();

    synchronized void add(String value) {
        if (!value.isBlank() && values.add(value)) {
            spellings.addAll(Spellings.of(value.strip()));
        }
    }

    boolean occurIn(String text) {
        return !text.isEmpty()
                && spellings.stream()
                        .anyMatch(spelling -> spelling.matcher(text).find());
    }

    boolean occurIn(Widget widget) {
        return occurIn(widget.text())
                || occurIn(widget.hint())
                || occurIn(widget.description())
                || occurIn(widget.id());
    }

    String hide(String text) {
        return masked(text, places(text));
    }

    /** Like {@link #hide}, but leaves the frames of stack traces alone. */
    String hideInTrace(String text) {
        BitSet places = places(text);
        if (!places.isEmpty()) {
            FRAME.matcher(text).results().forEach(frame -> places.clear(frame.start(), frame.end()));
        }
        return masked(text, places);
    }

    /** All are found before any is replaced, so that of two secrets that overlap nothing is left. */
    private BitSet places(String text) {
        BitSet places = new BitSet();
        for (Pattern spelling : spellings) {
            Matcher matcher = spelling.matcher(text);
            for (int from = 0; from < text.length() && matcher.find(from); from = matcher.start() + 1) {
                places.set(matcher.start(), matcher.end());
            }
        }
        return places;
    }

    private static String masked(String text, BitSet places) {
        StringBuilder out = new StringBuilder();
        int kept = 0;
        for (int start = places.nextSetBit(0); start >= 0; start = places.nextSetBit(kept)) {
            out.append(text, kept, start).append(MASK);
            kept = places.nextClearBit(start);
        }
        return kept == 0 ? text : out.append(text, kept, text.length()).toString();
    }
}
