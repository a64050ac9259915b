package dev.fumble.os.internal.patch;

import android.text.format.Time;
import dev.fumble.os.internal.link.Patch;
import dev.fumble.os.internal.util.Reflect;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;

/** Gives {@link Time} its zones on API 35, whose own reader maps the file into memory with native code. */
@SuppressWarnings("deprecation") // Apps use it all the same.
public final class TimeZonePatches {
    private static final String PACKAGE = "com.android.i18n.timezone.";

    /** The file's version is followed by where its index begins, and where that ends and the zones begin. */
    private static final int VERSION_BYTES = 12;

    /** An entry of the index has a name, the offset of its zone and two more numbers. */
    private static final int NAME_BYTES = 40;

    private static final int ENTRY_BYTES = NAME_BYTES + 3 * Integer.BYTES;

    /** The rules of a zone never change. */
    private static final Map<String, Object> ZONES = new HashMap<>();

    private TimeZonePatches() {}

    @Patch(value = "android.text.format.Time$TimeCalculator", minApi = 35)
    public static Object lookupZoneInfoData(String name) {
        Object zone = ZONES.get(name);
        if (zone == null) {
            zone = read(name);
            ZONES.put(name, zone);
        }
        return zone;
    }

    private static Object read(String name) {
        byte[] file = file();
        ByteBuffer numbers = ByteBuffer.wrap(file);
        int zones = numbers.getInt(VERSION_BYTES + Integer.BYTES);
        for (int entry = numbers.getInt(VERSION_BYTES); entry < zones; entry += ENTRY_BYTES) {
            if (new String(file, entry, NAME_BYTES, StandardCharsets.US_ASCII)
                    .trim()
                    .equals(name)) {
                ByteBuffer rules = numbers.position(zones + numbers.getInt(entry + NAME_BYTES))
                        .slice();
                Object reader = Reflect.create(PACKAGE + "internal.ByteBufferIterator", rules);
                return Reflect.ask(Reflect.type(PACKAGE + "ZoneInfoData"), "readTimeZone", name, reader);
            }
        }
        return lookupZoneInfoData("GMT");
    }

    private static byte[] file() {
        try (InputStream in = Time.class.getResourceAsStream("/usr/share/zoneinfo/tzdata")) {
            return Objects.requireNonNull(in).readAllBytes();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
