package dev.fumble.os.internal.am;

import android.app.ActivityThread;
import android.app.ResultInfo;
import android.content.Intent;
import android.content.pm.ActivityInfo;
import android.content.res.Configuration;
import android.os.Bundle;
import dev.fumble.os.internal.am.ActivityRecord.State;
import dev.fumble.os.internal.apps.StandIn;
import dev.fumble.os.internal.binder.Parcels;
import dev.fumble.os.internal.phone.Phone;
import dev.fumble.os.internal.phone.SystemService;
import dev.fumble.os.internal.phone.Timeline;
import dev.fumble.os.internal.pm.Components;
import dev.fumble.os.internal.wm.PhoneDisplay;
import dev.fumble.os.internal.wm.Windows;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Moves activities towards what the tasks say should be showing, in Android's order: the old one pauses, the new one
 * resumes, and only when that is idle does the old one stop. The app's own {@link ActivityThread} makes the callbacks.
 */
public final class Lifecycle implements SystemService {
    /** Android stops the old activity only when the animation to the new one is over. Short tasks end before that. */
    public static final Duration TRANSITION = Duration.ofMillis(400);

    /** How long Android waits for a new activity to go idle before it stops the old one anyway. */
    private static final Duration IDLE_TIMEOUT = Duration.ofSeconds(10);

    /** Android ignores a change of this size unless it selects other resources, and a phone's stays below the usual steps. */
    private static final int TOO_SMALL_TO_MATTER = ActivityInfo.CONFIG_SMALLEST_SCREEN_SIZE;

    /** A change of the window's bounds alone, which recreates no activity. API 25 has no name for it. */
    private static final int CONFIG_WINDOW = 0x20000000;

    private final Phone phone;
    private final Tasks tasks;
    private final List<String> resumedNames = new ArrayList<>();
    private Timeline.@Nullable Timer idleTimeout;
    private Timeline.@Nullable Timer transitionToHome;
    private boolean keepsActivities = true;

    Lifecycle(Phone phone) {
        this.phone = phone;
        this.tasks = phone.service(Tasks.class);
    }

    /** Taps the app's icon: its task comes back as it was, or starts anew. False if the app has no icon. */
    public boolean openFromHome() {
        Optional<Task> task = tasks.frontTask();
        if (task.isPresent()) {
            tasks.moveToFront(task.get());
            update();
            return true;
        }
        Optional<Intent> launch = phone.service(Components.class).launchIntent();
        launch.ifPresent(intent -> ActivityStarter.start(phone, intent, null, null, -1));
        return launch.isPresent();
    }

    public void pressHome() {
        leave(TRANSITION, true);
    }

    /** Something else takes the screen. The app's activities pause at once, and stop after the transition. */
    public void leave(Duration transition, boolean byUser) {
        tasks.showHome();
        phone.timeline().cancel(transitionToHome);
        transitionToHome = phone.timeline().after(transition, () -> {
            transitionToHome = null;
            update();
        });
        update(byUser);
    }

    /** Drops every task, as a restart of the phone or an update of the app does. The process must be dead. */
    public void forgetTasks() {
        tasks.activities().forEach(tasks::remove);
    }

    /** Off is the developer option "Don't keep activities", which does at once what a lack of memory does in time. */
    public void keepActivities(boolean keep) {
        keepsActivities = keep;
    }

    /** Closes another app's screen with its answer. */
    public void answer(ActivityRecord standIn, StandIn.Result result) {
        finish(standIn, result);
        update();
    }

    public List<String> drainResumed() {
        List<String> drained = List.copyOf(resumedNames);
        resumedNames.clear();
        return drained;
    }

    /** Takes the next step. Each answer from the app leads here again. */
    public void update() {
        update(false);
    }

    /** As {@link #update()}, and says whether it is by the user's choice that another activity comes to the front. */
    void update(boolean byUser) {
        phone.service(BackgroundLimits.class).update();
        List<ActivityRecord> all = tasks.activities();
        ActivityRecord top = tasks.top().orElse(null);
        for (ActivityRecord activity : all) {
            if (activity.state == State.RESUMED && !activity.equals(top)) {
                pause(activity, byUser);
            }
        }
        if (all.stream().anyMatch(activity -> activity.state == State.PAUSING)) {
            return;
        }
        if (top != null && top.standIn == null && phone.process().client().isEmpty()) {
            return;
        }
        tasks.top().ifPresent(phone.service(SplitScreen.class)::makeRoomFor);
        List<ActivityRecord> showing = showing();
        showing.stream()
                .filter(activity -> activity.fillsScreen && activity.standIn == null)
                .forEach(activity -> phone.service(PhoneDisplay.class).request(activity.requestedOrientation));
        all.forEach(activity -> setVisible(activity, showing.contains(activity)));
        if (top != null) {
            bringUp(top, true);
        }
        showing.stream().skip(1).forEach(behind -> bringUp(behind, false));
        phone.service(PhoneDisplay.class).resizeWindows();
        if (top == null ? transitionToHome == null : top.idle) {
            all.forEach(this::retire);
        }
        phone.service(Windows.class).updateFocus();
    }

    /** From the top down to the first activity that fills the screen. */
    private List<ActivityRecord> showing() {
        List<ActivityRecord> showing = new ArrayList<>();
        List<ActivityRecord> all = tasks.top().isEmpty() ? List.of() : tasks.activities();
        for (int i = all.size() - 1; i >= 0; i--) {
            if (!all.get(i).finishing) {
                showing.add(all.get(i));
                if (all.get(i).fillsScreen) {
                    break;
                }
            }
        }
        return showing;
    }

    private void setVisible(ActivityRecord activity, boolean visible) {
        if (activity.visible != visible) {
            activity.visible = visible;
            phone.service(Windows.class).visibilityChanged(activity);
        }
    }

    private void pause(ActivityRecord activity, boolean byUser) {
        activity.state = activity.standIn == null ? State.PAUSING : State.PAUSED;
        if (activity.standIn == null) {
            app().pause(activity, byUser && !activity.finishing);
        }
    }

    private void bringUp(ActivityRecord activity, boolean resume) {
        boolean resumes = resume && activity.state != State.RESUMED;
        if (activity.standIn != null) {
            activity.state = resume ? State.RESUMED : State.PAUSED;
            activity.idle = true;
            if (resumes && activity.standIn.choices().isEmpty()) {
                // There is nothing to choose, so the user looks at the other app and comes back.
                StandIn standIn = activity.standIn;
                phone.timeline()
                        .after(
                                Duration.ofMillis(200),
                                () -> answer(activity, standIn.onBack().get()));
            }
            return;
        }
        if (phone.process().client().isEmpty()) {
            return;
        }
        Configuration now = phone.service(PhoneDisplay.class).configuration();
        int changes = activity.configuration.diff(now) & ~CONFIG_WINDOW;
        activity.configuration = now;
        if (activity.state == State.ABSENT) {
            app().launch(activity, resume);
        } else if ((changes & ~activity.info.getRealConfigChanged() & ~TOO_SMALL_TO_MATTER) != 0) {
            app().relaunch(activity, changes, resume);
        } else {
            if (changes != 0) {
                app().reconfigure(activity);
            }
            if (resumes) {
                app().resume(activity);
            } else if (activity.state == State.STOPPED) {
                app().show(activity);
            }
        }
        phone.service(SplitScreen.class).announce(activity);
        activity.state = resume ? State.RESUMED : State.PAUSED;
        if (resumes) {
            activity.idle = false;
            activity.savedState = null;
            phone.timeline().cancel(idleTimeout);
            idleTimeout = phone.timeline().after(IDLE_TIMEOUT, () -> becameIdle(activity));
        }
    }

    /** Stops an activity that is out of sight, or destroys it if it will not come back. */
    private void retire(ActivityRecord activity) {
        if (activity.visible || activity.state == State.DESTROYING) {
            return;
        }
        boolean keepsNoHistory = (activity.info.flags & ActivityInfo.FLAG_NO_HISTORY) != 0
                || (activity.intent.getFlags() & Intent.FLAG_ACTIVITY_NO_HISTORY) != 0;
        if (activity.finishing) {
            destroy(activity);
        } else if (activity.state == State.PAUSED && keepsNoHistory) {
            finish(activity);
        } else if (activity.state == State.PAUSED) {
            activity.state = State.STOPPED;
            if (activity.standIn == null) {
                app().stop(activity);
            }
        }
    }

    private void destroy(ActivityRecord activity) {
        boolean hasInstance = activity.standIn == null && activity.state != State.ABSENT;
        activity.state = State.DESTROYING;
        if (hasInstance) {
            app().destroy(activity);
        } else {
            tasks.remove(activity);
        }
    }

    void finish(ActivityRecord activity) {
        finish(activity, StandIn.Result.CANCELLED);
    }

    void finish(ActivityRecord activity, StandIn.Result result) {
        if (activity.finishing) {
            return;
        }
        activity.finishing = true;
        if (activity.resultTarget != null) {
            sendResult(activity.resultTarget, result);
        }
        if (!activity.visible && activity.state != State.RESUMED && activity.state != State.PAUSING) {
            destroy(activity);
        }
    }

    void sendResult(ActivityRecord.ResultTarget target, StandIn.Result result) {
        ActivityRecord activity = target.activity();
        activity.results.add(
                new ResultInfo(target.who(), target.requestCode(), result.code(), Parcels.copyOrNull(result.data())));
        if (activity.state == State.RESUMED && activity.standIn == null) {
            app().deliver(activity);
        }
    }

    void sendNewIntent(ActivityRecord activity, Intent intent) {
        activity.newIntents.add(intent);
        if (activity.state == State.RESUMED && activity.standIn == null) {
            app().deliver(activity);
        }
    }

    void paused(ActivityRecord activity) {
        if (activity.state == State.PAUSING) {
            activity.state = State.PAUSED;
            update();
        }
    }

    void stopped(ActivityRecord activity, Bundle state) {
        if (activity.state != State.STOPPED) {
            return;
        }
        activity.savedState = state;
        if (!keepsActivities) {
            activity.state = State.ABSENT;
            app().destroy(activity);
        }
    }

    void resumed(ActivityRecord activity) {
        resumedNames.add(activity.className());
    }

    void becameIdle(ActivityRecord activity) {
        if (activity.state == State.RESUMED) {
            phone.timeline().cancel(idleTimeout);
            activity.idle = true;
            update();
        }
    }

    void destroyed(ActivityRecord activity) {
        if (activity.state == State.DESTROYING) {
            tasks.remove(activity);
            phone.service(Windows.class).removeAllOf(activity);
        }
    }

    /** An activity comes back only if it had saved its state, or had not been launched yet. */
    @Override
    public void processDied() {
        for (ActivityRecord activity : tasks.activities()) {
            if (activity.standIn != null || activity.state == State.ABSENT) {
                continue;
            }
            if (activity.finishing || activity.savedState == null) {
                tasks.remove(activity);
            }
            activity.state = State.ABSENT;
            activity.visible = false;
        }
        phone.timeline().after(Duration.ZERO, this::update);
    }

    private Transactions app() {
        return Transactions.to(phone.process().client().orElseThrow());
    }
}
