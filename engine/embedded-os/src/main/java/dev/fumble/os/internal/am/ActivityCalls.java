package dev.fumble.os.internal.am;

import android.app.ActivityManager;
import android.content.ComponentName;
import android.content.Intent;
import android.content.pm.ActivityInfo;
import android.os.Bundle;
import android.os.IBinder;
import dev.fumble.os.internal.apps.StandIn;
import dev.fumble.os.internal.binder.Answers;
import dev.fumble.os.internal.binder.Call;
import dev.fumble.os.internal.binder.Parcels;
import dev.fumble.os.internal.binder.Serves;
import dev.fumble.os.internal.phone.Phone;
import dev.fumble.os.internal.phone.SystemService;
import dev.fumble.os.internal.util.Reflect;
import java.time.Duration;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** What activities ask of the system, and what they report to it. */
@Serves({"IActivityManager", "IActivityTaskManager", "IActivityClientController"})
final class ActivityCalls implements SystemService {

    private final Phone phone;
    private final Tasks tasks;
    private final Lifecycle lifecycle;

    ActivityCalls(Phone phone) {
        this.phone = phone;
        tasks = phone.service(Tasks.class);
        lifecycle = phone.service(Lifecycle.class);
    }

    @Answers({"startActivity", "startActivityAsUser", "startActivityAsCaller", "startActivityWithFeature"})
    int startActivity(Call call) {
        return ActivityStarter.start(
                phone,
                call.get(Intent.class),
                caller(call).orElse(null),
                call.optional(String.class, -1),
                call.integer(0));
    }

    @Answers
    int startActivities(Call call) {
        ActivityRecord source = caller(call).orElse(null);
        for (Intent intent : call.get(Intent[].class)) {
            int result = ActivityStarter.start(phone, intent, source, null, -1);
            if (result < 0) {
                return result;
            }
            source = tasks.top().orElse(null);
        }
        return ActivityManager.START_SUCCESS;
    }

    @Answers
    boolean finishActivity(Call call) {
        StandIn.Result result = new StandIn.Result(call.integer(0), call.optional(Intent.class));
        return change(call, activity -> lifecycle.finish(activity, result));
    }

    @Answers
    boolean finishActivityAffinity(Call call) {
        return change(
                call,
                activity -> activity.task.running().stream()
                        .filter(other -> !activity.task.above(activity).contains(other))
                        .filter(other -> Objects.equals(other.info.taskAffinity, activity.info.taskAffinity))
                        .toList()
                        .forEach(lifecycle::finish));
    }

    @Answers
    void finishSubActivity(Call call) {
        change(call, activity -> {
            var target = new ActivityRecord.ResultTarget(activity, call.optional(String.class), call.integer(0));
            tasks.activities().stream()
                    .filter(other -> target.equals(other.resultTarget))
                    .forEach(lifecycle::finish);
        });
    }

    /** Only reached for the root of a task, or when the app leaves the choice to the system. */
    @Answers
    void onBackPressed(Call call) {
        change(call, activity -> {
            if (isRoot(activity) && activity.intent.hasCategory(Intent.CATEGORY_LAUNCHER)) {
                tasks.moveToBack(activity.task);
            } else {
                Reflect.call(call.get(Reflect.type("android.app.IRequestFinishCallback")), "requestFinish");
            }
        });
    }

    @Answers
    boolean navigateUpTo(Call call) {
        Intent destination = call.get(Intent.class);
        ActivityRecord activity = caller(call).orElse(null);
        if (activity == null || destination.getComponent() == null) {
            return false;
        }
        String parentName = destination.getComponent().getClassName();
        Optional<ActivityRecord> parent = activity.task.running().stream()
                .takeWhile(other -> !other.equals(activity))
                .filter(other -> other.info.name.equals(parentName))
                .reduce((below, above) -> above);
        lifecycle.finish(activity, new StandIn.Result(call.integer(0), call.optional(Intent.class, 1)));
        parent.ifPresent(found -> returnTo(found, destination));
        lifecycle.update();
        return parent.isPresent();
    }

    /** A parent of the standard launch mode is replaced by a new instance, unless the intent says to clear the top. */
    private void returnTo(ActivityRecord parent, Intent destination) {
        parent.task.above(parent).forEach(lifecycle::finish);
        if (parent.info.launchMode != ActivityInfo.LAUNCH_MULTIPLE
                || (destination.getFlags() & Intent.FLAG_ACTIVITY_CLEAR_TOP) != 0) {
            lifecycle.sendNewIntent(parent, Parcels.copy(destination));
        } else {
            ActivityStarter.start(phone, destination, parent, null, -1);
            lifecycle.finish(parent);
        }
    }

    @Answers
    boolean shouldUpRecreateTask(Call call) {
        return caller(call)
                .map(activity -> !Objects.equals(activity.task.affinity, call.optional(String.class)))
                .orElse(true);
    }

    @Answers
    boolean moveActivityTaskToBack(Call call) {
        return caller(call).filter(activity -> call.flag(0) || isRoot(activity)).isPresent()
                && change(call, activity -> tasks.moveToBack(activity.task));
    }

    @Answers
    void setRequestedOrientation(Call call) {
        change(call, activity -> activity.requestedOrientation = call.integer(0));
    }

    @Answers
    int getRequestedOrientation(Call call) {
        return caller(call).map(activity -> activity.requestedOrientation).orElse(-1);
    }

    @Answers
    int getTaskForActivity(Call call) {
        return caller(call)
                .filter(activity -> !call.flag(0) || isRoot(activity))
                .map(found -> found.task.id)
                .orElse(-1);
    }

    @Answers
    boolean isTopOfTask(Call call) {
        return caller(call)
                .filter(activity -> activity.task.above(activity).isEmpty())
                .isPresent();
    }

    @Answers
    @Nullable
    ComponentName getCallingActivity(Call call) {
        return caller(call)
                .map(activity -> activity.resultTarget)
                .map(target -> target.activity().info.getComponentName())
                .orElse(null);
    }

    @Answers
    @Nullable
    String getCallingPackage(Call call) {
        ComponentName calling = getCallingActivity(call);
        return calling == null ? null : calling.getPackageName();
    }

    @Answers
    void activityResumed(Call call) {
        caller(call).ifPresent(lifecycle::resumed);
    }

    @Answers
    void activityIdle(Call call) {
        caller(call)
                .ifPresent(
                        activity -> phone.timeline().after(Lifecycle.TRANSITION, () -> lifecycle.becameIdle(activity)));
    }

    @Answers
    void activityPaused(Call call) {
        // The report crosses to another process, so the app's other threads get their turn before the next order comes.
        caller(call).ifPresent(activity -> phone.timeline().after(Duration.ZERO, () -> lifecycle.paused(activity)));
    }

    @Answers
    void activityStopped(Call call) {
        Bundle state = Parcels.copy(Objects.requireNonNullElseGet(call.optional(Bundle.class), Bundle::new));
        caller(call).ifPresent(activity -> lifecycle.stopped(activity, state));
    }

    @Answers
    void activityDestroyed(Call call) {
        caller(call).ifPresent(lifecycle::destroyed);
    }

    private boolean change(Call call, Consumer<ActivityRecord> change) {
        caller(call).ifPresent(change);
        lifecycle.update();
        return true;
    }

    private static boolean isRoot(ActivityRecord activity) {
        return activity.task.root().filter(activity::equals).isPresent();
    }

    private Optional<ActivityRecord> caller(Call call) {
        return call.optional(IBinder.class) instanceof ActivityRecord activity
                        && tasks.activities().contains(activity)
                ? Optional.of(activity)
                : Optional.empty();
    }
}
