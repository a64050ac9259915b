package dev.fumble.os.internal.zygote;

import java.net.URL;
import java.net.URLClassLoader;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Loads the app. It sees the JDK and what Android offers, and none of the libraries that the worker itself uses. */
final class AppClassLoader extends URLClassLoader {
    private static final Pattern JDK = Pattern.compile("(java|javax|sun|jdk|org\\.w3c|org\\.xml)\\..*");

    /** Packages of the JDK that Android lacks. Libraries probe for them, and some apps bring their own copies. */
    private static final Pattern DESKTOP_ONLY = Pattern.compile(
            "(java\\.(awt(?!\\.font)|applet|rmi|lang\\.(management|instrument))"
                    + "|javax\\.(swing|management|naming|script|imageio|sound|lang|tools|annotation|inject|xml\\.stream))\\..*");

    private static final Pattern ANDROID = Pattern.compile("(android(?!\\.(support|arch|databinding|test)\\.)"
            + "|com\\.android\\.(internal|org|okhttp|i18n|icu)|dalvik|libcore|org\\.(json|xmlpull)"
            + "|dev\\.fumble\\.jvm\\.internal\\.boot)\\..*");

    /** Optional libraries of the platform. The app's own copy comes first. */
    private static final Pattern SHARED_LIBRARIES = Pattern.compile(
            "(org\\.apache\\.(http|harmony|commons\\.(logging|codec))|org\\.kxml2|org\\.ccil|junit|android\\.test)\\..*");

    private static final ClassLoader FRAMEWORK = AppClassLoader.class.getClassLoader();

    /** An inflater tries several packages for each view, and a failed search reads the index of every jar. */
    private static final Set<String> NOT_IN_FRAMEWORK = ConcurrentHashMap.newKeySet();

    static {
        registerAsParallelCapable();
    }

    AppClassLoader(URL classes) {
        super(new URL[] {classes}, ClassLoader.getPlatformClassLoader());
    }

    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        synchronized (getClassLoadingLock(name)) {
            Class<?> type = findLoadedClass(name);
            if (type == null && isOnBootClassPath(name)) {
                type = fromFramework(name);
            }
            return type == null ? fromApp(name) : type;
        }
    }

    private static boolean isOnBootClassPath(String name) {
        return ANDROID.matcher(name).matches()
                || (JDK.matcher(name).matches() && !DESKTOP_ONLY.matcher(name).matches());
    }

    private Class<?> fromApp(String name) throws ClassNotFoundException {
        try {
            return findClass(name);
        } catch (ClassNotFoundException e) {
            Class<?> shared = SHARED_LIBRARIES.matcher(name).matches() ? fromFramework(name) : null;
            if (shared == null) {
                throw e;
            }
            return shared;
        }
    }

    private static @Nullable Class<?> fromFramework(String name) {
        if (NOT_IN_FRAMEWORK.contains(name)) {
            return null;
        }
        try {
            Class<?> type = FRAMEWORK.loadClass(name);
            // The empty stand-ins for classes of newer levels are synthetic, and an app must find those missing.
            return type.isSynthetic() ? null : type;
        } catch (ClassNotFoundException e) {
            NOT_IN_FRAMEWORK.add(name);
            return null;
        }
    }
}
