package dev.fumble.strategies.internal.common;

import java.util.LinkedHashMap;
import java.util.Map;

/** Memories whose keys hold the app's texts, which a long campaign meets without end. They forget their oldest. */
public final class Recent {
    /** An event adds at most two keys, so nothing is forgotten in the first 100,000. */
    static final int MOST_KEYS = 200_000;

    private Recent() {}

    public static <K, V> Map<K, V> map() {
        return map(MOST_KEYS);
    }

    public static <K, V> Map<K, V> map(int mostKeys) {
        return new LinkedHashMap<>() {
            @Override
            protected boolean removeEldestEntry(Map.Entry<K, V> eldest) {
                return size() > mostKeys;
            }
        };
    }
}
