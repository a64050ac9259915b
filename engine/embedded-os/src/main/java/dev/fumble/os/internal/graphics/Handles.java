package dev.fumble.os.internal.graphics;

import java.lang.ref.PhantomReference;
import java.lang.ref.Reference;
import java.lang.ref.ReferenceQueue;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Stands for native memory: the framework holds a number, and the object behind it lives as long as its owner. */
public final class Handles {
    private static final Map<Long, Object> OBJECTS = new HashMap<>();
    private static final Map<Reference<?>, Long> OWNERS = new HashMap<>();
    private static final ReferenceQueue<Object> COLLECTED = new ReferenceQueue<>();

    /** Never reused, because paints and bitmaps in the framework's statics outlive a process. */
    private static long last;

    private Handles() {}

    public static synchronized long add(Object object) {
        for (Reference<?> owner = COLLECTED.poll(); owner != null; owner = COLLECTED.poll()) {
            OBJECTS.remove(OWNERS.remove(owner));
        }
        OBJECTS.put(++last, object);
        return last;
    }

    public static synchronized void replace(long handle, Object object) {
        OBJECTS.put(handle, object);
    }

    public static synchronized void freeWith(Object owner, long handle) {
        OWNERS.put(new OwnerReference(owner, handle), handle);
    }

    static synchronized <T> T get(long handle, Class<T> type) {
        return type.cast(Objects.requireNonNull(OBJECTS.get(handle), type.getSimpleName()));
    }

    /** Takes no identity hash, which would shift those that other objects get. */
    private static final class OwnerReference extends PhantomReference<Object> {
        private final long handle;

        OwnerReference(Object owner, long handle) {
            super(owner, COLLECTED);
            this.handle = handle;
        }

        @Override
        public int hashCode() {
            return Long.hashCode(handle);
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return this == other;
        }
    }
}
