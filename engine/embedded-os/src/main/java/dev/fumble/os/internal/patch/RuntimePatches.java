package dev.fumble.os.internal.patch;

import android.app.LoadedApk;
import android.os.IBinder;
import android.os.SharedMemory;
import android.util.Log;
import android.util.Xml;
import dev.fumble.jvm.internal.boot.VirtualClock;
import dev.fumble.os.internal.binder.Binders;
import dev.fumble.os.internal.crash.Refusal;
import dev.fumble.os.internal.link.Patch;
import dev.fumble.os.internal.link.Patch.Mode;
import dev.fumble.os.internal.phone.Logcat;
import dev.fumble.os.internal.phone.Phone;
import dev.fumble.os.internal.util.Api;
import dev.fumble.os.internal.util.Reflect;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.io.StringReader;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.parsers.SAXParserFactory;
import org.jspecify.annotations.Nullable;
import org.xml.sax.ContentHandler;
import org.xml.sax.InputSource;
import org.xml.sax.SAXException;
import org.xml.sax.XMLReader;

/** What the kernel, the binder driver and ART give a process. */
public final class RuntimePatches {
    private static final String CLOCK = "android.os.SystemClock";
    private static final String LINUX = "libcore.io.Linux";

    /** Optional parts of Android, which the framework copes without. */
    private static final Set<String> ABSENT_SERVICES = Set.of("autofill", "content_capture", "translation");

    private RuntimePatches() {}

    @Patch(
            value = CLOCK,
            methods = {"uptimeMillis", "elapsedRealtime", "currentThreadTimeMillis"})
    public static long uptimeMillis() {
        return TimeUnit.NANOSECONDS.toMillis(VirtualClock.uptimeNanos());
    }

    @Patch(CLOCK)
    public static long elapsedRealtimeNanos() {
        return VirtualClock.uptimeNanos();
    }

    @Patch(value = CLOCK, minApi = 35)
    public static long uptimeNanos() {
        return VirtualClock.uptimeNanos();
    }

    @Patch(value = "android.util.Log", methods = "println_native")
    public static int log(int buffer, int priority, @Nullable String tag, @Nullable String message) {
        if (message == null) {
            throw Refusal.of(new NullPointerException("println needs a message"));
        }
        Logcat.add(priority, tag, message);
        return message.length();
    }

    @Patch("android.util.Log")
    public static boolean isLoggable(int level) {
        return level >= Log.INFO;
    }

    @Patch(
            value = "android.os.ServiceManager",
            methods = {"getService", "checkService"})
    public static @Nullable IBinder getService(String name) {
        return ABSENT_SERVICES.contains(name) ? null : Binders.named(name);
    }

    @Patch(
            value = LINUX,
            methods = {"getuid", "geteuid", "getgid"})
    public static int uid() {
        return Phone.APP_UID;
    }

    @Patch("android.os.Binder")
    public static int getCallingUid() {
        return Phone.APP_UID;
    }

    @Patch(value = LINUX, methods = "getpid")
    public static int pid() {
        return Phone.running().map(phone -> phone.process().pid()).orElse(1);
    }

    @Patch("android.os.Binder")
    public static int getCallingPid() {
        return pid();
    }

    @Patch(LINUX)
    public static int gettid() {
        return Thread.currentThread().getName().equals("main") ? pid() : pid() + 1;
    }

    @Patch(
            value = "android.os.Process",
            methods = {"sendSignal", "sendSignalQuiet"})
    public static void sendSignal(int pid, int signal) {
        if (pid == pid() && signal == android.os.Process.SIGNAL_KILL) {
            System.exit(0);
        }
    }

    @Patch(value = "android.app.LoadedApk", methods = "createOrUpdateClassLoaderLocked")
    public static void useAppLoader(LoadedApk apk) {
        Phone phone = Phone.current();
        boolean isApp = apk.getPackageName().equals(phone.app().packageName());
        ClassLoader loader = isApp ? phone.zygote().appLoader() : RuntimePatches.class.getClassLoader();
        Reflect.set(apk, "mClassLoader", loader);
        if (Api.atLeast(28)) {
            Reflect.set(
                    apk,
                    "mAppComponentFactory",
                    Reflect.call(apk, "createAppFactory", apk.getApplicationInfo(), loader));
        }
    }

    /** Given no loader, libcore's deserialisation finds the app's by skipping the frames of the boot class path. */
    @Patch(value = "android.os.Parcel", methods = "readSerializable", mode = Mode.MAP_ARGUMENT, maxApi = 28)
    public static ClassLoader orAppLoader(@Nullable ClassLoader loader) {
        return loader == null ? Phone.current().zygote().appLoader() : loader;
    }

    @Patch(value = "android.os.Parcel", methods = "readSerializableInternal", mode = Mode.MAP_ARGUMENT, minApi = 35)
    public static ClassLoader orAppLoaderInternal(@Nullable ClassLoader loader) {
        return orAppLoader(loader);
    }

    /** Android's own parser is Expat, which is native. */
    @Patch(value = "android.util.Xml", methods = "parse")
    public static void parseStream(InputStream in, Xml.Encoding encoding, ContentHandler handler)
            throws IOException, SAXException {
        InputSource source = new InputSource(in);
        source.setEncoding(Reflect.get(encoding, "expatName", String.class));
        parse(source, handler);
    }

    @Patch(value = "android.util.Xml", methods = "parse")
    public static void parseReader(Reader in, ContentHandler handler) throws IOException, SAXException {
        parse(new InputSource(in), handler);
    }

    @Patch(value = "android.util.Xml", methods = "parse")
    public static void parseText(String xml, ContentHandler handler) throws IOException, SAXException {
        parseReader(new StringReader(xml), handler);
    }

    private static void parse(InputSource source, ContentHandler handler) throws IOException, SAXException {
        try {
            XMLReader reader =
                    SAXParserFactory.newDefaultNSInstance().newSAXParser().getXMLReader();
            reader.setEntityResolver((publicId, systemId) -> new InputSource(new StringReader("")));
            reader.setContentHandler(handler);
            reader.parse(source);
        } catch (ParserConfigurationException e) {
            throw new IllegalStateException(e);
        }
    }

    /** A new process is handed the system's fonts in shared memory. Here it has them from the zygote, and gets null. */
    @Patch(value = "android.graphics.Typeface", methods = "setSystemFontMap", mode = Mode.SKIP_IF, minApi = 35)
    public static boolean keepsFonts(@Nullable SharedMemory fonts) {
        return fonts == null;
    }

    /** Styling a string needs an application, and there is none while the zygote reads the labels of the manifest. */
    @Patch(value = "android.content.res.StringBlock", methods = "applyStyles", mode = Mode.MAP_ARGUMENT, minApi = 35)
    public static int[] stylesOnceBooted(int[] styles) {
        return Phone.running().isPresent() ? styles : new int[0];
    }
}
