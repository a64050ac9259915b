package dev.fumble.os.internal.am;

import dev.fumble.os.internal.util.Reflect;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * From Android 9 on, an order is a list of items and the state in which the activity should end. The levels agree on
 * which items make an order, and differ in the items' parameters.
 */
abstract class ItemTransactions implements Transactions {
    abstract Object launchItem(ActivityRecord activity, Deliveries deliveries);

    abstract Object relaunchItem(ActivityRecord activity, Deliveries deliveries, int configChanges);

    abstract Object newIntentItem(ActivityRecord activity, List<?> intents);

    abstract Object resumeItem(ActivityRecord activity);

    /** An item for one activity, by the simple name of its class. */
    abstract Object item(ActivityRecord activity, String name, @Nullable Object... arguments);

    abstract void send(@Nullable ActivityRecord activity, List<Object> items, @Nullable Object finalState);

    /** Called when an activity that was not in front has been told to resume. */
    void cameToFront(ActivityRecord activity) {}

    @Override
    public final void launch(ActivityRecord activity, boolean resume) {
        sendAndEndIn(resume, activity, List.of(launchItem(activity, Deliveries.takeIf(resume, activity))));
    }

    @Override
    public final void relaunch(ActivityRecord activity, int configChanges, boolean resume) {
        Object relaunch = relaunchItem(activity, Deliveries.takeIf(resume, activity), configChanges);
        sendAndEndIn(resume, activity, List.of(relaunch));
    }

    @Override
    public final void resume(ActivityRecord activity) {
        sendAndEndIn(true, activity, waiting(activity));
    }

    @Override
    public final void deliver(ActivityRecord activity) {
        send(activity, waiting(activity), null);
    }

    private List<Object> waiting(ActivityRecord activity) {
        Deliveries deliveries = Deliveries.take(activity);
        List<Object> items = new ArrayList<>();
        if (deliveries.results() != null) {
            items.add(item(activity, "ActivityResultItem", deliveries.results()));
        }
        if (deliveries.newIntents() != null) {
            items.add(newIntentItem(activity, deliveries.newIntents()));
        }
        return items;
    }

    private void sendAndEndIn(boolean resume, ActivityRecord activity, List<Object> items) {
        send(activity, items, resume ? resumeItem(activity) : item(activity, "PauseActivityItem"));
        if (resume && activity.state != ActivityRecord.State.RESUMED) {
            cameToFront(activity);
        }
    }

    static Object obtain(String name, @Nullable Object... arguments) {
        return Reflect.ask(Reflect.type("android.app.servertransaction." + name), "obtain", arguments);
    }
}
