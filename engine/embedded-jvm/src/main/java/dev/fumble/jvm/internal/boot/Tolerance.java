package dev.fumble.jvm.internal.boot;

import java.io.Closeable;
import java.io.FileDescriptor;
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
    /** In the mask of a URI's characters from 64 up. */
    private static final long UNDERSCORE = 1L << ('_' - 64);

    private static final MethodHandle ATTACH;
    private static final MethodHandle CLOSE_ALL;

    static {
        try {
            ATTACH = JdkAccess.method(FileDescriptor.class, "attach", Closeable.class);
            CLOSE_ALL = JdkAccess.method(FileDescriptor.class, "closeAll", Closeable.class);
        } catch (ReflectiveOperationException e) {
            throw JdkAccess.unsupported(e);
        }
    }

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

    /**
     * A JDK's descriptor closes each stream made from it, which frees their locks. Android's closes none, so a subclass's
     * {@code close} must not run.
     */
    public static void lend(FileDescriptor descriptor, Closeable stream) throws Throwable {
        if (!Libcore.isOn() || stream.getClass().getModule().isNamed()) {
            ATTACH.invokeExact(descriptor, stream);
        }
    }

    /** Only a stream that was opened by a path owns its descriptor. Null tells {@link #release} to leave it open. */
    public static @Nullable Closeable ifOwner(Closeable releaser, @Nullable String path) {
        return path == null && Libcore.isOn() && Sandbox.applies() ? null : releaser;
    }

    public static void release(FileDescriptor descriptor, @Nullable Closeable releaser) throws Throwable {
        if (releaser != null) {
            CLOSE_ALL.invokeExact(descriptor, releaser);
        }
    }

    public static long hostCharacters(long mask) {
        return Libcore.isOn() ? mask | UNDERSCORE : mask;
    }

    /** Android's Base64 ends its text with a line break, and many apps put that straight into a header. */
    public static @Nullable String headerValue(@Nullable String value) {
        return value == null || !Libcore.isOn() ? value : withoutEnding(withoutEnding(value, "\n"), "\r");
    }

    private static String withoutEnding(String text, String ending) {
        return text.endsWith(ending) ? text.substring(0, text.length() - ending.length()) : text;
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
