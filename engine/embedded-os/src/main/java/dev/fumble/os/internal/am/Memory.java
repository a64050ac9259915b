package dev.fumble.os.internal.am;

import android.content.ComponentCallbacks2;
import dev.fumble.os.internal.phone.Phone;
import dev.fumble.os.internal.phone.SystemService;
import dev.fumble.os.internal.util.Api;
import dev.fumble.os.internal.util.Reflect;

/** Asks the app to give up memory. From Android 14 on, only two of the levels are ever sent. */
public final class Memory implements SystemService {
    private static final boolean HAS_ALL_LEVELS = !Api.atLeast(34);

    private final Phone phone;

    Memory(Phone phone) {
        this.phone = phone;
    }

    /** Memory runs out while the app is in front. */
    public void pressInFront() {
        if (HAS_ALL_LEVELS) {
            trim(ComponentCallbacks2.TRIM_MEMORY_RUNNING_MODERATE);
            trim(ComponentCallbacks2.TRIM_MEMORY_RUNNING_LOW);
            trim(ComponentCallbacks2.TRIM_MEMORY_RUNNING_CRITICAL);
            tell("scheduleLowMemory");
        }
    }

    /** The app has left the screen. */
    public void uiHidden() {
        if (isHidden()) {
            trim(ComponentCallbacks2.TRIM_MEMORY_UI_HIDDEN);
        }
    }

    /** The app moves up the list of processes to be killed. One that runs a service is not on it. */
    public void pressInBackground() {
        if (isHidden() && phone.service(Services.class).getServices().isEmpty()) {
            trim(ComponentCallbacks2.TRIM_MEMORY_BACKGROUND);
            if (HAS_ALL_LEVELS) {
                trim(ComponentCallbacks2.TRIM_MEMORY_MODERATE);
                trim(ComponentCallbacks2.TRIM_MEMORY_COMPLETE);
            }
        }
    }

    private boolean isHidden() {
        return phone.service(Tasks.class).top().isEmpty();
    }

    private void trim(int level) {
        tell("scheduleTrimMemory", level);
    }

    private void tell(String method, Object... arguments) {
        if (phone.process().isAttached()) {
            Reflect.call(phone.process().client().orElseThrow(), method, arguments);
        }
    }
}
