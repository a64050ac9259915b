package dev.fumble.os.internal.am;

import android.content.Intent;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A stack of activities, bottom first. Those that are finishing stay in it until they are destroyed. */
final class Task {
    final int id;
    final @Nullable String affinity;
    final List<ActivityRecord> activities = new ArrayList<>();

    /** What began it, if that opened an activity of the app's. */
    @Nullable
    Intent baseIntent;

    Task(int id, @Nullable String affinity) {
        this.id = id;
        this.affinity = affinity;
    }

    /** The activities that are not finishing, bottom first. */
    List<ActivityRecord> running() {
        return activities.stream().filter(activity -> !activity.finishing).toList();
    }

    Optional<ActivityRecord> root() {
        return running().stream().findFirst();
    }

    Optional<ActivityRecord> top() {
        for (int i = activities.size() - 1; i >= 0; i--) {
            if (!activities.get(i).finishing) {
                return Optional.of(activities.get(i));
            }
        }
        return Optional.empty();
    }

    Optional<ActivityRecord> topmost(String className) {
        return running().stream()
                .filter(activity -> activity.className().equals(className))
                .reduce((below, above) -> above);
    }

    List<ActivityRecord> above(ActivityRecord activity) {
        List<ActivityRecord> running = running();
        return running.subList(running.indexOf(activity) + 1, running.size());
    }
}
