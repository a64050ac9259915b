package dev.fumble.jvm.internal.boot;

import java.text.SimpleDateFormat;
import java.util.Arrays;
import java.util.Calendar;
import java.util.Locale;
import java.util.Set;
import java.util.TimeZone;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** Makes the JDK write and read dates as Android does. Apps parse what they have printed, so the exact text matters. */
public final class Dates {
    /** The place of "Z" among the letters of a date pattern. */
    private static final int OFFSET_LETTER = 18;

    /** "XXX", which is the only form that insists on a colon. */
    private static final int LETTERS_OF_A_ZONE_WITH_COLON = 3;

    /** "ZZZZ" gives "GMT+01:00", and more letters give "+01:00". */
    private static final int LETTERS_OF_AN_OFFSET_WITH_GMT = 4;

    private static final int MONTHS = 12;
    private static final int MINUTES_IN_AN_HOUR = 60;

    /** All the abbreviations that ICU has in American English. */
    private static final Set<String> AMERICAN_NAMES =
            Set.of("UTC GMT AST ADT EST EDT CST CDT MST MDT PST PDT AKST AKDT HST HDT".split(" "));

    private Dates() {}

    /** Android's date patterns also have "c", the day of the week on its own, and "b" and "B", which print nothing. */
    public static String pattern(String pattern) {
        if (!Libcore.isOn()) {
            return pattern;
        }
        StringBuilder known = new StringBuilder(pattern.length());
        boolean quoted = false;
        for (int i = 0; i < pattern.length(); i++) {
            char letter = pattern.charAt(i);
            quoted ^= letter == '\'';
            if (quoted || (letter != 'b' && letter != 'B')) {
                known.append(!quoted && letter == 'c' ? 'E' : letter);
            }
        }
        return known.toString();
    }

    /** No locale has letters of its own on Android. The JDK's have only the first of them, and refuse the others. */
    public static @Nullable String untranslated(String pattern, String fromLetters, String toLetters) {
        boolean same = fromLetters.startsWith(toLetters) || toLetters.startsWith(fromLetters);
        return same && Libcore.isOn() ? pattern : null;
    }

    public static @Nullable Locale calendarLocale(@Nullable Locale locale) {
        return locale == null && Libcore.isOn() ? Locale.getDefault() : locale;
    }

    public static int nameStyle(int style) {
        return style == Calendar.ALL_STYLES && Libcore.isOn() ? Calendar.SHORT : style;
    }

    /** The JDK adds an empty thirteenth, which an app would offer in its list of months. */
    public static String[] months(String[] names) {
        return Libcore.isOn() && names.length > MONTHS && "".equals(names[MONTHS])
                ? Arrays.copyOf(names, MONTHS)
                : names;
    }

    /** {@code Date.toString} prints this name, and {@code Date.parse} knows no "CET" and misreads China's "CST". */
    public static String zoneName(String name, TimeZone zone, boolean daylight, int style, Locale locale) {
        if (!Libcore.isOn()
                || style != TimeZone.SHORT
                || !(locale.equals(Locale.US) || locale.equals(Locale.ENGLISH))) {
            return name;
        }
        int offset = zone.getRawOffset() + (daylight ? zone.getDSTSavings() : 0);
        return offset <= 0 && AMERICAN_NAMES.contains(name) ? name : offsetName(offset);
    }

    /** A zone is named by today's offset. A format knows its date, on which the zone may have had another. */
    public static String zoneNameOnDate(String name, SimpleDateFormat format) {
        if (!Libcore.isOn() || !(name.startsWith("GMT+") || name.startsWith("GMT-"))) {
            return name;
        }
        Calendar date = format.getCalendar();
        return offsetName(date.get(Calendar.ZONE_OFFSET) + date.get(Calendar.DST_OFFSET));
    }

    private static String offsetName(int millis) {
        long minutes = TimeUnit.MILLISECONDS.toMinutes(millis);
        return String.format(
                Locale.US,
                "GMT%s%02d:%02d",
                minutes < 0 ? "-" : "+",
                Math.abs(minutes) / MINUTES_IN_AN_HOUR,
                Math.abs(minutes) % MINUTES_IN_AN_HOUR);
    }

    /** For {@code Date.parse}, which takes a colon in an offset only on Android. */
    public static @Nullable String withPlainOffset(@Nullable String date) {
        return date == null || !Libcore.isOn() ? date : date.replaceFirst("([+-]\\d\\d?):(\\d\\d)\\b", "$1$2");
    }

    /** Whether to expect a colon in the offset of a time zone, whose hours begin at {@code start}. */
    public static boolean zoneHasColon(boolean expected, String text, int start, int letters) {
        if (!Libcore.isOn() || letters == LETTERS_OF_A_ZONE_WITH_COLON) {
            return expected;
        }
        boolean endsWithHours = start + 2 >= text.length();
        return endsWithHours ? expected : text.charAt(start + 1) == ':' || text.charAt(start + 2) == ':';
    }

    /** Follows each field that a format has written. The JDK writes an offset as "+0100" however many its letters. */
    public static void lengthenOffset(int letter, int letters, Object output) {
        if (letter != OFFSET_LETTER || letters < LETTERS_OF_AN_OFFSET_WITH_GMT || !Libcore.isOn()) {
            return;
        }
        // Newer JDKs wrap the buffer.
        Object text = output instanceof StringBuffer
                ? output
                : JdkAccess.require(JdkAccess.field(output.getClass(), "sb"), output);
        insertBeforeLast(text, "00".length(), ":");
        if (letters == LETTERS_OF_AN_OFFSET_WITH_GMT) {
            insertBeforeLast(text, "+01:00".length(), "GMT");
        }
    }

    @SuppressWarnings("JdkObsolete") // Formats write to it.
    private static void insertBeforeLast(Object text, int characters, String inserted) {
        if (text instanceof StringBuffer buffer) {
            buffer.insert(buffer.length() - characters, inserted);
        } else if (text instanceof StringBuilder builder) {
            builder.insert(builder.length() - characters, inserted);
        }
    }
}
