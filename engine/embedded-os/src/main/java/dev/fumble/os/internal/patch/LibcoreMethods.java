package dev.fumble.os.internal.patch;

import android.os.SystemProperties;
import dev.fumble.os.internal.crash.Refusal;
import java.io.FileDescriptor;
import java.util.TimeZone;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/**
 * Methods that libcore adds to {@code java.*} and the framework calls. The framework's calls are sent here by name and
 * signature. An instance method takes its receiver first.
 */
public final class LibcoreMethods {
    private LibcoreMethods() {}

    /** Of {@code DateFormat}. The JDK's formats follow the locale alone. */
    public static void set24HourTimePref(@Nullable Boolean is24Hour) {}

    /** The form of API 25. */
    public static void set24HourTimePref(boolean is24Hour) {}

    /** Of {@code Arrays}. */
    public static void checkOffsetAndCount(int length, int offset, int count) {
        if (offset < 0 || count < 0 || length - offset < count) {
            throw Refusal.of(new ArrayIndexOutOfBoundsException(
                    "length=%d; regionStart=%d; regionLength=%d".formatted(length, offset, count)));
        }
    }

    /** Of {@code TimeZone}. On Android null means "read the phone's zone again", and the JDK would read the host's. */
    public static void setDefault(@Nullable TimeZone zone) {
        TimeZone.setDefault(zone == null ? TimeZone.getTimeZone(SystemProperties.get("persist.sys.timezone")) : zone);
    }

    /**
     * Of {@code LockSupport}. Once woken early, SQLite's pool waits for a negative time in a loop. A phone runs the thread
     * that holds the connection meanwhile, and here that needs a real wait.
     */
    public static void parkNanos(Object blocker, long nanos) {
        LockSupport.parkNanos(blocker, nanos > 0 ? nanos : TimeUnit.MILLISECONDS.toNanos(1));
    }

    public static boolean isSocket$(FileDescriptor descriptor) {
        return false;
    }

    public static void getCharsNoCheck(String text, int start, int end, char[] buffer, int offset) {
        text.getChars(start, end, buffer, offset);
    }
}
