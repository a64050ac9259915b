package dev.fumble.os.internal.phone;

import android.os.HandlerThread;
import java.util.HashMap;
import java.util.Map;

/** The looper threads that the framework starts once in each process. */
public final class SharedThreads implements SystemService {
    private final Map<String, HandlerThread> byName = new HashMap<>();

    SharedThreads() {}

    public HandlerThread named(String name) {
        HandlerThread thread = byName.get(name);
        if (thread == null) {
            thread = new HandlerThread(name);
            byName.put(name, thread);
            thread.start();
        }
        return thread;
    }

    @Override
    public void processDied() {
        byName.clear();
    }
}
