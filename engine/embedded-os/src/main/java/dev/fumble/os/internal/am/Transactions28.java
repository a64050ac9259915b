package dev.fumble.os.internal.am;

import android.app.ActivityManager;
import android.app.IApplicationThread;
import android.content.pm.ActivityInfo;
import android.content.res.CompatibilityInfo;
import android.content.res.Configuration;
import android.util.MergedConfiguration;
import dev.fumble.os.internal.binder.Parcels;
import dev.fumble.os.internal.util.Reflect;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Transactions as Android 9 takes them: each names one activity. */
final class Transactions28 extends ItemTransactions {
    private final IApplicationThread client;

    Transactions28(IApplicationThread client) {
        this.client = client;
    }

    @Override
    Object launchItem(ActivityRecord activity, Deliveries deliveries) {
        return obtain(
                "LaunchActivityItem",
                Parcels.copy(activity.intent),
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
                true,
                null);
    }

    @Override
    Object relaunchItem(ActivityRecord activity, Deliveries deliveries, int configChanges) {
        return obtain(
                "ActivityRelaunchItem",
                deliveries.results(),
                deliveries.newIntents(),
                configChanges,
                new MergedConfiguration(activity.configuration, new Configuration()),
                false);
    }

    @Override
    Object newIntentItem(ActivityRecord activity, List<?> intents) {
        return obtain("NewIntentItem", intents, false);
    }

    @Override
    Object resumeItem(ActivityRecord activity) {
        return obtain("ResumeActivityItem", true);
    }

    @Override
    public void reconfigure(ActivityRecord activity) {
        send(activity, List.of(obtain("ActivityConfigurationChangeItem", new Configuration())), null);
    }

    @Override
    public void reconfigure(Configuration configuration) {
        send(null, List.of(obtain("ConfigurationChangeItem", configuration)), null);
    }

    @Override
    public void show(ActivityRecord activity) {
        send(activity, List.of(obtain("WindowVisibilityItem", true)), null);
    }

    @Override
    public void pause(ActivityRecord activity, boolean byUser) {
        send(activity, List.of(), obtain("PauseActivityItem", activity.finishing, byUser, 0, false));
    }

    @Override
    public void stop(ActivityRecord activity) {
        send(activity, List.of(), obtain("StopActivityItem", false, 0));
    }

    @Override
    public void destroy(ActivityRecord activity) {
        send(activity, List.of(), obtain("DestroyActivityItem", activity.finishing, 0));
    }

    @Override
    Object item(ActivityRecord activity, String name, @Nullable Object... arguments) {
        return obtain(name, arguments);
    }

    @Override
    void send(@Nullable ActivityRecord activity, List<Object> items, @Nullable Object finalState) {
        Object transaction = obtain("ClientTransaction", client, activity);
        items.forEach(item -> Reflect.call(transaction, "addCallback", item));
        Reflect.call(transaction, "setLifecycleStateRequest", finalState);
        Reflect.call(client, "scheduleTransaction", transaction);
    }
}
