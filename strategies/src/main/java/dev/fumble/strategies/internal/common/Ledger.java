package dev.fumble.strategies.internal.common;

import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;

/** What has been done where. Both are named by the app's texts, so it forgets its oldest places, as {@link Recent} does. */
final class Ledger {
    private final Map<String, Set<String>> deeds = new LinkedHashMap<>();
    private int size;

    /** The caller must not change them. */
    Set<String> at(String place) {
        return deeds.getOrDefault(place, Set.of());
    }

    void add(String place, String deed) {
        size += deeds.computeIfAbsent(place, unused -> new HashSet<>()).add(deed) ? 1 : 0;
        if (size > Recent.MOST_KEYS) {
            Iterator<Set<String>> oldest = deeds.values().iterator();
            size -= oldest.next().size();
            oldest.remove();
        }
    }
}
