package dev.fumble.os.internal.am;

import android.content.Intent;
import android.content.pm.ActivityInfo;
import dev.fumble.os.internal.apps.OtherApps;
import dev.fumble.os.internal.apps.StandIn;
import dev.fumble.os.internal.phone.Phone;

/** Starts an activity of the app's from another app. */
public final class Callers {
    private Callers() {}

    /** Unless it asks for a task of its own, the activity opens on top of its caller, which Back then returns to. */
    public static void start(Phone phone, Intent intent, boolean wantsResult) {
        ActivityRecord caller = null;
        if ((intent.getFlags() & Intent.FLAG_ACTIVITY_NEW_TASK) == 0) {
            Tasks tasks = phone.service(Tasks.class);
            ActivityInfo info = OtherApps.caller();
            Task task = new Task(tasks.nextNumber(), info.packageName);
            caller = new ActivityRecord(
                    tasks.nextNumber(), info, new Intent(Intent.ACTION_MAIN), task, StandIn.app("Another app"));
            caller.state = ActivityRecord.State.STOPPED;
            task.activities.add(caller);
            tasks.moveToFront(task);
        }
        ActivityStarter.start(phone, intent, caller, null, wantsResult ? 0 : -1);
    }
}
