package dev.fumble.oracles.internal.compare;

import java.util.HashMap;
import java.util.Map;
import java.util.function.Supplier;

/** Remembers what is slow to work out. Its keys hold the app's texts, so it starts afresh when it has many. */
final class Memo<K, V> {
    private static final int MOST = 2000;

    private final Map<K, V> known = new HashMap<>();

    V get(K key, Supplier<V> workOut) {
        V value = known.get(key);
        if (value == null) {
            if (known.size() >= MOST) {
                known.clear();
            }
            value = workOut.get();
            known.put(key, value);
        }
        return value;
    }
}
