package dev.fumble.os.internal.am;

import android.app.IApplicationThread;
import android.content.pm.ActivityInfo;
import android.content.res.Configuration;
import dev.fumble.os.internal.binder.Answers;
import dev.fumble.os.internal.binder.Serves;
import dev.fumble.os.internal.phone.Phone;
import dev.fumble.os.internal.phone.SystemService;
import dev.fumble.os.internal.util.Api;
import dev.fumble.os.internal.util.Reflect;
import dev.fumble.os.internal.wm.PhoneDisplay;

/** Lets the app share the screen with another, if the activity at the root of its task allows that. */
@Serves("IActivityManager")
public final class SplitScreen implements SystemService {
    private final Phone phone;
    private final PhoneDisplay display;

    SplitScreen(Phone phone) {
        this.phone = phone;
        display = phone.service(PhoneDisplay.class);
    }

    /** False if what is in front cannot be resized. */
    public boolean set(boolean on) {
        if (on
                && phone.service(Tasks.class)
                        .top()
                        .filter(top -> isResizeable(top) && taskIsResizeable(top))
                        .isEmpty()) {
            return false;
        }
        display.setSplit(on);
        phone.service(Lifecycle.class).update();
        return true;
    }

    /** A task that cannot be resized takes the whole screen back. */
    void makeRoomFor(ActivityRecord top) {
        if (display.isSplit() && !taskIsResizeable(top)) {
            display.setSplit(false);
        }
    }

    /** Tells an activity that has an instance. From Android 11 on, it sees the change in its configuration instead. */
    void announce(ActivityRecord activity) {
        boolean isNews = activity.sharesScreen != display.isSplit() && activity.state != ActivityRecord.State.ABSENT;
        activity.sharesScreen = display.isSplit();
        if (!isNews || Api.atLeast(30)) {
            return;
        }
        IApplicationThread client = phone.process().client().orElseThrow();
        if (Api.atLeast(28)) {
            Object transaction = Reflect.ask(transactionType("ClientTransaction"), "obtain", client, activity);
            Reflect.call(
                    transaction,
                    "addCallback",
                    Reflect.ask(
                            transactionType("MultiWindowModeChangeItem"),
                            "obtain",
                            display.isSplit(),
                            new Configuration()));
            Reflect.call(client, "scheduleTransaction", transaction);
        } else {
            Reflect.callByType(client, "scheduleMultiWindowModeChanged", activity, display.isSplit());
        }
    }

    private static Class<?> transactionType(String name) {
        return Reflect.type("android.app.servertransaction." + name);
    }

    @Answers
    boolean isInMultiWindowMode() {
        return display.isSplit();
    }

    private static boolean taskIsResizeable(ActivityRecord activity) {
        return activity.task.root().filter(SplitScreen::isResizeable).isPresent();
    }

    /** The modes above these are those of old apps that have fixed their orientation. */
    private static boolean isResizeable(ActivityRecord activity) {
        int mode = activity.info.resizeMode;
        return mode != ActivityInfo.RESIZE_MODE_UNRESIZEABLE && mode <= ActivityInfo.RESIZE_MODE_FORCE_RESIZEABLE;
    }
}
