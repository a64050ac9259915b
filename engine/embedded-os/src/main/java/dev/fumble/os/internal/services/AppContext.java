package dev.fumble.os.internal.services;

import android.app.ActivityThread;
import android.content.Context;

/** A context for the services that read the app's resources. Only for calls that come from the app. */
public final class AppContext {
    private AppContext() {}

    public static Context get() {
        Context application = ActivityThread.currentApplication();
        return application != null
                ? application
                : ActivityThread.currentActivityThread().getSystemContext();
    }
}
