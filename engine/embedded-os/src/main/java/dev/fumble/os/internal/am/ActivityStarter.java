package dev.fumble.os.internal.am;

import static android.content.pm.ActivityInfo.LAUNCH_MULTIPLE;
import static android.content.pm.ActivityInfo.LAUNCH_SINGLE_INSTANCE;
import static android.content.pm.ActivityInfo.LAUNCH_SINGLE_TASK;
import static android.content.pm.ActivityInfo.LAUNCH_SINGLE_TOP;

import android.app.ActivityManager;
import android.content.ActivityNotFoundException;
import android.content.ComponentName;
import android.content.Intent;
import android.content.pm.ActivityInfo;
import dev.fumble.os.internal.apps.OtherApps;
import dev.fumble.os.internal.apps.StandIn;
import dev.fumble.os.internal.binder.Parcels;
import dev.fumble.os.internal.crash.Refusal;
import dev.fumble.os.internal.phone.Phone;
import dev.fumble.os.internal.pm.Components;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Starts one activity: picks its task, or an instance to reuse, from its launch mode and the intent's flags. */
final class ActivityStarter {
    private final Phone phone;
    private final Tasks tasks;
    private final Lifecycle lifecycle;
    private final Intent intent;
    private final ActivityInfo info;
    private final @Nullable ActivityRecord source;
    private ActivityRecord.@Nullable ResultTarget resultTarget;

    private ActivityStarter(Phone phone, Intent intent, ActivityInfo info, @Nullable ActivityRecord source) {
        this.phone = phone;
        this.tasks = phone.service(Tasks.class);
        this.lifecycle = phone.service(Lifecycle.class);
        this.intent = intent;
        this.info = info;
        this.source = source;
    }

    /** Returns one of the {@code START_} codes of {@link ActivityManager}. A negative request code asks for no result. */
    static int start(
            Phone phone, Intent request, @Nullable ActivityRecord source, @Nullable String who, int requestCode) {
        Intent intent = Parcels.copy(request);
        Optional<ActivityInfo> target = phone.service(Components.class).activities(intent, true).stream()
                .findFirst()
                .or(() -> OtherApps.resolve(intent));
        if (target.isEmpty()) {
            ComponentName name = intent.getComponent();
            if (name != null && !name.getPackageName().equals(phone.app().packageName())) {
                // Whether that app is installed is the phone's affair, which the message lets the blame rules see.
                throw Refusal.of(
                        new ActivityNotFoundException("Unable to find explicit activity class %s; pkg=%s is missing"
                                .formatted(name.toShortString(), name.getPackageName())));
            }
            return name == null ? ActivityManager.START_INTENT_NOT_RESOLVED : ActivityManager.START_CLASS_NOT_FOUND;
        }
        if (!target.get().packageName.equals(phone.app().packageName())) {
            OtherApps.checkPermission(phone, intent);
        }
        intent.setComponent(target.get().getComponentName());
        ActivityStarter starter = new ActivityStarter(phone, intent, target.get(), source);
        starter.chooseResultTarget(who, requestCode);
        starter.place();
        starter.lifecycle.update(!starter.has(Intent.FLAG_ACTIVITY_NO_USER_ACTION));
        return ActivityManager.START_SUCCESS;
    }

    private void chooseResultTarget(@Nullable String who, int requestCode) {
        if (source != null && has(Intent.FLAG_ACTIVITY_FORWARD_RESULT)) {
            resultTarget = source.resultTarget;
            source.resultTarget = null;
        } else if (source != null && requestCode >= 0 && !source.finishing) {
            resultTarget = new ActivityRecord.ResultTarget(source, who, requestCode);
        }
        if (resultTarget != null && has(Intent.FLAG_ACTIVITY_NEW_TASK)) {
            lifecycle.sendResult(resultTarget, StandIn.Result.CANCELLED);
            resultTarget = null;
        }
    }

    private void place() {
        boolean wantsOwnTask = has(Intent.FLAG_ACTIVITY_NEW_TASK)
                || isSingle()
                || (source != null && source.info.launchMode == LAUNCH_SINGLE_INSTANCE);
        Task task;
        if (source != null && (!wantsOwnTask || resultTarget != null)) {
            task = source.task;
        } else {
            task = existingTask().orElseGet(() -> new Task(tasks.nextNumber(), info.taskAffinity));
        }
        tasks.moveToFront(task);
        if ((resultTarget == null || !isSingle()) && reuses(task, wantsOwnTask)) {
            return;
        }
        StandIn standIn = info.packageName.equals(phone.app().packageName()) ? null : OtherApps.open(phone, intent);
        ActivityRecord activity = new ActivityRecord(tasks.nextNumber(), info, intent, task, standIn);
        activity.resultTarget = resultTarget;
        if (task.activities.isEmpty() && standIn == null) {
            task.baseIntent = new Intent(intent);
        }
        task.activities.add(activity);
        // Clearing a task may have emptied it, and an empty task is dropped.
        tasks.moveToFront(task);
    }

    private Optional<Task> existingTask() {
        if (has(Intent.FLAG_ACTIVITY_MULTIPLE_TASK) && !isSingle()) {
            return Optional.empty();
        }
        return tasks.all().stream().filter(this::belongsIn).reduce((below, above) -> above);
    }

    private boolean belongsIn(Task task) {
        ActivityRecord root = task.root().orElseThrow();
        if (info.launchMode == LAUNCH_SINGLE_INSTANCE || root.info.launchMode == LAUNCH_SINGLE_INSTANCE) {
            return root.className().equals(ActivityRecord.className(info));
        }
        return root.className().equals(ActivityRecord.className(info))
                || (task.affinity != null && task.affinity.equals(info.taskAffinity));
    }

    /** Clears what the flags ask to have cleared, and says whether the task now needs no new instance. */
    private boolean reuses(Task task, boolean foundByAffinity) {
        if (foundByAffinity && has(Intent.FLAG_ACTIVITY_CLEAR_TASK)) {
            task.running().forEach(lifecycle::finish);
            return false;
        }
        ActivityRecord existing = task.topmost(ActivityRecord.className(info)).orElse(null);
        if (existing == null) {
            return false;
        }
        boolean singleTop = has(Intent.FLAG_ACTIVITY_SINGLE_TOP) || info.launchMode == LAUNCH_SINGLE_TOP;
        if (has(Intent.FLAG_ACTIVITY_CLEAR_TOP) || isSingle()) {
            task.above(existing).forEach(lifecycle::finish);
            if (info.launchMode == LAUNCH_MULTIPLE && !singleTop) {
                lifecycle.finish(existing);
                return false;
            }
        } else if (has(Intent.FLAG_ACTIVITY_REORDER_TO_FRONT)) {
            task.activities.remove(existing);
            task.activities.add(existing);
        } else if (!singleTop || resultTarget != null || !task.above(existing).isEmpty()) {
            // The intent that began a task only brings it to the front.
            return foundByAffinity
                    && task.root()
                            .filter(root -> root.intent.filterEquals(intent))
                            .isPresent();
        }
        lifecycle.sendNewIntent(existing, intent);
        return true;
    }

    private boolean isSingle() {
        return info.launchMode >= LAUNCH_SINGLE_TASK;
    }

    private boolean has(int flag) {
        return (intent.getFlags() & flag) != 0;
    }
}
