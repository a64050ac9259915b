package dev.fumble.os.internal.patch;

import android.os.Parcel;
import java.lang.reflect.Array;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.robolectric.internal.bytecode.ShadowedObject;
import org.robolectric.shadows.ShadowVMRuntime;
import org.robolectric.util.PerfStatsCollector;

/** Bookkeeping that shadows do on hot paths and the device does not need. The linker sends their calls here by name. */
public final class ShadowShortcuts {
    private ShadowShortcuts() {}

    /** Robolectric looks Typeface up by name before each call that draws or measures text. The zygote has loaded it. */
    public static void ensureInitialized() {}

    /** In the linked framework, a class that has no shadow has no place for one either. */
    public static @Nullable Object extract(Object real) {
        return Objects.requireNonNull(real) instanceof ShadowedObject shadowed ? shadowed.$$robo$getData() : null;
    }

    /** Android's collections grow through this. The shadow's reflection is a call into the JVM each time. */
    public static Object newUnpaddedArray(ShadowVMRuntime runtime, Class<?> element, int length) {
        if (element == int.class) {
            return new int[length];
        } else if (element == Object.class) {
            return new Object[length];
        } else if (element == char.class) {
            return new char[length];
        } else if (element == long.class) {
            return new long[length];
        }
        return element == float.class ? new float[length] : Array.newInstance(element, length);
    }

    /** Robolectric's parcel makes an object of each number, and a bitmap has one for each pixel. */
    public static void writeIntArray(Parcel parcel, int[] pixels) {
        ByteBuffer bytes = ByteBuffer.allocate(pixels.length * Integer.BYTES).order(ByteOrder.nativeOrder());
        bytes.asIntBuffer().put(pixels);
        parcel.writeByteArray(bytes.array());
    }

    public static void readIntArray(Parcel parcel, int[] pixels) {
        ByteBuffer.wrap(parcel.createByteArray())
                .order(ByteOrder.nativeOrder())
                .asIntBuffer()
                .get(pixels);
    }

    /** Robolectric reads the clock around each look-up of a style and each call to SQLite, even when nobody asks. */
    public static <E extends Exception> void measure(
            PerfStatsCollector collector, String name, PerfStatsCollector.ThrowingRunnable<E> work) throws E {
        work.run();
    }
}
