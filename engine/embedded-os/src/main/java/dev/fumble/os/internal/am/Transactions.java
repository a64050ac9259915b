package dev.fumble.os.internal.am;

import android.app.IApplicationThread;
import android.content.res.Configuration;
import dev.fumble.os.internal.util.Api;

/** The orders that the system gives an app's activities. Their form differs from one API level to the next. */
public interface Transactions {
    static Transactions to(IApplicationThread client) {
        if (Api.atLeast(35)) {
            return new Transactions35(client);
        }
        return Api.atLeast(28) ? new Transactions28(client) : new Transactions25(client);
    }

    void launch(ActivityRecord activity, boolean resume);

    void relaunch(ActivityRecord activity, int configChanges, boolean resume);

    /** Tells an activity of a change that it handles itself. */
    void reconfigure(ActivityRecord activity);

    /** Tells the whole process of a change. */
    void reconfigure(Configuration configuration);

    /** Hands over the results and new intents that wait, and then resumes. */
    void resume(ActivityRecord activity);

    /** Hands over the results and new intents that wait, to an activity that is resumed already. */
    void deliver(ActivityRecord activity);

    /** Starts a stopped activity that now shows behind another. */
    void show(ActivityRecord activity);

    /** If the user chose to leave, {@code onUserLeaveHint} comes first. */
    void pause(ActivityRecord activity, boolean byUser);

    void stop(ActivityRecord activity);

    void destroy(ActivityRecord activity);
}
