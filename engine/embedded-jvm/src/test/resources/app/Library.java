package app;

import java.io.File;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.RandomAccessFile;
import java.lang.reflect.Method;
import java.security.Key;
import java.security.MessageDigest;
import java.text.DateFormatSymbols;
import java.text.SimpleDateFormat;
import java.util.Arrays;
import java.util.Date;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.StringJoiner;
import java.util.UUID;
import java.util.concurrent.Callable;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import javax.crypto.Cipher;
import javax.crypto.spec.IvParameterSpec;
import javax.crypto.spec.SecretKeySpec;
import javax.net.ssl.KeyManagerFactory;

public class Library {
    private static String text;
    private static List<String> list;
    private static int[] array;
    private static int zero;

    interface Unordered {
        void d();

        void b();

        void a();

        void c();
    }

    public static Object matches(String regexAndInput) {
        String[] words = regexAndInput.split(" ");
        try {
            return words[1].matches(words[0]);
        } catch (PatternSyntaxException e) {
            return e.getClass().getSimpleName();
        }
    }

    /** Has the JVM patch and verify each class, and counts those that this JDK has. */
    public static int link(String names) {
        int found = 0;
        for (String name : names.split(" ")) {
            try {
                Class.forName(name.replace('/', '.'), false, null).getDeclaredConstructors();
                found++;
            } catch (ClassNotFoundException inAnotherJdk) {
                continue;
            }
        }
        return found;
    }

    public static String byLevel() {
        Map<Integer, Integer> map = new HashMap<>();
        return Arrays.toString("ab".split("")) + " "
                + Outside.outcome(() -> "a".replaceAll("a", "$x")) + " "
                + Outside.outcome(() -> (String[]) Arrays.asList("a").toArray()) + " "
                + Outside.outcome(() -> map.computeIfAbsent(1, one -> map.computeIfAbsent(2, two -> two)));
    }

    public static String byTarget() {
        PriorityQueue<Object> queue = new PriorityQueue<>();
        Object lone = new Object();
        return Outside.outcome(() -> "a".replaceAll("a", "$x")) + " "
                + Outside.outcome(() -> queue.add(lone)) + " " + (queue.peek() == lone) + " "
                + Outside.outcome(() -> UUID.fromString("000000001-0002-0003-0004-000000000005")) + " "
                + new Locale("he").getLanguage();
    }

    public static String stillRefused() {
        PriorityQueue<Object> queue = new PriorityQueue<>();
        return Outside.outcome(() -> "a".replaceAll("a", "x$")) + " "
                + Outside.outcome(() -> queue.add(new Object()) && queue.add(new Object())) + " "
                + Outside.outcome(() -> UUID.fromString("000000001-0002-0003-0004-000000000005-6"));
    }

    public static String lenientValues() {
        return "a".replaceAll("(a)", "$x\\$$1") + " " + UUID.fromString("000000001-0002-0003-0004-000000000005") + " "
                + new DateFormatSymbols(new Locale("id")).getMonths()[7] + " "
                + Locale.forLanguageTag("id").getLanguage() + " " + new Locale("in").toLanguageTag();
    }

    public static String borrowedDescriptor() throws Exception {
        RandomAccessFile owner = new RandomAccessFile("/data/data/app/shared", "rw");
        try (FileOutputStream out = new FileOutputStream(owner.getFD())) {
            out.write(new byte[] {1, 2});
        }
        owner.seek(0);
        new FileInputStream(owner.getFD()).getChannel().close();
        FileInputStream in = new FileInputStream(owner.getFD());
        int first = in.read();
        owner.close();
        FileInputStream own = new FileInputStream("/data/data/app/shared");
        own.close();
        return first + " " + Outside.outcome(in::read) + " " + own.getFD().valid();
    }

    public static String removingWhileIterating() {
        return Outside.outcome(() -> without("c")) + " " + Outside.outcome(() -> without("b"));
    }

    private static java.util.List<String> without(String unwanted) {
        java.util.List<String> letters = new java.util.ArrayList<>(Arrays.asList("a", "b", "c"));
        for (String letter : letters) {
            if (letter.equals(unwanted)) {
                letters.remove(letter);
            }
        }
        return letters;
    }

    public static String properties() throws Exception {
        System.setProperty("own", "set");
        return System.getProperty("java.vm.name") + " " + System.getProperty("sun.boot.library.path") + " "
                + System.getProperty("own", "unset") + " " + System.getenv("EXTERNAL_STORAGE") + " "
                + System.getenv("HOME") + " " + (Runtime.getRuntime().maxMemory() >> 20) + " "
                + File.createTempFile("abc", null).getParent();
    }

    public static String crypto() throws Exception {
        Key key = new SecretKeySpec(new byte[16], "AES");
        Cipher cbc = Cipher.getInstance("AES/CBC/PKCS7Padding", "BC");
        cbc.init(Cipher.ENCRYPT_MODE, key, new IvParameterSpec(new byte[16]));
        Cipher gcm = Cipher.getInstance("AES/GCM/NoPadding");
        gcm.init(Cipher.ENCRYPT_MODE, key, new IvParameterSpec(new byte[12]));
        return cbc.doFinal(new byte[1]).length + " " + gcm.doFinal(new byte[1]).length + " "
                + MessageDigest.getInstance("SHA-256", "AndroidOpenSSL").digest().length + " "
                + Outside.outcome(() -> KeyManagerFactory.getInstance("X509")) + " "
                + Outside.outcome(() -> MessageDigest.getInstance("SHA-256", "Unheard"));
    }

    public static String miscellany() {
        Pattern pattern = Pattern.compile("[[:alpha:]]", Pattern.CASE_INSENSITIVE);
        return Thread.currentThread().getStackTrace()[2].getMethodName() + " "
                + Outside.outcome(() -> Thread.class.getMethod("stop").invoke(new Thread())) + " "
                + new SimpleDateFormat("cccc 'c'B").format(new Date()) + " "
                + Outside.outcome(Library::openClosedPackage) + " " + pattern + " " + pattern.flags() + " "
                + Arrays.toString(Arrays.stream(Unordered.class.getDeclaredMethods())
                        .map(Method::getName)
                        .toArray());
    }

    private static Object openClosedPackage() throws Exception {
        Cipher.class.getDeclaredField("spi").setAccessible(true);
        return true;
    }

    public static String messages() throws Exception {
        List<Callable<?>> failures = Arrays.asList(
                () -> text.split("", 1),
                () -> list.add(""),
                () -> array.length,
                () -> (new int[1])[2],
                () -> 1 / zero,
                () -> (Integer) (Object) "",
                () -> Integer.parseInt(text));
        Method translate = Class.forName("dev.fumble.jvm.internal.boot.AndroidMessages")
                .getMethod("of", Throwable.class, ClassLoader.class);
        StringJoiner messages = new StringJoiner("|");
        for (Callable<?> failure : failures) {
            try {
                failure.call();
            } catch (RuntimeException e) {
                messages.add((String) translate.invoke(null, e, Library.class.getClassLoader()));
            }
        }
        return messages.toString();
    }
}
