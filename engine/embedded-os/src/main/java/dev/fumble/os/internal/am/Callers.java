package dev.fumble.os.internal.am;

import android.app.Activity;
import android.content.Intent;
import android.content.pm.ActivityInfo;
import dev.fumble.os.internal.apps.OtherApps;
import dev.fumble.os.internal.apps.StandIn;
import dev.fumble.os.internal.phone.Phone;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;

/** Other apps that come to the front by themselves, and start activities of the app's. */
public final class Callers {
    private static final String TITLE = "Another app";

    private Callers() {}

    /** Unless it asks for a task of its own, the activity opens on top of its caller, which Back then returns to. */
    public static void start(Phone phone, Intent intent, boolean wantsResult) {
        boolean ownTask = (intent.getFlags() & Intent.FLAG_ACTIVITY_NEW_TASK) != 0;
        ActivityStarter.start(
                phone, intent, ownTask ? null : place(phone, StandIn.app(TITLE)), null, wantsResult ? 0 : -1);
    }

    /** Passes on the code of the activity's result once the caller is back in front. */
    public static void ask(Phone phone, Intent intent, IntConsumer whenAnswered) {
        List<ActivityRecord> caller = new ArrayList<>();
        caller.add(place(phone, new StandIn(TITLE, false, List.of(), () -> {
            ActivityRecord asker = caller.get(0);
            if (!asker.finishing) {
                whenAnswered.accept(
                        asker.results.isEmpty() ? Activity.RESULT_CANCELED : asker.results.get(0).mResultCode);
            }
            return StandIn.Result.CANCELLED;
        })));
        ActivityStarter.start(phone, intent, caller.get(0), null, 0);
    }

    /** Opens each on top of the one before, as a shortcut does. */
    public static void startInOrder(Phone phone, List<Intent> intents) {
        ActivityRecord below = null;
        for (Intent intent : intents) {
            Intent flagged = below == null ? new Intent(intent).addFlags(Intent.FLAG_ACTIVITY_NEW_TASK) : intent;
            ActivityStarter.start(phone, flagged, below, null, -1);
            below = phone.service(Tasks.class).top().orElse(null);
        }
    }

    public static void show(Phone phone, StandIn screen) {
        place(phone, screen);
        phone.service(Lifecycle.class).update();
    }

    private static ActivityRecord place(Phone phone, StandIn screen) {
        Tasks tasks = phone.service(Tasks.class);
        ActivityInfo info = OtherApps.caller();
        Task task = new Task(tasks.nextNumber(), info.packageName);
        ActivityRecord caller =
                new ActivityRecord(tasks.nextNumber(), info, new Intent(Intent.ACTION_MAIN), task, screen);
        caller.state = ActivityRecord.State.STOPPED;
        task.activities.add(caller);
        tasks.moveToFront(task);
        return caller;
    }
}
