package dev.fumble.core.internal.observe;

import java.util.regex.Pattern;

/** The classes of text that apps get wrong in different ways. A text is of the first that fits. */
enum TextClass {
    EMPTY("^$"),
    BLANK("^\\s+$"),
    VERY_LONG("(?s)^.{200}"),
    ZERO("^[-+]?0+([.,]0+)?$"),
    OVERFLOW("^-?[0-9]{10}"),
    NEGATIVE("^-[0-9]"),
    DECIMAL_COMMA("^[0-9]+,[0-9]+$"),
    DECIMAL("^[0-9]*\\.[0-9]*$"),
    NUMBER("^[0-9]+$"),
    ONE_CHARACTER("^\\p{ASCII}$"),
    ADDRESS("://|@"),
    QUOTE("['\"]"),
    BACKSLASH("\\\\"),
    MARKUP("[&<>]"),
    FORMAT("[%{$]"),
    PATH("/|^\\.\\."),
    LINES("\\n"),
    EMOJI("\\p{So}"),
    RIGHT_TO_LEFT("[\\p{IsArabic}\\p{IsHebrew}]"),
    COMBINING("\\p{Mn}"),
    PLAIN("");

    private static final TextClass[] ALL = values();

    /** Most texts, which would otherwise be tried against every pattern. */
    private static final Pattern WORDS = Pattern.compile("[A-Za-z][A-Za-z0-9 ]{1,198}");

    private final Pattern pattern;

    TextClass(String pattern) {
        this.pattern = Pattern.compile(pattern);
    }

    static TextClass of(String text) {
        if (WORDS.matcher(text).matches()) {
            return PLAIN;
        }
        for (TextClass one : ALL) {
            if (one.pattern.matcher(text).find()) {
                return one;
            }
        }
        return PLAIN;
    }
}
