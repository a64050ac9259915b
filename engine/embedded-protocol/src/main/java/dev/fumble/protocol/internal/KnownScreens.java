package dev.fumble.protocol.internal;

import dev.fumble.core.screen.Screen;
import java.io.IOException;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.zip.CRC32C;
import org.jspecify.annotations.Nullable;

/**
 * Gives the same object for a screen that comes again, as most do. Those who read screens can then remember what they have
 * worked out for one.
 */
final class KnownScreens {
    static final int MOST_SCREENS = 700;

    /** Several times a crowded screen. Larger ones hold long texts, which seldom come again. */
    static final int MOST_BYTES = 8000;

    /** The one that was seen longest ago first. */
    private final Map<Bytes, Screen> screens = new LinkedHashMap<>(2 * MOST_SCREENS, 0.75f, true);

    /** A key whose hash the processor works out, many bytes at a time. */
    private static final class Bytes {
        private final byte[] content;
        private final int hash;

        Bytes(byte[] content) {
            this.content = content;
            CRC32C checksum = new CRC32C();
            checksum.update(content, 0, content.length);
            hash = (int) checksum.getValue();
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Bytes that && Arrays.equals(content, that.content);
        }

        @Override
        public int hashCode() {
            return hash;
        }
    }

    Screen read(MessageReader in) throws IOException {
        byte[] bytes = in.bytes();
        if (bytes.length > MOST_BYTES) {
            return ScreenCodec.decode(in.inner(bytes));
        }
        Bytes key = new Bytes(bytes);
        Screen screen = screens.get(key);
        if (screen == null) {
            screen = ScreenCodec.decode(in.inner(bytes));
            screens.put(key, screen);
            if (screens.size() > MOST_SCREENS) {
                screens.remove(screens.keySet().iterator().next());
            }
        }
        return screen;
    }
}
