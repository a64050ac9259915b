package com.example.services;

import android.os.Parcel;
import android.os.Process;
import android.text.format.Time;
import dalvik.system.DexFile;
import java.io.BufferedReader;
import java.io.File;
import java.io.FileReader;
import java.io.IOException;
import java.io.StringReader;
import java.net.URI;
import java.net.URL;
import java.net.URLConnection;
import java.text.SimpleDateFormat;
import java.util.Arrays;
import java.util.Calendar;
import java.util.Collections;
import java.util.Currency;
import java.util.GregorianCalendar;
import java.util.List;
import java.util.Locale;
import java.util.Vector;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.SAXParserFactory;
import org.xml.sax.Attributes;
import org.xml.sax.InputSource;
import org.xml.sax.helpers.DefaultHandler;

/** Where Android's core library and the JDK differ. */
class LibraryChecks extends Checks {
    private static final String XML = "<!DOCTYPE list SYSTEM 'absent.dtd'><list><item id='first'/></list>";

    void reflection() throws Exception {
        Class<?> hidden = Class.forName("com.example.services.other.Hidden");
        say(hidden.getMethod("open").invoke(null), hidden.getField("number").get(null));
        attempt(() -> hidden.getDeclaredMethod("closed").invoke(null));
        attempt(hidden::newInstance);
        attempt(() -> hidden.getConstructor().newInstance());
    }

    void pool() {
        ThreadPoolExecutor pool = new ThreadPoolExecutor(3, 3, 0, TimeUnit.SECONDS, new LinkedBlockingQueue<>());
        pool.setCorePoolSize(4);
        pool.setMaximumPoolSize(4);
        say(pool.getCorePoolSize());
        attempt(() -> pool.setCorePoolSize(-1));
    }

    void dates() throws Exception {
        Locale none = null;
        say(Calendar.getInstance(none).get(Calendar.YEAR), new GregorianCalendar(none).get(Calendar.YEAR));
        say(minutes("Z", "-01:30"), minutes("Z", "-0130"), minutes("z", "GMT-0130"), minutes("X", "-01"));
        attempt(() -> minutes("XXX", "-0130"));
    }

    private static long minutes(String pattern, String zone) throws Exception {
        return TimeUnit.MILLISECONDS.toMinutes(
                new SimpleDateFormat(pattern).parse(zone).getTime());
    }

    void oldTime() {
        Time time = new Time();
        time.parse3339("2015-06-27T11:00:00.000Z");
        time.switchTimezone("Europe/Berlin");
        say(time.format("%H:%M"), time.gmtoff);
        time.switchTimezone("Nowhere");
        say(time.gmtoff);
    }

    void currencies() {
        Currency coin = Currency.getInstance("BTC");
        say(
                coin.getSymbol(),
                coin == Currency.getInstance("BTC"),
                Currency.getInstance("jpy").getDefaultFractionDigits());
        Parcel parcel = Parcel.obtain();
        parcel.writeSerializable(coin);
        parcel.setDataPosition(0);
        say(parcel.readSerializable() == coin);
        attempt(() -> Currency.getInstance("COIN"));
    }

    void vector() {
        say(without("c"));
        attempt(() -> without("b"));
    }

    private static List<String> without(String unwanted) {
        Vector<String> letters = new Vector<>(Arrays.asList("a", "b", "c"));
        for (String letter : letters) {
            if (letter.equals(unwanted)) {
                letters.remove(letter);
            }
        }
        return letters;
    }

    void addresses() throws Exception {
        URLConnection connection = new URL("https://a.invalid/").openConnection();
        connection.setRequestProperty("Token", "abc\n");
        say(
                new URI("http://a_b.invalid/").getHost(),
                connection.getRequestProperty("Token").length());
        attempt(() -> connection.setRequestProperty("Token", "a\nb"));
        say(
                URLConnection.guessContentTypeFromName("/a.b/App.APK"),
                URLConnection.guessContentTypeFromName("a.unheard"));
    }

    void xml() throws Exception {
        SAXParserFactory.newInstance().newSAXParser().parse(xmlSource(), new DefaultHandler() {
            @Override
            public void startElement(String uri, String localName, String name, Attributes attributes) {
                say(localName, name);
            }
        });
        say(DocumentBuilderFactory.newInstance()
                .newDocumentBuilder()
                .parse(xmlSource())
                .getElementById("first")
                .getTagName());
    }

    private static InputSource xmlSource() {
        return new InputSource(new StringReader(XML));
    }

    void ownClasses() throws Exception {
        DexFile dex = new DexFile(activity.getPackageCodePath());
        List<String> names = Collections.list(dex.entries());
        say(names.contains(getClass().getName()), names.stream().anyMatch(name -> name.startsWith("fumble.")));
        ClassLoader loader = activity.getClassLoader();
        say(dex.loadClass(getClass().getName(), loader) == getClass(), dex.loadClass("com.example.Absent", loader));
    }

    void kernel() throws Exception {
        say(
                firstLine("/proc/self/cmdline").trim(),
                firstLine("/proc/" + Process.myPid() + "/cmdline").trim());
        say(firstLine("/proc/meminfo").split("\\s+")[1]);
        File[] cores = new File("/sys/devices/system/cpu").listFiles((folder, name) -> name.matches("cpu\\d"));
        say(cores.length == Runtime.getRuntime().availableProcessors());
    }

    private static String firstLine(String path) throws IOException {
        try (BufferedReader reader = new BufferedReader(new FileReader(path))) {
            return reader.readLine();
        }
    }
}
