package dev.fumble.os.internal.util;

import com.github.curiousoddman.rgxgen.RgxGen;
import com.github.curiousoddman.rgxgen.config.RgxGenOption;
import com.github.curiousoddman.rgxgen.config.RgxGenProperties;
import com.github.curiousoddman.rgxgen.model.RgxGenCharsDefinition;
import com.github.curiousoddman.rgxgen.model.WhitespaceChar;
import dev.fumble.jvm.internal.boot.Operands;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Makes up texts that a regular expression of the app's matches. One expression always gets the same ones. */
public final class Examples {
    private static final int EXAMPLES = 2;
    private static final int DRAWS = 6;
    private static final int MOST_REPEATS = 3;

    /** Repeats multiply when they are nested, and nothing bounds the text while it is made. */
    private static final double LARGEST_PRODUCT_OF_REPEATS = 1e6;

    private static final int MOST_KNOWN = 1000;

    private static final Pattern FLAGS = Pattern.compile("\\(\\?[a-zA-Z]+\\)");
    /** Mostly meant as a dot. Kept as one, an address that the app has put into its pattern is still known for a secret. */
    private static final Pattern LONE_DOT = Pattern.compile("(?<!\\\\)\\.(?![*+?{])");

    private static final Pattern REPEAT = Pattern.compile("\\{(?:\\d*,)?(\\d+),?}");
    private static final Pattern CONTROLS = Pattern.compile("[\\p{C}&&[^\\n\\t]]");
    private static final Map<String, List<String>> KNOWN = new HashMap<>();

    private Examples() {}

    /** None if the expression uses what the generator does not know. */
    public static List<String> of(String regex) {
        if (KNOWN.size() > MOST_KNOWN) {
            KNOWN.clear();
        }
        return KNOWN.computeIfAbsent(
                regex,
                unused -> generate(
                        LONE_DOT.matcher(FLAGS.matcher(regex).replaceAll("")).replaceAll("\\\\.")));
    }

    private static List<String> generate(String regex) {
        if (productOfRepeats(regex) > LARGEST_PRODUCT_OF_REPEATS) {
            return List.of();
        }
        RgxGenProperties options = new RgxGenProperties();
        RgxGenOption.INFINITE_PATTERN_REPETITION.setInProperties(options, MOST_REPEATS);
        RgxGenOption.DOT_MATCHES_ONLY.setInProperties(options, RgxGenCharsDefinition.of("abc"));
        RgxGenOption.WHITESPACE_DEFINITION.setInProperties(options, List.of(WhitespaceChar.SPACE));
        Random random = new Random(regex.hashCode());
        try {
            RgxGen generator = RgxGen.parse(options, regex);
            return Stream.generate(() -> generator.generate(random))
                    .limit(DRAWS)
                    .filter(text -> !text.isBlank()
                            && text.length() <= Operands.MAX_LENGTH
                            && !CONTROLS.matcher(text).find())
                    .distinct()
                    .limit(EXAMPLES)
                    .toList();
        } catch (RuntimeException | StackOverflowError notUnderstood) {
            return List.of();
        }
    }

    /** As if each held the next. An open repeat counts only after a group, since nothing else can hold another. */
    private static double productOfRepeats(String regex) {
        double product = Math.pow(MOST_REPEATS, regex.split("\\)[*+]", -1).length - 1);
        for (Matcher repeat = REPEAT.matcher(regex); repeat.find(); ) {
            product *= Math.max(1, Double.parseDouble(repeat.group(1)));
        }
        return product;
    }
}
