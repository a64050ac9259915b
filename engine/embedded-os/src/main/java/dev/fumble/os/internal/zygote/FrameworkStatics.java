package dev.fumble.os.internal.zygote;

import android.content.Context;
import dev.fumble.os.internal.link.Lambdas;
import dev.fumble.os.internal.util.Reflect;
import java.lang.ref.Reference;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;

/**
 * Gives each app process a framework that no earlier process has touched, as forking the zygote does on a phone.
 *
 * <p>Everything that the framework's static fields reach is saved, once booting is over or, for a class that an app is
 * the first to use, when that class has initialised. Writing it all back forgets every singleton, cache and listener
 * without a list of them, and keeps the compiled code.
 */
public final class FrameworkStatics {
    /** Values, owners of native memory, caches of what never changes, and what belongs to the JVM or to us. */
    private static final Pattern OPAQUE = Pattern.compile("java\\.lang\\..*|java\\.(io|nio|time|text|net|security)\\..*"
            + "|java\\.util\\.(Locale|regex\\..*|zip\\..*|jar\\..*)|(sun|jdk|com\\.sun|dev\\.fumble|android\\.icu|libcore)\\..*"
            + "|android\\.graphics\\.(?!drawable\\.).*|android\\.content\\.res\\.(ApkAssets|StringBlock)"
            + "|org\\.robolectric\\.(?!shadows\\.|res\\.android\\.NativeObjRegistry).*");

    private static final ObjectSnapshot SNAPSHOT = new ObjectSnapshot(FrameworkStatics::isOpaque);
    private static final ObjectSnapshot PARCELS = new ObjectSnapshot(FrameworkStatics::isOpaque);
    private static final List<Class<?>> BOOT_CLASSES = new ArrayList<>();
    private static boolean booted;

    private FrameworkStatics() {}

    /** Called at the end of the static initialiser of each framework class that has state. */
    public static synchronized void initialized(Class<?> type) {
        if (booted) {
            save(type);
        } else {
            BOOT_CLASSES.add(type);
        }
    }

    static synchronized void freeze(Object... otherRoots) {
        booted = true;
        Arrays.stream(otherRoots).forEach(SNAPSHOT::add);
        BOOT_CLASSES.forEach(FrameworkStatics::save);
    }

    static synchronized void restore() {
        SNAPSHOT.restore();
    }

    static synchronized void restoreParcels() {
        PARCELS.restore();
    }

    private static void save(Class<?> type) {
        try {
            (type.getName().equals("org.robolectric.shadows.ShadowParcel") ? PARCELS : SNAPSHOT).addStatics(type);
        } catch (NoClassDefFoundError e) {
            // The type of one of its fields is missing from the framework jar, so reflection cannot list any of them.
            System.err.println("The static fields of " + type.getName() + " will not be reset: " + e);
        }
    }

    private static boolean isOpaque(Class<?> type) {
        return OPAQUE.matcher(type.getName()).matches()
                || type.getName().contains(Lambdas.MARK)
                || Thread.class.isAssignableFrom(type)
                || ThreadLocal.class.isAssignableFrom(type)
                || Reference.class.isAssignableFrom(type)
                || ClassLoader.class.isAssignableFrom(type)
                || Context.class.isAssignableFrom(type)
                || Proxy.class.isAssignableFrom(type)
                || Reflect.isAppClass(type);
    }
}
