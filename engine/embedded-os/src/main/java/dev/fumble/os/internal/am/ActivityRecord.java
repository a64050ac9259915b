package dev.fumble.os.internal.am;

import android.app.ResultInfo;
import android.content.Intent;
import android.content.pm.ActivityInfo;
import android.content.res.Configuration;
import android.os.Binder;
import android.os.Bundle;
import dev.fumble.os.internal.apps.StandIn;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What the system knows of one activity in a task. It is also the token by which the app names that activity. */
public final class ActivityRecord extends Binder {
    enum State {
        /** It has no instance: it has not been launched yet, or its process has died. */
        ABSENT,
        RESUMED,
        PAUSING,
        PAUSED,
        STOPPED,
        DESTROYING
    }

    final ActivityInfo info;
    final Intent intent;
    final Task task;
    final @Nullable StandIn standIn;
    final List<ResultInfo> results = new ArrayList<>();
    final List<Intent> newIntents = new ArrayList<>();
    private final int number;

    State state = State.ABSENT;

    @Nullable
    ResultTarget resultTarget;

    @Nullable
    Bundle savedState;

    Configuration configuration = new Configuration();
    int requestedOrientation;
    boolean fillsScreen;
    boolean finishing;
    boolean visible;
    boolean idle;
    boolean sharesScreen;

    /** Who waits for this activity's result. */
    record ResultTarget(ActivityRecord activity, @Nullable String who, int requestCode) {}

    ActivityRecord(int number, ActivityInfo info, Intent intent, Task task, @Nullable StandIn standIn) {
        this.number = number;
        this.info = info;
        this.intent = intent;
        this.task = task;
        this.standIn = standIn;
        requestedOrientation = info.screenOrientation;
        fillsScreen = standIn == null ? Themes.fillsScreen(info) : !standIn.isDialog();
    }

    public String className() {
        return className(info);
    }

    /** The class that runs, which an alias does not name. */
    static String className(ActivityInfo info) {
        return Objects.requireNonNullElse(info.targetActivity, info.name);
    }

    public Optional<StandIn> standIn() {
        return Optional.ofNullable(standIn);
    }

    public boolean isVisible() {
        return visible;
    }

    public boolean isFinishing() {
        return finishing;
    }

    int number() {
        return number;
    }

    /** The framework keeps tokens in maps that it walks, so their order must be the same in every run. */
    @Override
    public int hashCode() {
        return number;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return this == other;
    }

    @Override
    public String toString() {
        return "ActivityRecord{" + number + " " + info.name + "}";
    }
}
