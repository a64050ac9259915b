package app;

import java.text.DateFormatSymbols;
import java.text.SimpleDateFormat;
import java.util.Calendar;
import java.util.Date;
import java.util.Locale;
import java.util.TimeZone;

public class Times {
    @SuppressWarnings("deprecation")
    public static String readBack(String zone) {
        TimeZone.setDefault(TimeZone.getTimeZone(zone));
        Date noon = new Date(1_718_193_600_000L);
        return noon.toString().split(" ")[4] + " " + new Date(noon.toString()).equals(noon);
    }

    public static String offsets(String zone) throws Exception {
        TimeZone.setDefault(TimeZone.getTimeZone(zone));
        StringBuilder all = new StringBuilder();
        for (String letters : new String[] {"ZZZ", "ZZZZ", "ZZZZZ"}) {
            SimpleDateFormat format = new SimpleDateFormat("yyyy-MM-dd HH:mm:ss.SSS" + letters);
            Date now = new Date();
            String text = format.format(now);
            all.append(format.parse(text).equals(now) ? text.substring("2024-06-12 10:00:00.000".length()) : "?");
            all.append(' ');
        }
        return all.toString().trim();
    }

    public static String longAgo(String zone) throws Exception {
        SimpleDateFormat format = new SimpleDateFormat("yyyy-MM-dd HH:mm z", Locale.US);
        format.setTimeZone(TimeZone.getTimeZone(zone));
        Date then = new Date(1_325_376_000_000L);
        String text = format.format(then);
        return text + " " + format.parse(text).equals(then);
    }

    public static String names() {
        DateFormatSymbols symbols = new DateFormatSymbols();
        return symbols.getMonths().length + " " + symbols.getShortMonths().length + " "
                + Calendar.getInstance().getDisplayName(Calendar.MONTH, Calendar.ALL_STYLES, Locale.US) + " "
                + TimeZone.getTimeZone("Europe/Berlin").getDisplayName(false, TimeZone.SHORT, Locale.GERMANY);
    }

    public static String localizedPattern() {
        SimpleDateFormat format = new SimpleDateFormat("", Locale.US);
        format.applyLocalizedPattern("ccc LLLL");
        return format.toLocalizedPattern() + " " + format.format(new Date()) + " "
                + Outside.outcome(() -> {
                    format.applyLocalizedPattern("j");
                    return format;
                });
    }
}
