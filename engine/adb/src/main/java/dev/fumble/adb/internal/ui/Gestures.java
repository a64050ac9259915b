package dev.fumble.adb.internal.ui;

import dev.fumble.agent.internal.wire.Box;
import dev.fumble.agent.internal.wire.Touch;
import dev.fumble.agent.internal.wire.Touch.Point;
import dev.fumble.core.event.Event;
import dev.fumble.core.internal.gesture.Direction;
import dev.fumble.core.internal.gesture.Hand;
import dev.fumble.core.internal.gesture.Spot;
import dev.fumble.core.internal.gesture.Stroke;
import dev.fumble.core.screen.Bounds;
import dev.fumble.core.screen.Selector;
import dev.fumble.core.screen.Widget;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** What fingers do to a widget during one run. None lands outside the app's windows. */
public final class Gestures {
    /** Of the display's short side: over half a row, and more than pulling to refresh takes. */
    private static final int SHORTEST_SWIPE_PERCENT = 61;

    private final Controls controls;
    private final Helper helper;
    private final Supplier<Sight> eyes;
    private @Nullable Point held;

    public Gestures(Controls controls, Helper helper, Supplier<Sight> eyes) {
        this.controls = controls;
        this.helper = helper;
        this.eyes = eyes;
    }

    /** False if the widget is not there, or the text cannot be entered. */
    public boolean perform(Event event, Sight sight) {
        Widget widget = event.target().flatMap(sight::find).orElse(null);
        if (widget == null) {
            return false;
        }
        Point point = Strokes.at(Spot.on(widget));
        if (sight.front() == Sight.Front.QUESTION) {
            // Whatever else could be done there belongs to the phone, and not to the app.
            if (widget.is(Widget.Trait.CLICKABLE)) {
                tap(point);
            }
            return true;
        }
        if (!event.kind().equals("tap")) {
            release();
        }
        if (event.kind().equals("type") || event.kind().equals("submit")) {
            return focus(widget, sight).map(field -> edit(event, field)).orElse(true);
        }
        touch(event, widget, point, sight);
        return true;
    }

    private void touch(Event event, Widget widget, Point point, Sight sight) {
        Bounds bounds = widget.bounds();
        switch (event.kind()) {
            case "tap" -> tapAlongside(Strokes.at(Spot.ofTap(event, widget)), sight);
            case "doubleTap" -> send(sight, Strokes.doubleTap(point));
            case "hold" -> held = send(sight, List.of(new Touch(0, List.of(point)))) ? point : null;
            case "longPress" -> send(sight, Strokes.press(point, Hand.LONG_PRESS));
            case "scroll" -> send(sight, scroll(bounds, Direction.of(event), Hand.SWIPE, true));
            case "fling" -> fling(event.target().orElseThrow(), bounds, Direction.of(event), sight);
            case "swipe" -> swipe(event, bounds, sight);
            case "drag" -> {
                Stroke stroke =
                        Stroke.drag(event, widget, sight.screen("").root().bounds());
                send(sight, Strokes.move(List.of(stroke), Hand.LONG_PRESS, Hand.CAREFUL_MOVE, true));
            }
            default -> send(sight, Strokes.move(Stroke.pinch(event, bounds), Duration.ZERO, Hand.PINCH, true));
        }
    }

    /** Taps a dialog of the system's. */
    public void tap(Point point) {
        release();
        controls.touch(Strokes.press(point, Duration.ZERO));
    }

    /** Lifts a finger that was left down. */
    public void release() {
        if (held != null) {
            held = null;
            controls.touch(List.of(Strokes.LIFT));
        }
    }

    private void tapAlongside(Point point, Sight sight) {
        List<Point> fingers = held == null ? List.of(point) : List.of(held, point);
        if (send(sight, List.of(new Touch(0, fingers), Strokes.LIFT))) {
            held = null;
        }
    }

    /** The field as it is once it has the focus. Empty if it does not take it, as when it opens a picker instead. */
    private Optional<Widget> focus(Widget field, Sight sight) {
        if (field.is(Widget.Trait.FOCUSED)) {
            return Optional.of(field);
        }
        send(sight, Strokes.press(Strokes.at(Spot.on(field)), Duration.ZERO));
        controls.settle();
        Sight after = eyes.get();
        return after.focusedField().filter(focused -> after.front() == Sight.Front.APP && isSame(field, focused));
    }

    private static boolean isSame(Widget widget, Widget field) {
        return widget.id().equals(field.id()) && widget.type().equals(field.type());
    }

    private boolean edit(Event event, Widget field) {
        if (event.kind().equals("submit")) {
            return helper.submit() || controls.press("ENTER");
        }
        String text = FieldFilter.typable(event.arguments().getOrDefault("value", ""), field.inputType());
        // Only what comes from a keyboard passes through the field's key listener, and so obeys android:digits.
        return helper.type(text) || controls.setText(text, field.text().length());
    }

    private static List<Touch> scroll(Bounds bounds, Direction way, Duration time, boolean rests) {
        return Strokes.move(List.of(Stroke.scroll(bounds, way)), Duration.ZERO, time, rests);
    }

    private void fling(Selector selector, Bounds bounds, Direction way, Sight first) {
        Sight sight = first;
        for (int flings = 1;
                send(sight, scroll(bounds, way, Hand.FLING, false)) && flings < Hand.MOST_FLINGS;
                flings++) {
            controls.settle();
            sight = eyes.get();
            if (sight.find(selector).filter(way::leadsToMoreOf).isEmpty()) {
                return;
            }
        }
    }

    private void swipe(Event event, Bounds bounds, Sight sight) {
        Box box = sight.display();
        Bounds display = new Bounds(box.left(), box.top(), box.right(), box.bottom());
        int shortest = Math.min(box.right(), box.bottom()) * SHORTEST_SWIPE_PERCENT / 100;
        Stroke stroke = Stroke.swipe(event, bounds, display, shortest);
        send(sight, Strokes.move(List.of(stroke), Duration.ZERO, Hand.SWIPE, false));
    }

    /** A gesture belongs to the window on which it begins. */
    private boolean send(Sight sight, List<Touch> touches) {
        boolean allowed = touches.get(0).fingers().stream().allMatch(sight::mayTouch);
        if (allowed) {
            controls.touch(touches);
        }
        return allowed;
    }
}
