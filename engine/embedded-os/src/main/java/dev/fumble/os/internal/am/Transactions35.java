package dev.fumble.os.internal.am;

import android.app.ActivityManager;
import android.app.IApplicationThread;
import android.content.pm.ActivityInfo;
import android.content.res.Configuration;
import android.util.MergedConfiguration;
import dev.fumble.os.internal.binder.Parcels;
import dev.fumble.os.internal.util.Reflect;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Transactions as Android 15 takes them: each item names its activity. */
final class Transactions35 extends ItemTransactions {
    private final IApplicationThread client;

    Transactions35(IApplicationThread client) {
        this.client = client;
    }

    @Override
    Object launchItem(ActivityRecord activity, Deliveries deliveries) {
        return item(
                activity,
                "LaunchActivityItem",
                Parcels.copy(activity.intent),
                activity.number(),
                new ActivityInfo(activity.info),
                new Configuration(activity.configuration),
                new Configuration(activity.configuration),
                0,
                activity.info.packageName,
                null,
                ActivityManager.PROCESS_STATE_TOP,
                Parcels.copyOrNull(activity.savedState),
                null,
                deliveries.results(),
                deliveries.newIntents(),
                null,
                true,
                null,
                activity,
                null,
                activity,
                false,
                null,
                activity,
                windowInfo());
    }

    @Override
    Object relaunchItem(ActivityRecord activity, Deliveries deliveries, int configChanges) {
        return item(
                activity,
                "ActivityRelaunchItem",
                deliveries.results(),
                deliveries.newIntents(),
                configChanges,
                new MergedConfiguration(activity.configuration, activity.configuration),
                false,
                windowInfo());
    }

    @Override
    Object newIntentItem(ActivityRecord activity, List<?> intents) {
        return item(activity, "NewIntentItem", intents, true);
    }

    @Override
    Object resumeItem(ActivityRecord activity) {
        return item(activity, "ResumeActivityItem", true, false);
    }

    @Override
    void cameToFront(ActivityRecord activity) {
        sendItem(activity, "TopResumedActivityChangeItem", true);
    }

    @Override
    public void reconfigure(ActivityRecord activity) {
        sendItem(activity, "ActivityConfigurationChangeItem", new Configuration(activity.configuration), windowInfo());
    }

    @Override
    public void reconfigure(Configuration configuration) {
        send(null, List.of(obtain("ConfigurationChangeItem", configuration, 0)), null);
    }

    @Override
    public void show(ActivityRecord activity) {
        sendItem(activity, "StartActivityItem", (Object) null);
    }

    @Override
    public void pause(ActivityRecord activity, boolean byUser) {
        sendItem(activity, "TopResumedActivityChangeItem", false);
        sendItem(activity, "PauseActivityItem", activity.finishing, byUser, false, false);
    }

    @Override
    public void stop(ActivityRecord activity) {
        sendItem(activity, "StopActivityItem");
    }

    @Override
    public void destroy(ActivityRecord activity) {
        sendItem(activity, "DestroyActivityItem", activity.finishing);
    }

    private static Object windowInfo() {
        return Reflect.create("android.window.ActivityWindowInfo");
    }

    private void sendItem(ActivityRecord activity, String name, @Nullable Object... arguments) {
        send(activity, List.of(item(activity, name, arguments)), null);
    }

    @Override
    Object item(ActivityRecord activity, String name, @Nullable Object... arguments) {
        return obtain(
                name,
                Stream.concat(Stream.of(activity), Arrays.stream(arguments)).toArray());
    }

    @Override
    void send(@Nullable ActivityRecord activity, List<Object> items, @Nullable Object finalState) {
        Object transaction = obtain("ClientTransaction", client);
        Stream.concat(items.stream(), Stream.ofNullable(finalState))
                .forEach(item -> Reflect.call(transaction, "addTransactionItem", item));
        Reflect.call(client, "scheduleTransaction", transaction);
    }
}
