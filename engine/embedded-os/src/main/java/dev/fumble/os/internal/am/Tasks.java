package dev.fumble.os.internal.am;

import dev.fumble.os.internal.phone.SystemService;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The order of the app's tasks, and whether the home screen covers them. */
public final class Tasks implements SystemService {
    private final List<Task> bottomFirst = new ArrayList<>();
    private boolean homeInFront = true;
    private int lastNumber;

    /** Every activity that has not been destroyed, bottom first. */
    public List<ActivityRecord> activities() {
        List<ActivityRecord> all = new ArrayList<>();
        for (Task task : bottomFirst) {
            all.addAll(task.activities);
        }
        return all;
    }

    /** The activity that should be resumed. */
    public Optional<ActivityRecord> top() {
        return homeInFront ? Optional.empty() : frontTask().flatMap(Task::top);
    }

    Optional<Task> frontTask() {
        for (int i = bottomFirst.size() - 1; i >= 0; i--) {
            if (bottomFirst.get(i).top().isPresent()) {
                return Optional.of(bottomFirst.get(i));
            }
        }
        return Optional.empty();
    }

    /** The tasks that have a running activity, bottom first. */
    List<Task> all() {
        return bottomFirst.stream().filter(task -> task.top().isPresent()).toList();
    }

    /** Those that began with the app, even if all their activities are finishing. Bottom first. */
    List<Task> own() {
        return bottomFirst.stream()
                .filter(task -> task.baseIntent != null && !task.activities.isEmpty())
                .toList();
    }

    int nextNumber() {
        return ++lastNumber;
    }

    void moveToFront(Task task) {
        bottomFirst.remove(task);
        bottomFirst.add(task);
        homeInFront = false;
    }

    void moveToBack(Task task) {
        bottomFirst.remove(task);
        bottomFirst.add(0, task);
        homeInFront |= all().size() == 1;
    }

    void showHome() {
        homeInFront = true;
    }

    void remove(ActivityRecord activity) {
        activity.task.activities.remove(activity);
        bottomFirst.removeIf(task -> task.activities.isEmpty());
    }
}
