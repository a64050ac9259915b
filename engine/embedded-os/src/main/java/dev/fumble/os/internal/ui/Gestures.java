package dev.fumble.os.internal.ui;

import android.graphics.Point;
import android.graphics.Rect;
import dev.fumble.core.event.Event;
import dev.fumble.core.screen.Bounds;
import dev.fumble.core.screen.Selector;
import dev.fumble.core.screen.Widget;
import dev.fumble.os.internal.am.ActivityRecord;
import dev.fumble.os.internal.am.Tasks;
import dev.fumble.os.internal.patch.Vsync;
import dev.fumble.os.internal.phone.Phone;
import dev.fumble.os.internal.util.Api;
import dev.fumble.os.internal.wm.AppWindow;
import dev.fumble.os.internal.wm.PhoneDisplay;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** What fingers do to a widget. */
final class Gestures {
    static final Set<String> KINDS = Set.of(
            "tap", "doubleTap", "hold", "longPress", "type", "submit", "scroll", "fling", "swipe", "drag", "pinch");

    /** A stroke covers the middle of a widget, clear of the edges where drawers and system gestures begin. */
    private static final int NEAR = 15;

    private static final int FAR = 85;

    /** In pixels: over half the width of a row, and more than the 128 dp that pulling to refresh takes. */
    private static final int SHORTEST_SWIPE = 440;

    private static final Duration BETWEEN_TAPS = Duration.ofMillis(100);
    private static final Duration FLING = Duration.ofMillis(48);
    private static final Duration SWIPE = Duration.ofMillis(160);
    private static final Duration CAREFUL_MOVE = Duration.ofMillis(400);

    /** Some lists have no end. This many flings pass several hundred rows. */
    private static final int MAX_FLINGS = 8;

    private final Phone phone;
    private final Touches touches;
    private final Keyboard keyboard;

    private enum Direction {
        UP(0, -1, Widget.Trait.SCROLLS_UP),
        DOWN(0, 1, Widget.Trait.SCROLLS_DOWN),
        LEFT(-1, 0, Widget.Trait.SCROLLS_LEFT),
        RIGHT(1, 0, Widget.Trait.SCROLLS_RIGHT);

        final int x;
        final int y;
        final Widget.Trait hasMore;

        Direction(int x, int y, Widget.Trait hasMore) {
            this.x = x;
            this.y = y;
            this.hasMore = hasMore;
        }

        static Direction of(Event event) {
            return valueOf(event.arguments().getOrDefault("direction", "down").toUpperCase(Locale.ROOT));
        }

        /** The point on the side of a widget that this direction leads to. */
        Point ahead(Bounds bounds) {
            return Aim.at(bounds, 50 + x * (FAR - 50), 50 + y * (FAR - 50));
        }

        Point edgeBehind(Bounds bounds) {
            return Aim.at(bounds, 50 - x * 49, 50 - y * 49);
        }

        Point behind(Bounds bounds) {
            return Aim.at(bounds, 50 + x * (NEAR - 50), 50 + y * (NEAR - 50));
        }
    }

    Gestures(Phone phone, Touches touches, Keyboard keyboard) {
        this.phone = phone;
        this.touches = touches;
        this.keyboard = keyboard;
    }

    void perform(Event event, Widget widget, Placement target) {
        Map<String, String> arguments = event.arguments();
        Bounds bounds = widget.bounds();
        Point point = Aim.at(widget);
        switch (event.kind()) {
            case "tap" ->
                touches.tap(
                        arguments.containsKey("x") || arguments.containsKey("y") ? pointIn(bounds, arguments) : point);
            case "doubleTap" -> doubleTap(point);
            case "hold" -> touches.hold(point);
            case "longPress" -> touches.longPress(point);
            case "scroll" ->
                touches.drag(
                        Direction.of(event).ahead(bounds), Direction.of(event).behind(bounds));
            case "fling" -> fling(event.target().orElseThrow(), bounds, Direction.of(event));
            case "swipe" -> swipe(bounds, Direction.of(event), arguments.containsKey("from"));
            case "drag" -> touches.carry(point, pointIn(ViewReader.bounds(screen()), arguments), CAREFUL_MOVE);
            case "pinch" -> pinch(bounds, "in".equalsIgnoreCase(arguments.get("direction")));
            case "type" -> {
                focus(widget, point);
                keyboard.type(target, arguments.getOrDefault("value", ""));
            }
            default -> {
                focus(widget, point);
                keyboard.submit(target);
            }
        }
    }

    private static Point pointIn(Bounds bounds, Map<String, String> percent) {
        return Aim.at(
                bounds,
                Integer.parseInt(percent.getOrDefault("x", "50")),
                Integer.parseInt(percent.getOrDefault("y", "50")));
    }

    private void focus(Widget field, Point point) {
        if (!field.is(Widget.Trait.FOCUSED)) {
            touches.tap(point);
            // A few frames, in which the field takes the focus or opens a picker instead.
            phone.timeline().runFor(Duration.ofMillis(100));
        }
    }

    /**
     * No phone shows a new activity this soon, so the second tap never lands on one. Up to Android 9 it goes to the paused
     * activity, which is how a screen comes to open twice. It is dropped where Android may hold input back: on later
     * levels, for an activity that is finishing, and while the display turns.
     */
    private void doubleTap(Point point) {
        Tasks tasks = phone.service(Tasks.class);
        Optional<ActivityRecord> before = tasks.top();
        Rect screenBefore = screen();
        Optional<AppWindow> window = touches.tap(point);
        phone.timeline().runFor(BETWEEN_TAPS);
        if (!screen().equals(screenBefore) || tasks.top().isEmpty()) {
            return;
        }
        if (tasks.top().equals(before)) {
            touches.tap(point);
        } else if (!Api.atLeast(29)
                && before.filter(activity -> !activity.isFinishing()).isPresent()) {
            window.ifPresent(departing -> touches.tapDeparting(departing, point));
        }
    }

    private void fling(Selector selector, Bounds bounds, Direction direction) {
        for (int flings = 1; ; flings++) {
            Vsync.inputArrived();
            touches.stroke(direction.ahead(bounds), direction.behind(bounds), FLING);
            if (flings == MAX_FLINGS) {
                return;
            }
            phone.timeline().runFor(User.SETTLE);
            if (phone.outcome().hasEnded()
                    || selector.find(Sight.of(phone).screen())
                            .filter(widget -> widget.is(direction.hasMore))
                            .isEmpty()) {
                return;
            }
        }
    }

    /** The finger goes on beyond a small widget, as far as the screen allows. */
    private void swipe(Bounds bounds, Direction direction, boolean fromEdge) {
        Point from = fromEdge ? direction.edgeBehind(bounds) : direction.behind(bounds);
        Point across = direction.ahead(bounds);
        int length = Math.max(SHORTEST_SWIPE, Math.abs(across.x - from.x) + Math.abs(across.y - from.y));
        Point to = new Point(
                Math.max(0, Math.min(screen().right - 1, from.x + direction.x * length)),
                Math.max(0, Math.min(screen().bottom - 1, from.y + direction.y * length)));
        touches.stroke(from, to, SWIPE);
    }

    /** Along the diagonal, because Android takes fingers for a pinch only when they are some 3 cm apart. */
    private void pinch(Bounds bounds, boolean inwards) {
        List<Point> apart = List.of(Aim.at(bounds, 10, 10), Aim.at(bounds, 90, 90));
        List<Point> together = List.of(Aim.at(bounds, 40, 40), Aim.at(bounds, 60, 60));
        touches.pinch(inwards ? apart : together, inwards ? together : apart, CAREFUL_MOVE);
    }

    private Rect screen() {
        return phone.service(PhoneDisplay.class).bounds();
    }
}
