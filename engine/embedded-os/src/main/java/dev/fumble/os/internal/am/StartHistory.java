package dev.fumble.os.internal.am;

import android.app.Service;
import android.content.Intent;
import android.net.Uri;
import android.os.Bundle;
import android.os.IBinder;
import android.os.Parcelable;
import dev.fumble.os.internal.binder.Parcels;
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
    record Start(@Nullable Intent intent, int flags, int id, boolean mayComeAgain) {}

    Start next(Intent request) {
        return new Start(Parcels.copy(request), 0, lastId + 1, !mayHoldABinder(request));
    }

    /** A callback in it would be dead in the next process of a phone, but here it would run the old one's code. */
    private static boolean mayHoldABinder(Intent intent) {
        Bundle extras = intent.getExtras();
        try {
            return extras != null
                    && (extras.isParcelled()
                            || extras.keySet().stream()
                                    .map(extras::get)
                                    .anyMatch(value -> value instanceof IBinder
                                            || (value instanceof Parcelable && !(value instanceof Uri))));
        } catch (RuntimeException e) {
            return true;
        }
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
        if (answer == Service.START_REDELIVER_INTENT && start.mayComeAgain()) {
            unfinished.put(id, new Start(start.intent(), Service.START_FLAG_REDELIVERY, id, true));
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
        return lastAnswer == Service.START_STICKY ? List.of(new Start(null, 0, lastId + 1, true)) : List.of();
    }
}
