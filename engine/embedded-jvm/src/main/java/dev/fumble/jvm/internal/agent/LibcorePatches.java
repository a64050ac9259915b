package dev.fumble.jvm.internal.agent;

import dev.fumble.jvm.internal.boot.CryptoNames;
import dev.fumble.jvm.internal.boot.Dates;
import dev.fumble.jvm.internal.boot.IcuRegex;
import dev.fumble.jvm.internal.boot.Libcore;
import dev.fumble.jvm.internal.boot.OldTargets;
import dev.fumble.jvm.internal.boot.Tolerance;
import java.util.List;

/** Makes the JDK behave as Android's core library where apps notice the difference. */
final class LibcorePatches {
    private static final String STRING = "Ljava/lang/String;";
    private static final String LOCALE = "Ljava/util/Locale;";
    private static final String ZONE = "Ljava/util/TimeZone;";

    private LibcorePatches() {}

    static void addTo(Patches patches) {
        patches.of("java/lang/Module", Libcore.class)
                .mapResult("isOpen(" + STRING + "Ljava/lang/Module;", "isOpen", "1");
        patches.of("java/lang/Thread", Libcore.class)
                .mapResult("getStackTrace", "stackTrace", "this")
                .onEntry("stop|suspend|resume", "unsupported")
                .ifPresent();
        patches.of("java/io/File$TempDirectory", Libcore.class).mapResult("location", "temporaryFolder");
        patches.of("java/nio/file/TempFileHelper", Libcore.class).mapParameter("create", 0, "temporaryPath");

        addOldTargets(patches);
        addDates(patches);
        addTolerance(patches);

        patches.of("java/util/regex/Pattern", IcuRegex.class)
                .answer("compile(" + STRING + ")", "compile", "0")
                .answer("compile(" + STRING + "I)", "compileWithFlags", "0", "1")
                .mapResult("split(Ljava/lang/CharSequence;I)", "split", "this", "0", "1");

        patches.of("javax/crypto/Cipher", CryptoNames.class)
                .mapParameter("getInstance", 0, "transformation")
                .mapParameter("init(ILjava/security/Key;", 1, "key", "this")
                .mapParameter("getInstance(" + STRING + STRING, 1, "cipherProvider")
                .mapParameter(
                        "init(ILjava/security/Key;Ljava/security/spec/AlgorithmParameterSpec;",
                        2,
                        "parameters",
                        "this");
        patches.of("sun/security/jca/GetInstance", CryptoNames.class)
                .mapParameter("getService(" + STRING + STRING + STRING, 2, "provider", "0", "1");
        patches.of("java/security/spec/ECGenParameterSpec", CryptoNames.class).mapParameter("<init>", 0, "curve");
        patches.of("javax/net/ssl/KeyManagerFactory", CryptoNames.class)
                .mapParameter("getInstance", 0, "keyManagerAlgorithm");
    }

    private static void addOldTargets(Patches patches) {
        patches.of("java/util/Arrays$ArrayList", OldTargets.class).answer("toArray()", "copyOfBackingArray", "this.a");
        patches.of("java/util/Formatter", OldTargets.class).mapParameter("format(" + LOCALE, 1, "format");
        patches.of("java/util/regex/Matcher", OldTargets.class).mapParameter("appendReplacement", 1, "replacement");
        patches.of("java/util/UUID", OldTargets.class).answer("fromString", "overlongUuid", "0");
        patches.of("java/util/PriorityQueue", OldTargets.class)
                .mapArgument("offer", "siftUp", 1, "hideFirst", "this.size")
                .onExit("offer", "showFirst", "this.queue", "0");
        patches.of("sun/util/locale/BaseLocale", OldTargets.class).mapResult("convertOldISOCodes", "languageCode");
    }

    private static void addDates(Patches patches) {
        patches.of("java/text/SimpleDateFormat", Dates.class)
                .mapParameter("compile", 0, "pattern")
                .answer("translatePattern", "untranslated", "0", "1", "2")
                .mapCallResult("subFormat", "getDisplayName(ZI", "zoneNameOnDate", "this")
                .onExit("subFormat", "lengthenOffset", "0", "1", "3")
                .mapParameter("subParseNumericZone", 4, "zoneHasColon", "0", "1", "3");
        patches.of("java/text/DateFormatSymbols", Dates.class).mapResult("getMonths|getShortMonths", "months");
        patches.of("java/util/Calendar", Dates.class)
                .mapParameter("getInstance(" + LOCALE, 0, "calendarLocale")
                .mapParameter("getInstance(" + ZONE + LOCALE + "|<init>(" + ZONE + LOCALE, 1, "calendarLocale")
                .mapParameter("getDisplayName", 1, "nameStyle");
        patches.of("java/util/TimeZone", Dates.class)
                .mapResult("getDisplayName(ZI" + LOCALE, "zoneName", "this", "0", "1", "2");
        patches.of("java/util/Date", Dates.class).mapParameter("parse", 0, "withPlainOffset");
    }

    private static void addTolerance(Patches patches) {
        patches.of("java/lang/reflect/AccessibleObject", Tolerance.class)
                .mapResult("verifyAccess", "mayAccess", "this", "0", "3");
        patches.of("java/util/concurrent/ThreadPoolExecutor", Tolerance.class)
                .onEntry("setCorePoolSize", "makeRoomForCore", "this", "0");
        patches.of("java/util/Currency", Tolerance.class)
                .replaceCall("getInstance(" + STRING + ")", "getInstance", "currency");
        for (String stream : List.of("java/io/FileInputStream", "java/io/FileOutputStream")) {
            patches.of(stream, Tolerance.class)
                    .replaceCall("<init>(Ljava/io/FileDescriptor;", "attach", "lend")
                    .mapArgument("close", "closeAll", 0, "ifOwner", "this.path")
                    .replaceCall("close", "closeAll", "release");
        }
        patches.of("java/net/URI$Parser", Tolerance.class)
                .mapArgument("parseHostname", "scan(IIJJ", 3, "hostCharacters");
        patches.of("sun/net/www/protocol/http/HttpURLConnection", Tolerance.class)
                .mapParameter("setRequestProperty|addRequestProperty", 1, "headerValue");
    }
}
