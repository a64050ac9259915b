package dev.fumble.strategies.internal.common;

import dev.fumble.core.screen.Widget;
import dev.fumble.core.screen.Widget.Trait;
import java.util.List;
import java.util.random.RandomGenerator;

/** Ordinary text for a field, going by its input type, its hint and its id. */
public final class Words {
    // The bits of android.text.InputType.
    private static final int CLASS_MASK = 0x0f;
    private static final int VARIATION_MASK = 0xff0;
    private static final int NUMBER = 2;
    private static final int PHONE = 3;
    private static final int DATE_TIME = 4;
    private static final int DECIMAL_FLAG = 0x2000;
    private static final int MULTI_LINE_FLAG = 0x20000;
    private static final int URI = 0x10;
    private static final int EMAIL = 0x20;
    private static final int WEB_EMAIL = 0xd0;
    private static final int TIME = 0x20;

    /** Few, so that names repeat and searches find something. Unlike labels, so that they are known for content. */
    private static final List<String> PLAIN = List.of("Walnut", "Juniper", "Ripe quince", "Saffron and sage");

    private static final List<String> NUMBERS = List.of("1", "2", "5", "12", "100", "0");
    private static final List<String> DECIMALS = List.of("1", "2.5", "12", "100", "0.75", "0");
    private static final List<String> PHONES = List.of("5550100", "+12025550123");
    private static final List<String> DATES = List.of("2020-02-15", "02/15/2020", "15.02.2020");
    private static final List<String> TIMES = List.of("09:30", "17:45");

    /** Always the same, so that a field which asks for it again gets it again. */
    private static final List<String> PASSWORDS = List.of("Walnut-1234");

    // Names under .invalid never resolve, so an app that uses what was typed reaches nobody.
    private static final List<String> URLS = List.of("https://fumble.invalid/", "http://fumble.invalid/feed.xml");
    private static final List<String> HOSTS = List.of("fumble.invalid");
    private static final List<String> EMAILS = List.of("walnut@fumble.invalid");

    private static final List<Clue> CLUES = List.of(
            new Clue("e-?mail", EMAILS),
            new Clue("url|uri|link|website|feed|https?", URLS),
            new Clue("port|amount|quantity|count|number|price|age|size|weight|value|duration|year", NUMBERS),
            new Clue("host|hostname|server|domain", HOSTS),
            new Clue("phone|mobile", PHONES),
            new Clue("date|birthday", DATES),
            new Clue("time", TIMES));

    private record Clue(Phrases words, List<String> texts) {
        Clue(String words, List<String> texts) {
            this(Phrases.anywhere(words), texts);
        }
    }

    private Words() {}

    /** A text that the app will probably accept. */
    public static String fitting(Widget field, RandomGenerator random) {
        return pick(choices(field), random);
    }

    /** Words, whatever the field is meant for, unless its keyboard has no letters. */
    public static String plain(Widget field, RandomGenerator random) {
        return pick(hasLetters(field) ? PLAIN : choices(field), random);
    }

    /** Whether the field takes any text, but seems meant for text of a certain form. */
    public static boolean wantsAFormat(Widget field) {
        return hasLetters(field) && !choices(field).equals(PLAIN);
    }

    public static boolean hasLines(Widget field) {
        return hasLetters(field) && (field.inputType() & MULTI_LINE_FLAG) != 0;
    }

    public static boolean hasLetters(Widget field) {
        int kind = field.inputType() & CLASS_MASK;
        return kind != NUMBER && kind != PHONE && kind != DATE_TIME;
    }

    private static List<String> choices(Widget field) {
        int variation = field.inputType() & VARIATION_MASK;
        return switch (field.inputType() & CLASS_MASK) {
            case NUMBER -> {
                if (field.is(Trait.PASSWORD)) {
                    yield List.of("1234");
                }
                yield (field.inputType() & DECIMAL_FLAG) == 0 ? NUMBERS : DECIMALS;
            }
            case PHONE -> PHONES;
            case DATE_TIME -> variation == TIME ? TIMES : DATES;
            default -> textChoices(field, variation);
        };
    }

    private static List<String> textChoices(Widget field, int variation) {
        if (field.is(Trait.PASSWORD)) {
            return PASSWORDS;
        }
        if (variation == URI) {
            return URLS;
        }
        if (variation == EMAIL || variation == WEB_EMAIL) {
            return EMAILS;
        }
        for (Clue clue : CLUES) {
            if (clue.words().areOn(field)) {
                return clue.texts();
            }
        }
        return PLAIN;
    }

    private static String pick(List<String> texts, RandomGenerator random) {
        return texts.get(random.nextInt(texts.size()));
    }
}
