package dev.fumble.os.internal.wm;

import android.view.WindowManager.LayoutParams;
import dev.fumble.os.internal.am.ActivityRecord;
import dev.fumble.os.internal.am.Tasks;
import dev.fumble.os.internal.phone.Phone;
import dev.fumble.os.internal.phone.SystemService;
import dev.fumble.os.internal.util.Api;
import dev.fumble.os.internal.util.Reflect;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The app's windows: their order, which of them show, and which has the focus. */
public final class Windows implements SystemService {
    private final Phone phone;
    private final List<AppWindow> oldestFirst = new ArrayList<>();
    private @Nullable AppWindow focused;

    Windows(Phone phone) {
        this.phone = phone;
    }

    /** The windows on the display, bottom first. */
    public List<AppWindow> showing() {
        List<AppWindow> showing = new ArrayList<>();
        for (AppWindow window : oldestFirst) {
            if (window.isShowing()) {
                showing.add(window);
            }
        }
        if (showing.size() > 1) {
            showing.sort(bottomFirst());
        }
        return showing;
    }

    private Comparator<AppWindow> bottomFirst() {
        List<ActivityRecord> activities = phone.service(Tasks.class).activities();
        return Comparator.<AppWindow>comparingInt(
                        window -> window.activity == null ? activities.size() : activities.indexOf(window.activity))
                .thenComparing(window -> outermost(window).attributes.type != LayoutParams.TYPE_BASE_APPLICATION)
                .thenComparingInt(window -> oldestFirst.indexOf(outermost(window)));
    }

    private static AppWindow outermost(AppWindow window) {
        return window.parent == null ? window : outermost(window.parent);
    }

    public boolean contains(AppWindow window) {
        return oldestFirst.contains(window);
    }

    public Optional<AppWindow> focused() {
        return Optional.ofNullable(focused);
    }

    public void updateFocus() {
        ActivityRecord top = phone.service(Tasks.class).top().orElse(null);
        AppWindow next = showing().stream()
                .filter(window -> window.isFocusable() && (window.activity == null || window.activity.equals(top)))
                .reduce((below, above) -> above)
                .orElse(null);
        if (!Objects.equals(next, focused)) {
            focused().ifPresent(window -> tellFocus(window, false));
            focused = next;
            focused().ifPresent(window -> tellFocus(window, true));
        }
    }

    private static void tellFocus(AppWindow window, boolean hasFocus) {
        Reflect.callByType(window.root(), "windowFocusChanged", hasFocus, true);
    }

    public void visibilityChanged(ActivityRecord activity) {
        oldestFirst.stream()
                .filter(window -> activity.equals(window.activity))
                .forEach(window -> window.root().dispatchAppVisibility(activity.isVisible()));
    }

    public void removeAllOf(ActivityRecord activity) {
        oldestFirst.removeIf(window -> activity.equals(window.activity));
    }

    void displayChanged() {
        showing().forEach(window -> layout().resize(window));
    }

    WindowLayout layout() {
        PhoneDisplay display = phone.service(PhoneDisplay.class);
        return Api.atLeast(35) ? new WindowLayout35(display) : new WindowLayout28(display);
    }

    Optional<AppWindow> find(@Nullable Object client) {
        return oldestFirst.stream()
                .filter(window -> window.client.equals(client))
                .findFirst();
    }

    void add(AppWindow window) {
        oldestFirst.add(window);
    }

    void remove(AppWindow window) {
        oldestFirst.remove(window);
        updateFocus();
    }

    @Override
    public void processDied() {
        oldestFirst.clear();
        focused = null;
    }
}
