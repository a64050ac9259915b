package dev.fumble.os.internal.am;

import android.app.ActivityManager;
import android.app.IAppTask;
import android.content.Intent;
import dev.fumble.os.internal.binder.Answers;
import dev.fumble.os.internal.binder.Implementations;
import dev.fumble.os.internal.binder.Serves;
import dev.fumble.os.internal.phone.Phone;
import dev.fumble.os.internal.phone.SystemService;
import dev.fumble.os.internal.util.Api;
import dev.fumble.os.internal.util.Reflect;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;

/** What the app asks about its tasks, and does to them. Apps take the first of each list without looking. */
@Serves({"IActivityManager", "IActivityTaskManager"})
final class TaskCalls implements SystemService {
    private final Tasks tasks;
    private final Lifecycle lifecycle;

    /** The system's side of an {@code AppTask}. */
    final class Handle {
        private final Task task;

        Handle(Task task) {
            this.task = task;
        }

        @Answers
        ActivityManager.RecentTaskInfo getTaskInfo() {
            return describe(task);
        }

        @Answers
        void moveToFront() {
            if (task.root().isPresent()) {
                tasks.moveToFront(task);
                lifecycle.update();
            }
        }

        @Answers
        void finishAndRemoveTask() {
            task.running().forEach(lifecycle::finish);
            lifecycle.update();
        }
    }

    TaskCalls(Phone phone) {
        tasks = phone.service(Tasks.class);
        lifecycle = phone.service(Lifecycle.class);
    }

    @Answers
    List<ActivityManager.RunningTaskInfo> getTasks() {
        return frontFirst(tasks.all(), task -> {
            ActivityManager.RunningTaskInfo info = new ActivityManager.RunningTaskInfo();
            info.id = task.id;
            info.baseActivity = task.root().orElseThrow().info.getComponentName();
            info.topActivity = task.top().orElseThrow().info.getComponentName();
            info.numActivities = task.running().size();
            if (Api.atLeast(29)) {
                ActivityManager.RecentTaskInfo recent = describe(task);
                for (String field : List.of("taskId", "baseIntent", "taskDescription")) {
                    Reflect.set(info, field, Reflect.find(recent, field));
                }
            }
            return info;
        });
    }

    @Answers
    List<ActivityManager.RecentTaskInfo> getRecentTasks() {
        return frontFirst(tasks.own(), TaskCalls::describe);
    }

    @Answers
    List<Object> getAppTasks() {
        return frontFirst(tasks.own(), task -> {
            IAppTask handle = Implementations.of(IAppTask.class, new Handle(task));
            return Api.atLeast(28) ? handle.asBinder() : handle;
        });
    }

    private static ActivityManager.RecentTaskInfo describe(Task task) {
        Intent base = task.baseIntent == null ? new Intent() : new Intent(task.baseIntent);
        ActivityManager.RecentTaskInfo info = new ActivityManager.RecentTaskInfo();
        info.id = task.id;
        info.persistentId = task.id;
        if (Api.atLeast(29)) {
            Reflect.set(info, "taskId", task.id);
        }
        info.baseIntent = base;
        info.taskDescription = new ActivityManager.TaskDescription();
        info.baseActivity =
                task.root().map(root -> root.info.getComponentName()).orElse(base.getComponent());
        info.topActivity = task.top().map(top -> top.info.getComponentName()).orElse(base.getComponent());
        info.numActivities = task.running().size();
        return info;
    }

    private static <T> List<T> frontFirst(List<Task> bottomFirst, Function<Task, T> answer) {
        List<T> answers = new ArrayList<>(bottomFirst.stream().map(answer).toList());
        Collections.reverse(answers);
        return answers;
    }
}
