package dev.fumble.os.internal.am;

import android.app.Service;
import android.content.Intent;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The starts of one service and its answers to them, which decide what it gets if its process is killed. */
final class StartHistory {
    private final Map<Integer, Start> unanswered = new HashMap<>();
    private final SortedMap<Integer, Start> unfinished = new TreeMap<>();
    private int lastId;
    private int lastAnswer = Service.START_NOT_STICKY;

    /** The arguments of {@code onStartCommand}. */
    record Start(@Nullable Intent intent, int flags, int id) {}

    Start next(Intent intent) {
        return new Start(intent, 0, lastId + 1);
    }

    void delivered(Start start) {
        unanswered.put(start.id(), start);
        lastId = Math.max(lastId, start.id());
    }

    void answered(int id, int answer) {
        Start start = unanswered.remove(id);
        if (start == null) {
            return;
        }
        lastAnswer = answer;
        if (answer == Service.START_REDELIVER_INTENT) {
            unfinished.put(id, new Start(start.intent(), Service.START_FLAG_REDELIVERY, id));
        }
    }

    /** The service is done with this start and those before it, or with all if the id is negative. True if no later one came. */
    boolean finish(int id) {
        int last = id < 0 ? lastId : id;
        unanswered.keySet().removeIf(each -> each <= last);
        unfinished.keySet().removeIf(each -> each <= last);
        return last == lastId;
    }

    boolean wantsRestart() {
        return !unfinished.isEmpty()
                || lastAnswer == Service.START_STICKY
                || lastAnswer == Service.START_STICKY_COMPATIBILITY;
    }

    /** What a restarted service is started with. One that was written for Android 1 is only created. */
    List<Start> afterRestart() {
        if (!unfinished.isEmpty()) {
            return List.copyOf(unfinished.values());
        }
        return lastAnswer == Service.START_STICKY ? List.of(new Start(null, 0, lastId + 1)) : List.of();
    }
}
