package dev.fumble.jvm.internal.boot;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.ListIterator;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** What Android changed along with the JDK, and keeps as it was for an app that targets an older level. */
public final class OldTargets {
    private static final int FIRST_COUNTED_SORT_LEVEL = 26;
    private static final int FIRST_STRICT_LEVEL = 34;
    private static final int FIRST_STRICT_FORMAT_LEVEL = 35;
    private static final int FIRST_OBJECT_ARRAY_LEVEL = 35;
    private static final int FIRST_NEW_LANGUAGE_CODES_LEVEL = 35;

    private static final int LONGEST_STRICT_UUID = 36;
    private static final int GROUPS_IN_A_UUID = 5;
    private static final int HEXADECIMAL = 16;

    /** Takes the place of a queue's first element for as long as the JDK looks at it. */
    private enum Placeholder {
        COMPARABLE
    }

    private OldTargets() {}

    /** Old apps cast the result of {@code Arrays.asList(strings).toArray()} to {@code String[]}. */
    public static Object @Nullable [] copyOfBackingArray(Object[] backing) {
        return isBelow(FIRST_OBJECT_ARRAY_LEVEL) ? backing.clone() : null;
    }

    /** Replaces Collections.sort. For old apps it only sets elements, so a loop over the list can go on after it. */
    public static <T> void sort(List<T> list, @Nullable Comparator<? super T> order) {
        if (!isBelow(FIRST_COUNTED_SORT_LEVEL)) {
            list.sort(order);
            return;
        }
        List<T> sorted = new ArrayList<>(list);
        sorted.sort(order);
        ListIterator<T> places = list.listIterator();
        for (T element : sorted) {
            places.next();
            places.set(element);
        }
    }

    public static <T> void sort(List<T> list) {
        sort(list, null);
    }

    /** For older apps, an argument index of zero means the next argument. */
    public static @Nullable String format(@Nullable String format) {
        if (format == null || !isBelow(FIRST_STRICT_FORMAT_LEVEL) || !format.contains("%0$")) {
            return format;
        }
        StringBuilder known = new StringBuilder(format);
        for (int i = known.indexOf("%"); i >= 0; i = known.indexOf("%", i + 2)) {
            if (known.indexOf("%0$", i) == i) {
                known.delete(i + 1, i + 3);
            }
        }
        return known.toString();
    }

    public static String languageCode(String code) {
        if (!isBelow(FIRST_NEW_LANGUAGE_CODES_LEVEL)) {
            return code;
        }
        return switch (code) {
            case "he" -> "iw";
            case "id" -> "in";
            case "yi" -> "ji";
            default -> code;
        };
    }

    /** A lone element of a priority queue is compared with nothing, so it need not be comparable. */
    public static Object hideFirst(Object element, int size) {
        return size == 0 && !(element instanceof Comparable) && isBelow(FIRST_STRICT_LEVEL)
                ? Placeholder.COMPARABLE
                : element;
    }

    public static void showFirst(@Nullable Object[] heap, Object element) {
        if (heap[0] == Placeholder.COMPARABLE) {
            heap[0] = element;
        }
    }

    /** A UUID with more digits in its groups than the JDK takes, or null for any other text. */
    public static @Nullable UUID overlongUuid(@Nullable String text) {
        if (text == null || text.length() <= LONGEST_STRICT_UUID || !isBelow(FIRST_STRICT_LEVEL)) {
            return null;
        }
        long[] groups = Arrays.stream(text.split("-"))
                .mapToLong(group -> Long.parseLong(group, HEXADECIMAL))
                .toArray();
        if (groups.length != GROUPS_IN_A_UUID) {
            return null;
        }
        return new UUID(
                groups[0] << Integer.SIZE | groups[1] << Short.SIZE | groups[2],
                groups[3] << (Long.SIZE - Short.SIZE) | groups[4]);
    }

    /** Drops each "$" that names no group, where the JDK would throw. Since Android 10 one at the end does throw. */
    public static @Nullable String replacement(@Nullable String text) {
        if (text == null || text.indexOf('$') < 0 || !isBelow(FIRST_STRICT_LEVEL)) {
            return text;
        }
        StringBuilder kept = new StringBuilder();
        boolean escaped = false;
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            boolean stays = i + 1 < text.length()
                    ? "{0123456789".indexOf(text.charAt(i + 1)) >= 0
                    : Libcore.apiLevel() > Libcore.LAST_OLD_REGEX_LEVEL;
            if (escaped || c != '$' || stays) {
                kept.append(c);
            }
            escaped = !escaped && c == '\\';
        }
        return kept.toString();
    }

    private static boolean isBelow(int level) {
        return Libcore.isOn() && Libcore.targetLevel() < level;
    }
}
