package dev.fumble.os.internal.am;

import android.app.ActivityManager;
import android.app.IApplicationThread;
import android.content.pm.ActivityInfo;
import android.content.res.CompatibilityInfo;
import android.content.res.Configuration;
import dev.fumble.os.internal.binder.Parcels;
import dev.fumble.os.internal.util.Reflect;
import org.jspecify.annotations.Nullable;

/** Orders as Android 7 takes them: one call for each. */
final class Transactions25 implements Transactions {
    private final IApplicationThread client;

    Transactions25(IApplicationThread client) {
        this.client = client;
    }

    @Override
    public void launch(ActivityRecord activity, boolean resume) {
        Deliveries deliveries = Deliveries.takeIf(resume, activity);
        schedule(
                "LaunchActivity",
                Parcels.copy(activity.intent),
                activity,
                activity.number(),
                new ActivityInfo(activity.info),
                new Configuration(activity.configuration),
                new Configuration(),
                CompatibilityInfo.DEFAULT_COMPATIBILITY_INFO,
                activity.info.packageName,
                null,
                ActivityManager.PROCESS_STATE_TOP,
                Parcels.copyOrNull(activity.savedState),
                null,
                deliveries.results(),
                deliveries.newIntents(),
                !resume,
                true,
                null);
    }

    @Override
    public void relaunch(ActivityRecord activity, int configChanges, boolean resume) {
        Deliveries deliveries = Deliveries.takeIf(resume, activity);
        schedule(
                "RelaunchActivity",
                activity,
                deliveries.results(),
                deliveries.newIntents(),
                configChanges,
                !resume,
                new Configuration(activity.configuration),
                new Configuration(),
                false);
    }

    @Override
    public void reconfigure(ActivityRecord activity) {
        schedule("ActivityConfigurationChanged", activity, new Configuration(), true);
    }

    @Override
    public void reconfigure(Configuration configuration) {
        schedule("ConfigurationChanged", configuration);
    }

    @Override
    public void resume(ActivityRecord activity) {
        deliver(activity);
        schedule("ResumeActivity", activity, ActivityManager.PROCESS_STATE_TOP, true, null);
    }

    @Override
    public void deliver(ActivityRecord activity) {
        Deliveries deliveries = Deliveries.take(activity);
        if (deliveries.results() != null) {
            schedule("SendResult", activity, deliveries.results());
        }
        if (deliveries.newIntents() != null) {
            schedule("NewIntent", deliveries.newIntents(), activity);
        }
    }

    @Override
    public void show(ActivityRecord activity) {
        schedule("WindowVisibility", activity, true);
    }

    @Override
    public void pause(ActivityRecord activity, boolean byUser) {
        schedule("PauseActivity", activity, activity.finishing, byUser, 0, false);
    }

    @Override
    public void stop(ActivityRecord activity) {
        schedule("StopActivity", activity, false, 0);
    }

    @Override
    public void destroy(ActivityRecord activity) {
        schedule("DestroyActivity", activity, activity.finishing, 0);
    }

    private void schedule(String order, @Nullable Object... arguments) {
        Reflect.call(client, "schedule" + order, arguments);
    }
}
