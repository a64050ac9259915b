package dev.fumble.os.internal.wm;

import android.app.WindowConfiguration;
import android.content.Intent;
import android.content.pm.ActivityInfo;
import android.content.res.Configuration;
import android.graphics.Rect;
import android.hardware.display.DisplayManagerGlobal;
import android.hardware.display.IDisplayManagerCallback;
import android.util.DisplayMetrics;
import android.view.Display;
import android.view.DisplayInfo;
import android.view.Surface;
import dev.fumble.os.internal.am.Lifecycle;
import dev.fumble.os.internal.am.Transactions;
import dev.fumble.os.internal.binder.Answers;
import dev.fumble.os.internal.binder.Call;
import dev.fumble.os.internal.binder.Serves;
import dev.fumble.os.internal.phone.Phone;
import dev.fumble.os.internal.phone.SystemService;
import dev.fumble.os.internal.services.Power;
import dev.fumble.os.internal.services.SystemBroadcasts;
import dev.fumble.os.internal.util.Api;
import dev.fumble.os.internal.util.Reflect;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The one display: 360 by 720 dp, which is small enough to keep bitmaps cheap. It turns as the user or the app asks. */
@Serves({"IDisplayManager", "IWindowManager"})
public final class PhoneDisplay implements SystemService {
    static final int STATUS_BAR = 48;
    private static final int SHORT_SIDE = 720;
    private static final int LONG_SIDE = 1440;

    /** Half of the long side, less half of the divider. */
    private static final int SPLIT_SIDE = 710;

    private static final int WINDOWING_MODE_MULTI_WINDOW = 6;

    private static final Set<Integer> LANDSCAPE = Set.of(
            ActivityInfo.SCREEN_ORIENTATION_LANDSCAPE,
            ActivityInfo.SCREEN_ORIENTATION_SENSOR_LANDSCAPE,
            ActivityInfo.SCREEN_ORIENTATION_REVERSE_LANDSCAPE,
            ActivityInfo.SCREEN_ORIENTATION_USER_LANDSCAPE);
    private static final Set<Integer> PORTRAIT = Set.of(
            ActivityInfo.SCREEN_ORIENTATION_PORTRAIT,
            ActivityInfo.SCREEN_ORIENTATION_SENSOR_PORTRAIT,
            ActivityInfo.SCREEN_ORIENTATION_REVERSE_PORTRAIT,
            ActivityInfo.SCREEN_ORIENTATION_USER_PORTRAIT);

    private final Phone phone;
    private final List<IDisplayManagerCallback> listeners = new ArrayList<>();
    private boolean heldSideways;
    private boolean landscape;
    private boolean split;
    private boolean windowsAreStale;
    private int sequence = 1;

    PhoneDisplay(Phone phone) {
        this.phone = phone;
    }

    /** The part that the app has: all of it, or the top or left half of a split screen. */
    public Rect bounds() {
        int length = split ? SPLIT_SIDE : LONG_SIDE;
        return landscape ? new Rect(0, 0, length, SHORT_SIDE) : new Rect(0, 0, SHORT_SIDE, length);
    }

    public boolean isSplit() {
        return split;
    }

    public void setSplit(boolean wanted) {
        if (wanted != split) {
            split = wanted;
            changed();
        }
    }

    private Rect wholeBounds() {
        return landscape ? new Rect(0, 0, LONG_SIDE, SHORT_SIDE) : new Rect(0, 0, SHORT_SIDE, LONG_SIDE);
    }

    /** The user turns the phone. The picture follows unless the app has fixed its orientation. */
    public void turn() {
        heldSideways = !heldSideways;
        phone.service(Lifecycle.class).update();
    }

    /** Applies the orientation that the activity in front asks for. One that shares the screen has no say. */
    public void request(int requested) {
        int orientation = split ? ActivityInfo.SCREEN_ORIENTATION_UNSPECIFIED : requested;
        boolean wanted = LANDSCAPE.contains(orientation)
                || (!PORTRAIT.contains(orientation)
                        && orientation != ActivityInfo.SCREEN_ORIENTATION_NOSENSOR
                        && (orientation == ActivityInfo.SCREEN_ORIENTATION_LOCKED ? landscape : heldSideways));
        if (wanted != landscape) {
            landscape = wanted;
            changed();
        }
    }

    /** Tells the app's process of a new configuration. Its activities and windows follow when the lifecycle is updated. */
    void changed() {
        sequence++;
        for (IDisplayManagerCallback listener : listeners) {
            Reflect.call(
                    listener, "onDisplayEvent", Display.DEFAULT_DISPLAY, DisplayManagerGlobal.EVENT_DISPLAY_CHANGED);
        }
        if (phone.process().isAttached()) {
            Transactions.to(phone.process().client().orElseThrow()).reconfigure(configuration());
        }
        phone.service(SystemBroadcasts.class).send(new Intent(Intent.ACTION_CONFIGURATION_CHANGED));
        windowsAreStale = true;
    }

    /** Comes after the orders to the activities, because one that is to be recreated never hears of the change. */
    public void resizeWindows() {
        if (windowsAreStale) {
            windowsAreStale = false;
            phone.service(Windows.class).displayChanged();
        }
    }

    public Configuration configuration() {
        Rect bounds = bounds();
        Configuration configuration = new Configuration();
        configuration.setToDefaults();
        configuration.seq = sequence;
        phone.service(Appearance.class).applyTo(configuration);
        configuration.screenWidthDp = dp(bounds.width());
        configuration.screenHeightDp = dp(bounds.height() - STATUS_BAR);
        configuration.orientation = configuration.screenWidthDp > configuration.screenHeightDp
                ? Configuration.ORIENTATION_LANDSCAPE
                : Configuration.ORIENTATION_PORTRAIT;
        configuration.smallestScreenWidthDp = dp(split ? SPLIT_SIDE - STATUS_BAR : SHORT_SIDE);
        configuration.screenLayout |= Configuration.SCREENLAYOUT_ROUND_NO
                | (split
                        ? Configuration.SCREENLAYOUT_SIZE_SMALL | Configuration.SCREENLAYOUT_LONG_NO
                        : Configuration.SCREENLAYOUT_SIZE_NORMAL | Configuration.SCREENLAYOUT_LONG_YES);
        configuration.touchscreen = Configuration.TOUCHSCREEN_FINGER;
        configuration.keyboard = Configuration.KEYBOARD_NOKEYS;
        configuration.keyboardHidden = Configuration.KEYBOARDHIDDEN_NO;
        configuration.hardKeyboardHidden = Configuration.HARDKEYBOARDHIDDEN_YES;
        configuration.navigation = Configuration.NAVIGATION_NONAV;
        configuration.navigationHidden = Configuration.NAVIGATIONHIDDEN_YES;
        if (!Api.atLeast(28)) {
            return configuration;
        }
        WindowConfiguration window = configuration.windowConfiguration;
        window.setBounds(bounds);
        window.setAppBounds(bounds);
        int shared =
                Api.atLeast(35) ? WINDOWING_MODE_MULTI_WINDOW : WindowConfiguration.WINDOWING_MODE_SPLIT_SCREEN_PRIMARY;
        window.setWindowingMode(split ? shared : WindowConfiguration.WINDOWING_MODE_FULLSCREEN);
        if (Api.atLeast(35)) {
            Reflect.call(window, "setMaxBounds", wholeBounds());
            Reflect.call(window, "setRotation", rotation());
            Reflect.call(window, "setDisplayRotation", rotation());
        }
        return configuration;
    }

    private int dp(int pixels) {
        return pixels
                * DisplayMetrics.DENSITY_DEFAULT
                / phone.service(Appearance.class).density();
    }

    @Answers("getDefaultDisplayRotation")
    int rotation() {
        return landscape ? Surface.ROTATION_90 : Surface.ROTATION_0;
    }

    @Answers
    @Nullable
    DisplayInfo getDisplayInfo(Call call) {
        if (call.integer(0) != Display.DEFAULT_DISPLAY) {
            return null;
        }
        Rect bounds = bounds();
        DisplayInfo info = new DisplayInfo();
        info.name = "Built-in Screen";
        info.uniqueId = "local:0";
        info.state = phone.service(Power.class).isInteractive() ? Display.STATE_ON : Display.STATE_OFF;
        info.rotation = rotation();
        info.logicalWidth = wholeBounds().width();
        info.logicalHeight = wholeBounds().height();
        info.appWidth = bounds.width();
        info.appHeight = bounds.height();
        info.smallestNominalAppWidth = SHORT_SIDE;
        info.smallestNominalAppHeight = SHORT_SIDE - STATUS_BAR;
        info.largestNominalAppWidth = LONG_SIDE;
        info.largestNominalAppHeight = LONG_SIDE - STATUS_BAR;
        info.logicalDensityDpi = phone.service(Appearance.class).density();
        info.physicalXDpi = Appearance.DEFAULT_DENSITY;
        info.physicalYDpi = Appearance.DEFAULT_DENSITY;
        info.supportedModes = new Display.Mode[] {new Display.Mode(0, SHORT_SIDE, LONG_SIDE, 60)};
        info.hdrCapabilities = new Display.HdrCapabilities();
        if (Api.atLeast(35)) {
            Reflect.set(info, "appsSupportedModes", info.supportedModes);
        }
        return info;
    }

    @Answers
    int[] getDisplayIds() {
        return new int[] {Display.DEFAULT_DISPLAY};
    }

    @Answers({"registerCallback", "registerCallbackWithEventMask"})
    void listen(Call call) {
        IDisplayManagerCallback listener = call.get(IDisplayManagerCallback.class);
        if (!listeners.contains(listener)) {
            listeners.add(listener);
        }
    }

    @Override
    public void processDied() {
        listeners.clear();
    }
}
