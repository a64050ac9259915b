package dev.fumble.jvm.internal.boot;

import java.lang.invoke.MethodHandle;
import java.lang.reflect.AccessibleObject;
import java.lang.reflect.Constructor;
import java.lang.reflect.Modifier;
import java.util.Currency;
import java.util.Locale;
import java.util.concurrent.ThreadPoolExecutor;
import org.jspecify.annotations.Nullable;

/** Lets through what every level of Android accepts and the JDK refuses, so that it is not taken for the app's fault. */
public final class Tolerance {
    /** "XXX" in a date pattern, which is the only one that insists on a colon. */
    private static final int LETTERS_OF_A_ZONE_WITH_COLON = 3;

    /** In the mask of a URI's characters from 64 up. */
    private static final long UNDERSCORE = 1L << ('_' - 64);

    private Tolerance() {}

    /** ART asks only whether a method or field is public, and not whether its class is. For a constructor it asks both. */
    public static boolean mayAccess(boolean really, AccessibleObject member, @Nullable Class<?> caller, int modifiers) {
        return really
                || (Libcore.isOn()
                        && Modifier.isPublic(modifiers)
                        && !(member instanceof Constructor)
                        && caller != null
                        && !caller.getModule().isNamed());
    }

    /** Picasso, for one, raises the size of a pool's core before its maximum. */
    public static void makeRoomForCore(ThreadPoolExecutor pool, int core) {
        if (Libcore.isOn() && core > pool.getMaximumPoolSize()) {
            JdkAccess.set(JdkAccess.field(ThreadPoolExecutor.class, "maximumPoolSize"), pool, core);
        }
    }

    public static @Nullable Locale calendarLocale(@Nullable Locale locale) {
        return locale == null && Libcore.isOn() ? Locale.getDefault() : locale;
    }

    /** Whether to expect a colon in the offset of a time zone, whose hours begin at {@code start}. */
    public static boolean zoneHasColon(boolean expected, String text, int start, int letters) {
        if (!Libcore.isOn() || letters == LETTERS_OF_A_ZONE_WITH_COLON) {
            return expected;
        }
        boolean endsWithHours = start + 2 >= text.length();
        return endsWithHours ? expected : text.charAt(start + 1) == ':' || text.charAt(start + 2) == ':';
    }

    public static long hostCharacters(long mask) {
        return Libcore.isOn() ? mask | UNDERSCORE : mask;
    }

    /** Android's Base64 ends its text with a line break, and many apps put that straight into a header. */
    public static @Nullable String headerValue(@Nullable String value) {
        return value == null || !Libcore.isOn() ? value : value.replaceFirst("(\r\n|\r|\n)\\z", "");
    }

    /**
     * Replaces the JDK's own look-up, which makes and keeps a currency if it is told the digits. Any three letters are
     * one to ICU.
     */
    public static Currency currency(String code, int unknownDigits, int number) throws Throwable {
        MethodHandle lookUp = JdkAccess.method(Currency.class, "getInstance", String.class, int.class, int.class);
        try {
            return (Currency) lookUp.invokeExact(code, unknownDigits, number);
        } catch (IllegalArgumentException unlisted) {
            if (!Libcore.isOn() || !code.matches("[A-Za-z]{3}")) {
                throw unlisted;
            }
            String name = code.toUpperCase(Locale.ROOT);
            return name.equals(code) ? (Currency) lookUp.invokeExact(name, 2, number) : Currency.getInstance(name);
        }
    }
}
