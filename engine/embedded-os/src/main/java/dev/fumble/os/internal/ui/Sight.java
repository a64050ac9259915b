package dev.fumble.os.internal.ui;

import android.graphics.Rect;
import dev.fumble.core.screen.Bounds;
import dev.fumble.core.screen.Screen;
import dev.fumble.core.screen.Widget;
import dev.fumble.os.internal.am.ActivityRecord;
import dev.fumble.os.internal.am.Lifecycle;
import dev.fumble.os.internal.am.Tasks;
import dev.fumble.os.internal.apps.StandIn;
import dev.fumble.os.internal.phone.Phone;
import dev.fumble.os.internal.wm.AppWindow;
import dev.fumble.os.internal.wm.PhoneDisplay;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A screen, and the way from each of its widgets back to what it stands for. */
record Sight(Screen screen, Placements targets, Map<Widget, Runnable> foreignButtons) {
    static Sight of(Phone phone) {
        Optional<ActivityRecord> top = phone.service(Tasks.class).top();
        Optional<StandIn> standIn = top.flatMap(ActivityRecord::standIn);
        if (standIn.isPresent()) {
            return ofStandIn(phone, top.orElseThrow(), standIn.get());
        }
        String activity = top.map(ActivityRecord::className).orElse("");
        return phone.process()
                .onMainThread(() -> ofWindows(phone, activity))
                .orElseGet(() -> new Sight(
                        Screen.of(
                                activity, Screen.Layer.ACTIVITY, display(phone).build()),
                        new Placements(),
                        Map.of()));
    }

    /** Whether a user would do anything here but wait. */
    boolean invitesInput() {
        for (Widget widget : screen.widgets()) {
            if (widget.is(Widget.Trait.CLICKABLE)
                    || widget.is(Widget.Trait.LONG_CLICKABLE)
                    || widget.is(Widget.Trait.EDITABLE)
                    || widget.is(Widget.Trait.TOUCHABLE)) {
                return true;
            }
        }
        return false;
    }

    private static Sight ofWindows(Phone phone, String activity) {
        List<AppWindow> windows = Touches.reachable(phone);
        Placements targets = new Placements();
        Widget.Builder display = display(phone);
        for (int i = 0; i < windows.size(); i++) {
            new ViewReader(windows.get(i), windows.subList(i + 1, windows.size()), targets)
                    .read()
                    .ifPresent(display::child);
        }
        Screen.Layer layer = windows.isEmpty()
                ? Screen.Layer.ACTIVITY
                : windows.get(windows.size() - 1).layer();
        return new Sight(Screen.of(activity, layer, display.build()), targets, Map.of());
    }

    private static Sight ofStandIn(Phone phone, ActivityRecord activity, StandIn standIn) {
        Rect bounds = phone.service(PhoneDisplay.class).bounds();
        int rowHeight = bounds.height() / Math.max(10, standIn.choices().size() + 2);
        Widget.Builder display = display(phone)
                .child(Widget.builder("android.widget.TextView")
                        .text(standIn.title())
                        .bounds(new Bounds(0, rowHeight, bounds.right, 2 * rowHeight))
                        .build());
        Map<Widget, Runnable> buttons = new HashMap<>();
        for (StandIn.Choice choice : standIn.choices()) {
            int top = (buttons.size() + 2) * rowHeight;
            Widget button = Widget.builder("android.widget.Button")
                    .id(choice.id())
                    .text(choice.label())
                    .bounds(new Bounds(0, top, bounds.right, top + rowHeight))
                    .trait(Widget.Trait.CLICKABLE, true)
                    .build();
            display.child(button);
            buttons.put(
                    button,
                    () -> phone.service(Lifecycle.class)
                            .answer(activity, choice.answer().get()));
        }
        return new Sight(
                Screen.of(activity.className(), Screen.Layer.FOREIGN, display.build()), new Placements(), buttons);
    }

    private static Widget.Builder display(Phone phone) {
        return Widget.builder("android.view.Display")
                .bounds(ViewReader.bounds(phone.service(PhoneDisplay.class).bounds()));
    }
}
