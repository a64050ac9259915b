package dev.fumble.jvm.internal.boot;

import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The texts and patterns that the app compares with what was typed. The hooks run no code of the app's, and throw nothing. */
public final class Operands {
    /** Parts the cases of a switch. No text that can be typed has it. */
    public static final String SEPARATOR = "\n";

    public static final int MAX_LENGTH = 100;

    /** Every comparison of two texts looks through these, and a long form has no more fields. */
    private static final int MAX_TYPED = 16;

    /** A search compares its query with every row of a list. */
    private static final int MAX_FOUND = 32;

    /** Longer ones are mostly Android's own, for links and addresses. */
    private static final int MAX_PATTERN_LENGTH = 300;

    /** A shorter text is part of too much that the user never typed. */
    private static final int SHORTEST_PART = 4;

    private static final Set<String> FOUND = new LinkedHashSet<>();
    private static final Set<String> PATTERNS = new LinkedHashSet<>();

    /** Newest first. Copied on write. */
    private static volatile String[] typed = {};

    private Operands() {}

    public static synchronized void reset() {
        typed = new String[0];
        FOUND.clear();
        PATTERNS.clear();
    }

    public static synchronized void typing(String text) {
        if (!text.isBlank() && !wasTyped(text)) {
            String[] more = new String[Math.min(MAX_TYPED, typed.length + 1)];
            more[0] = text.trim();
            System.arraycopy(typed, 0, more, 1, more.length - 1);
            typed = more;
        }
    }

    /** Called before each comparison, with its two operands. */
    public static void comparing(@Nullable Object left, @Nullable Object right) {
        if (typed.length > 0 && isText(left) && isText(right)) {
            String first = String.valueOf(left);
            String second = String.valueOf(right);
            if (wasTyped(first)) {
                found(second);
            } else if (wasTyped(second)) {
                found(first);
            }
        }
    }

    /** The app may have put a folder before a typed name by the time that it asks for the ending. */
    public static void endingIn(@Nullable String subject, @Nullable String ending) {
        comparing(subject, ending);
        if (subject != null && ending != null && !ending.isBlank()) {
            for (String candidate : typed) {
                if (candidate.length() >= SHORTEST_PART
                        && subject.regionMatches(
                                true, subject.length() - candidate.length(), candidate, 0, candidate.length())) {
                    found("name" + ending);
                }
            }
        }
    }

    /** Called before a regular expression, as a text or a {@code Pattern}, is applied to a subject. */
    public static void matching(@Nullable Object subject, @Nullable Object pattern) {
        if (typed.length > 0 && pattern != null && isText(subject) && holdsTyped(String.valueOf(subject))) {
            foundPattern(pattern.toString());
        }
    }

    /** A switch compares hashes first, so a text that matches no case never reaches {@code equals}. */
    public static void switching(@Nullable String subject, String cases) {
        if (subject != null && wasTyped(subject)) {
            Arrays.stream(cases.split(SEPARATOR, -1)).forEach(Operands::found);
        }
    }

    public static synchronized List<String> drain() {
        List<String> drained = List.copyOf(FOUND);
        FOUND.clear();
        return drained;
    }

    public static synchronized List<String> drainPatterns() {
        List<String> drained = List.copyOf(PATTERNS);
        PATTERNS.clear();
        return drained;
    }

    private static boolean holdsTyped(String text) {
        for (String candidate : typed) {
            if (candidate.length() >= SHORTEST_PART && text.contains(candidate)) {
                return true;
            }
        }
        return wasTyped(text);
    }

    private static synchronized void foundPattern(String regex) {
        if (PATTERNS.size() < MAX_FOUND && regex.length() <= MAX_PATTERN_LENGTH && !holdsTyped(regex)) {
            PATTERNS.add(regex);
        }
    }

    private static boolean isText(@Nullable Object value) {
        return value instanceof String || (value instanceof CharSequence && !AppStatics.isApps(value.getClass()));
    }

    /** Apps trim their input and fold its case before they compare it. */
    private static boolean wasTyped(String text) {
        String trimmed = text.trim();
        for (String candidate : typed) {
            if (candidate.equalsIgnoreCase(trimmed)) {
                return true;
            }
        }
        return false;
    }

    private static synchronized void found(String text) {
        if (FOUND.size() < MAX_FOUND && text.length() <= MAX_LENGTH && !text.isBlank() && !wasTyped(text)) {
            FOUND.add(text);
        }
    }
}
