package dev.fumble.protocol.internal;

import dev.fumble.core.screen.Screen;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.LinkedHashMap;
import java.util.Map;

/**
 * Gives the same object for a screen that comes again, as most do. Those who read screens can then remember what they have
 * worked out for one.
 */
final class KnownScreens {
    static final int MOST_SCREENS = 700;

    /** Several times a crowded screen. Larger ones hold long texts, which seldom come again. */
    static final int MOST_BYTES = 16_000;

    /** By their bytes, the one that was seen longest ago first. */
    private final Map<String, Screen> screens = new LinkedHashMap<>();

    Screen read(MessageReader in) throws IOException {
        byte[] bytes = in.bytes();
        if (bytes.length > MOST_BYTES) {
            return ScreenCodec.decode(bytes);
        }
        String key = new String(bytes, StandardCharsets.ISO_8859_1);
        Screen known = screens.remove(key);
        Screen screen = known != null ? known : ScreenCodec.decode(bytes);
        screens.put(key, screen);
        if (screens.size() > MOST_SCREENS) {
            screens.remove(screens.keySet().iterator().next());
        }
        return screen;
    }
}
