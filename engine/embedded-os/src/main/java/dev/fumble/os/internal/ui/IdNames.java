package dev.fumble.os.internal.ui;

import android.content.res.Resources;
import java.util.HashMap;
import java.util.Map;

/** The names of resource ids. The app's resources never change in the life of a worker, and the look-up is slow. */
public final class IdNames {
    private static final Map<Integer, String> NAMES = new HashMap<>();

    private IdNames() {}

    public static String of(Resources resources, int id) {
        String known = NAMES.get(id);
        return known != null
                ? known
                : NAMES.computeIfAbsent(id, key -> {
                    try {
                        String name = resources.getResourceEntryName(id);
                        // Shrinkers give every id this one name.
                        return name.equals("0_resource_name_obfuscated") ? "0x" + Integer.toHexString(id) : name;
                    } catch (Resources.NotFoundException e) {
                        return "";
                    }
                });
    }
}
