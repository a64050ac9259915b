package dev.fumble.strategies.internal.text;

import dev.fumble.core.screen.Widget;
import dev.fumble.strategies.internal.common.Words;
import java.util.List;

/** The texts that apps get wrong, a few of each class, the likeliest first. */
final class CornerCases {
    /** Past the limits of file names, of most columns and of a line on any screen. */
    private static final int VERY_LONG = 600;

    // Too large for an int and for a long; what a lenient keyboard lets through; and the edges of what fits.
    private static final List<String> NUMBERS = List.of(
            "99999999999", "", "0", "-1", ".", "1,5", "99999999999999999999", "-", "2147483647", "0.001", "007");

    private static final List<String> WORDS = List.of(
            "",
            "O'Neill",
            " ",
            "a/b",
            "x",
            "50%s %d",
            "say \"hi\"",
            "back\\slash\\",
            "<b>&amp;</b> & <",
            "a(b[*+?",
            "Long words ".repeat(VERY_LONG / "Long words ".length()),
            "\uD83D\uDC69\u200D\uD83D\uDE80",
            "..",
            "null",
            "\u0645\u0631\u062D\u0628\u0627 \u05E9\u05DC\u05D5\u05DD",
            "e\u0301\u0323 \u0130\u00DF",
            "two\nlines",
            "a,b;c:d|e",
            "{0} ${x}",
            "x".repeat(VERY_LONG),
            "CON");

    // Names under .invalid never resolve.
    private static final List<String> FORMATS = List.of(
            "not an address",
            "http://",
            "http://fumble.invalid:99999/a b",
            "ftp://[",
            "@",
            "2021-02-30",
            "31/13/0000",
            "25:61");

    private static final List<String> FOR_A_FORMAT = inOrder(List.of(NUMBERS.subList(0, 4), FORMATS, WORDS, NUMBERS));

    private static final List<String> FOR_WORDS =
            inOrder(List.of(WORDS.subList(0, 4), NUMBERS.subList(0, 1), WORDS, NUMBERS, FORMATS.subList(0, 2)));

    private CornerCases() {}

    /** Those that the field's keyboard can type. The field's own filters still apply. */
    static List<String> forField(Widget field) {
        if (!Words.hasLetters(field)) {
            return NUMBERS;
        }
        return Words.wantsAFormat(field) ? FOR_A_FORMAT : FOR_WORDS;
    }

    private static List<String> inOrder(List<List<String>> groups) {
        return groups.stream().flatMap(List::stream).distinct().toList();
    }
}
