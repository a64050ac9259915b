package dev.fumble.os.internal.ui;

import android.graphics.Point;
import android.os.SystemClock;
import android.view.InputDevice;
import android.view.MotionEvent;
import dev.fumble.core.screen.Screen;
import dev.fumble.os.internal.phone.Phone;
import dev.fumble.os.internal.wm.AppWindow;
import dev.fumble.os.internal.wm.Windows;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A finger on the display. Its events go to whichever window lies under it, through that window's own input stages. */
final class Touches {
    /**
     * Above the longest default long-press timeout of any API level, 500 ms, plus the 100 ms that lists wait first. While
     * a window keeps drawing, each of the two timers also waits for the next frame, which here takes up to 256 ms.
     */
    private static final Duration LONG_PRESS = Duration.ofMillis(1200);

    /** Velocity is measured over at most the last 200 ms, so a finger that rests this long does not fling. */
    private static final Duration REST = Duration.ofMillis(220);

    private static final int MOVES_IN_A_DRAG = 4;

    /** Gestures that are told apart by their speed need enough moves to measure it. */
    private static final int MOVES_IN_A_STROKE = 8;

    private final Phone phone;
    private @Nullable Fingers held;

    Touches(Phone phone) {
        this.phone = phone;
    }

    /** The windows that a touch can reach, bottom first. */
    static List<AppWindow> reachable(Phone phone) {
        List<AppWindow> reachable = new ArrayList<>();
        for (AppWindow window : phone.service(Windows.class).showing()) {
            if (window.isModal() || window.layer() == Screen.Layer.ACTIVITY) {
                reachable.clear();
            }
            if (window.isTouchable()) {
                reachable.add(window);
            }
        }
        return reachable;
    }

    /** Puts a finger down and leaves it there, to lift with the next gesture. */
    void hold(Point point) {
        held = press(point).orElse(null);
    }

    /** Lifts a finger that was left down. */
    void release() {
        Optional.ofNullable(held).ifPresent(Fingers::lift);
        held = null;
    }

    /** Returns the window that got it. */
    Optional<AppWindow> tap(Point point) {
        return pressFor(point, Duration.ZERO);
    }

    /** Taps a window that the lifecycle has hidden, and that a phone would show until the transition begins. */
    void tapDeparting(AppWindow window, Point point) {
        Fingers fingers = new Fingers(window);
        fingers.departing = true;
        fingers.land(point);
        phone.timeline().runFor(Duration.ZERO);
        fingers.lift();
    }

    void longPress(Point point) {
        pressFor(point, LONG_PRESS);
    }

    private Optional<AppWindow> pressFor(Point point, Duration time) {
        Optional<Fingers> pressed = press(point);
        pressed.ifPresent(fingers -> {
            phone.timeline().runFor(time);
            fingers.lift();
        });
        return pressed.map(fingers -> fingers.window);
    }

    /** Moves a finger in this time, and lifts it while it still moves. */
    void stroke(Point from, Point to, Duration time) {
        press(from).ifPresent(fingers -> {
            fingers.glide(List.of(to), time);
            fingers.lift();
        });
    }

    /** Presses until the widget is picked up, moves it in this time, and puts it down. */
    void carry(Point from, Point to, Duration time) {
        press(from).ifPresent(fingers -> {
            phone.timeline().runFor(LONG_PRESS);
            fingers.glide(List.of(to), time);
            fingers.restAndLift();
        });
    }

    /** Moves two fingers at once. */
    void pinch(List<Point> from, List<Point> to, Duration time) {
        release();
        press(from.get(0)).ifPresent(fingers -> {
            fingers.land(from.get(1));
            fingers.glide(to, time);
            fingers.restAndLift();
        });
    }

    private static Point between(Point from, Point to, int move, int moves) {
        return new Point(from.x + (to.x - from.x) * move / moves, from.y + (to.y - from.y) * move / moves);
    }

    void drag(Point from, Point to) {
        press(from).ifPresent(fingers -> {
            for (int move = 1; move <= MOVES_IN_A_DRAG; move++) {
                fingers.moveLast(between(from, to, move, MOVES_IN_A_DRAG));
            }
            fingers.restAndLift();
        });
    }

    private Optional<Fingers> press(Point point) {
        Optional<Fingers> fingers =
                Optional.ofNullable(held).or(() -> windowAt(point).map(Fingers::new));
        held = null;
        fingers.ifPresent(down -> down.land(point));
        return fingers;
    }

    private Optional<AppWindow> windowAt(Point point) {
        List<AppWindow> windows = reachable(phone);
        for (int i = windows.size() - 1; i >= 0; i--) {
            AppWindow window = windows.get(i);
            if (window.isModal() || window.frame().contains(point.x, point.y)) {
                return Optional.of(window);
            } else if (window.watchesOutsideTouches()) {
                new Fingers(window).landOutside(point);
            }
        }
        return Optional.empty();
    }

    /** The fingers that are down on one window, in the order in which they landed. */
    private final class Fingers {
        private final AppWindow window;
        private final long downTime = SystemClock.uptimeMillis();
        private final List<Point> points = new ArrayList<>();
        private boolean departing;

        Fingers(AppWindow window) {
            this.window = window;
        }

        void land(Point point) {
            points.add(point);
            send(points.size() == 1 ? MotionEvent.ACTION_DOWN : ofLast(MotionEvent.ACTION_POINTER_DOWN));
        }

        void landOutside(Point point) {
            points.add(point);
            send(MotionEvent.ACTION_OUTSIDE);
        }

        void moveLast(Point point) {
            points.set(points.size() - 1, point);
            send(MotionEvent.ACTION_MOVE);
        }

        /** Moves the fingers that landed last, one to each of these places. */
        void glide(List<Point> places, Duration time) {
            List<Point> moving = points.subList(points.size() - places.size(), points.size());
            List<Point> starts = List.copyOf(moving);
            for (int move = 1; move <= MOVES_IN_A_STROKE; move++) {
                phone.timeline().runFor(time.dividedBy(MOVES_IN_A_STROKE));
                for (int finger = 0; finger < places.size(); finger++) {
                    moving.set(finger, between(starts.get(finger), places.get(finger), move, MOVES_IN_A_STROKE));
                }
                send(MotionEvent.ACTION_MOVE);
            }
        }

        void restAndLift() {
            phone.timeline().runFor(REST);
            send(MotionEvent.ACTION_MOVE);
            lift();
        }

        /** All lift before the app handles any of it. */
        void lift() {
            for (; !points.isEmpty(); points.remove(points.size() - 1)) {
                send(points.size() == 1 ? MotionEvent.ACTION_UP : ofLast(MotionEvent.ACTION_POINTER_UP));
            }
        }

        private int ofLast(int action) {
            return action | ((points.size() - 1) << MotionEvent.ACTION_POINTER_INDEX_SHIFT);
        }

        private void send(int action) {
            // The window may have gone while a finger was down.
            Windows windows = phone.service(Windows.class);
            if (!(departing ? windows.contains(window) : windows.showing().contains(window))) {
                return;
            }
            MotionEvent.PointerProperties[] properties = MotionEvent.PointerProperties.createArray(points.size());
            MotionEvent.PointerCoords[] places = MotionEvent.PointerCoords.createArray(points.size());
            for (int i = 0; i < points.size(); i++) {
                properties[i].id = i;
                properties[i].toolType = MotionEvent.TOOL_TYPE_FINGER;
                places[i].x = points.get(i).x;
                places[i].y = points.get(i).y;
                places[i].pressure = 1;
            }
            long now = SystemClock.uptimeMillis();
            MotionEvent event = MotionEvent.obtain(
                    downTime,
                    now,
                    action,
                    points.size(),
                    properties,
                    places,
                    0,
                    0,
                    1,
                    1,
                    0,
                    0,
                    InputDevice.SOURCE_TOUCHSCREEN,
                    0);
            event.offsetLocation(-window.frame().left, -window.frame().top);
            window.root().dispatchInputEvent(event);
        }
    }
}
