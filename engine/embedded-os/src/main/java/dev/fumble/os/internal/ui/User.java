package dev.fumble.os.internal.ui;

import android.graphics.Point;
import android.view.KeyEvent;
import dev.fumble.core.device.Limitation;
import dev.fumble.core.event.Event;
import dev.fumble.core.screen.Bounds;
import dev.fumble.core.screen.Screen;
import dev.fumble.core.screen.Widget;
import dev.fumble.os.internal.am.ActivityRecord;
import dev.fumble.os.internal.am.Lifecycle;
import dev.fumble.os.internal.am.Tasks;
import dev.fumble.os.internal.apps.StandIn;
import dev.fumble.os.internal.patch.Vsync;
import dev.fumble.os.internal.phone.Phone;
import dev.fumble.os.internal.wm.PhoneDisplay;
import java.time.Duration;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Performs events on a phone as a person would: acts, waits for the app to settle, and looks. */
public final class User {
    /** Longer than transitions, debounced input and the double-tap timeout, so one event cannot merge with the next. */
    private static final Duration SETTLE = Duration.ofSeconds(1);

    /** How long a person watches a splash screen or a progress dialog before trying something. */
    private static final int MAX_EXTRA_WAITS = 10;

    /** A drag covers the middle of a widget, clear of the edges where drawers and system gestures begin. */
    private static final int DRAG_NEAR = 15;

    private static final int DRAG_FAR = 85;

    private static final Set<String> ON_WIDGETS = Set.of("tap", "hold", "longPress", "type", "submit", "scroll");
    private static final Set<String> ON_THE_PHONE =
            Set.of("key", "back", "menu", "rotate", "background", "killProcess", "setting", "wait");

    private final Phone phone;
    private final Touches touches;
    private final Keyboard keyboard;
    private @Nullable Sight sight;

    public User(Phone phone) {
        this.phone = phone;
        touches = new Touches(phone);
        keyboard = new Keyboard(phone);
    }

    public static boolean supports(String kind) {
        return ON_WIDGETS.contains(kind) || ON_THE_PHONE.contains(kind);
    }

    public Phone phone() {
        return phone;
    }

    public @Nullable Screen screen() {
        return sight == null ? null : sight.screen();
    }

    public void openApp() {
        if (!phone.service(Lifecycle.class).openFromHome()) {
            phone.outcome()
                    .limited(new Limitation("The app has no launcher activity", "Fuzz an app that has an icon.", ""));
        }
        settle();
    }

    /** False if the event's widget is not on the screen. */
    public boolean perform(Event event) {
        phone.process().holdBackgroundWork(!event.settles());
        Vsync.inputArrived();
        boolean performed = ON_WIDGETS.contains(event.kind()) ? performOnWidget(event) : performOnPhone(event);
        if (performed && event.settles() && !event.kind().equals("hold")) {
            settle();
        } else if (performed) {
            phone.timeline().runFor(Duration.ZERO);
            look();
        }
        return performed;
    }

    private boolean performOnWidget(Event event) {
        Sight seen = Objects.requireNonNull(sight);
        Widget widget =
                event.target().flatMap(selector -> selector.find(seen.screen())).orElse(null);
        if (widget == null) {
            return false;
        }
        Placement target = seen.targets().get(widget);
        if (target == null) {
            Optional.ofNullable(seen.foreignButtons().get(widget)).ifPresent(Runnable::run);
            return true;
        }
        Map<String, String> arguments = event.arguments();
        Point point = arguments.containsKey("x") || arguments.containsKey("y")
                ? Aim.at(widget.bounds(), percent(arguments, "x"), percent(arguments, "y"))
                : Aim.at(widget);
        switch (event.kind()) {
            case "tap" -> touches.tap(point);
            case "hold" -> touches.hold(point);
            case "longPress" -> touches.longPress(point);
            case "scroll" -> scroll(widget.bounds(), arguments.getOrDefault("direction", "down"));
            case "type" -> {
                focus(widget, point);
                keyboard.type(target, arguments.getOrDefault("value", ""));
            }
            default -> {
                focus(widget, point);
                keyboard.submit(target);
            }
        }
        return true;
    }

    private static int percent(Map<String, String> arguments, String name) {
        return Integer.parseInt(arguments.getOrDefault(name, "50"));
    }

    private void focus(Widget field, Point point) {
        if (!field.is(Widget.Trait.FOCUSED)) {
            touches.tap(point);
            // A few frames, in which the field takes the focus or opens a picker instead.
            phone.timeline().runFor(Duration.ofMillis(100));
        }
    }

    private void scroll(Bounds bounds, String direction) {
        boolean vertical = direction.equals("up") || direction.equals("down");
        boolean forward = direction.equals("down") || direction.equals("right");
        int from = forward ? DRAG_FAR : DRAG_NEAR;
        int to = forward ? DRAG_NEAR : DRAG_FAR;
        touches.drag(
                vertical ? Aim.at(bounds, 50, from) : Aim.at(bounds, from, 50),
                vertical ? Aim.at(bounds, 50, to) : Aim.at(bounds, to, 50));
    }

    private boolean performOnPhone(Event event) {
        Lifecycle lifecycle = phone.service(Lifecycle.class);
        touches.release();
        switch (event.kind()) {
            case "back" -> press(KeyEvent.KEYCODE_BACK);
            case "menu" -> press(KeyEvent.KEYCODE_MENU);
            case "key" -> {
                OptionalInt code = Keyboard.code(event.arguments().getOrDefault("name", ""));
                code.ifPresent(this::press);
                return code.isPresent();
            }
            case "setting" -> {
                Map<String, String> setting = event.arguments();
                return Switches.set(
                        phone, setting.getOrDefault("name", ""), "on".equalsIgnoreCase(setting.get("value")));
            }
            case "rotate" -> phone.service(PhoneDisplay.class).turn();
            case "background", "killProcess" -> {
                lifecycle.pressHome();
                phone.timeline().runFor(SETTLE);
                if (event.kind().equals("killProcess") && !phone.outcome().hasEnded()) {
                    phone.process().kill();
                }
                lifecycle.openFromHome();
            }
            case "wait" ->
                phone.timeline()
                        .runFor(Duration.ofMillis(
                                Long.parseLong(event.arguments().getOrDefault("millis", "0"))));
            default -> {
                return false;
            }
        }
        return true;
    }

    private void press(int code) {
        Optional<ActivityRecord> top = phone.service(Tasks.class).top();
        Optional<StandIn> standIn = top.flatMap(ActivityRecord::standIn);
        if (code == KeyEvent.KEYCODE_HOME) {
            phone.service(Lifecycle.class).pressHome();
        } else if (standIn.isEmpty()) {
            keyboard.press(code);
        } else if (code == KeyEvent.KEYCODE_BACK) {
            phone.service(Lifecycle.class)
                    .answer(top.orElseThrow(), standIn.get().onBack().get());
        }
    }

    private void settle() {
        phone.timeline().runFor(SETTLE);
        if (phone.service(Tasks.class).top().isEmpty() && !phone.outcome().hasEnded()) {
            Vsync.inputArrived();
            phone.service(Lifecycle.class).openFromHome();
            phone.timeline().runFor(SETTLE);
        }
        for (int left = MAX_EXTRA_WAITS; !look().invitesInput() && left > 0; left--) {
            if (phone.outcome().hasEnded() || !phone.timeline().hasWorkWithin(SETTLE.multipliedBy(left))) {
                return;
            }
            phone.timeline().runFor(SETTLE);
        }
    }

    /** Looking runs some of the app's code, so it happens after every event, whether the host asks for the screen or not. */
    private Sight look() {
        Sight seen = Sight.of(phone);
        sight = seen;
        return seen;
    }
}
