package dev.fumble.os.internal.ui;

import android.os.SystemClock;
import android.view.InputDevice;
import android.view.MotionEvent;
import dev.fumble.core.internal.gesture.Hand;
import dev.fumble.core.internal.gesture.Spot;
import dev.fumble.core.internal.gesture.Stroke;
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
    private static final int MOVES_IN_A_DRAG = 4;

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
    void hold(Spot spot) {
        held = press(spot).orElse(null);
    }

    /** Lifts a finger that was left down, and says whether there was one. */
    boolean release() {
        Optional<Fingers> down = Optional.ofNullable(held);
        down.ifPresent(Fingers::lift);
        held = null;
        return down.isPresent();
    }

    /** Returns the window that got it. */
    Optional<AppWindow> tap(Spot spot) {
        return pressFor(spot, Duration.ZERO);
    }

    /** Taps a window that the lifecycle has hidden, and that a phone would show until the transition begins. */
    void tapDeparting(AppWindow window, Spot spot) {
        Fingers fingers = new Fingers(window);
        fingers.departing = true;
        fingers.land(spot);
        phone.timeline().runFor(Duration.ZERO);
        fingers.lift();
    }

    void longPress(Spot spot) {
        pressFor(spot, Hand.LONG_PRESS);
    }

    private Optional<AppWindow> pressFor(Spot spot, Duration time) {
        Optional<Fingers> pressed = press(spot);
        pressed.ifPresent(fingers -> {
            phone.timeline().runFor(time);
            fingers.lift();
        });
        return pressed.map(fingers -> fingers.window);
    }

    /** Moves a finger in this time, and lifts it while it still moves. */
    void stroke(Stroke stroke, Duration time) {
        press(stroke.from()).ifPresent(fingers -> {
            fingers.glide(List.of(stroke), time);
            fingers.lift();
        });
    }

    /** Presses until the widget is picked up, moves it, and puts it down. */
    void carry(Stroke stroke) {
        press(stroke.from()).ifPresent(fingers -> {
            phone.timeline().runFor(Hand.LONG_PRESS);
            fingers.glide(List.of(stroke), Hand.CAREFUL_MOVE);
            fingers.restAndLift();
        });
    }

    /** Moves two fingers at once. */
    void pinch(List<Stroke> strokes) {
        release();
        press(strokes.get(0).from()).ifPresent(fingers -> {
            fingers.land(strokes.get(1).from());
            fingers.glide(strokes, Hand.PINCH);
            fingers.restAndLift();
        });
    }

    void drag(Stroke stroke) {
        press(stroke.from()).ifPresent(fingers -> {
            for (int move = 1; move <= MOVES_IN_A_DRAG; move++) {
                fingers.moveLast(stroke.after(move, MOVES_IN_A_DRAG));
            }
            fingers.restAndLift();
        });
    }

    private Optional<Fingers> press(Spot spot) {
        Optional<Fingers> fingers =
                Optional.ofNullable(held).or(() -> windowAt(spot).map(Fingers::new));
        held = null;
        fingers.ifPresent(down -> down.land(spot));
        return fingers;
    }

    private Optional<AppWindow> windowAt(Spot spot) {
        List<AppWindow> windows = reachable(phone);
        for (int i = windows.size() - 1; i >= 0; i--) {
            AppWindow window = windows.get(i);
            if (window.isModal() || window.frame().contains(spot.x(), spot.y())) {
                return Optional.of(window);
            } else if (window.watchesOutsideTouches()) {
                new Fingers(window).landOutside(spot);
            }
        }
        return Optional.empty();
    }

    /** The fingers that are down on one window, in the order in which they landed. */
    private final class Fingers {
        private final AppWindow window;
        private final long downTime = SystemClock.uptimeMillis();
        private final List<Spot> spots = new ArrayList<>();
        private boolean departing;
        private boolean cancelled;

        Fingers(AppWindow window) {
            this.window = window;
        }

        void land(Spot spot) {
            spots.add(spot);
            send(spots.size() == 1 ? MotionEvent.ACTION_DOWN : ofLast(MotionEvent.ACTION_POINTER_DOWN));
        }

        void landOutside(Spot spot) {
            spots.add(spot);
            send(MotionEvent.ACTION_OUTSIDE);
        }

        void moveLast(Spot spot) {
            spots.set(spots.size() - 1, spot);
            send(MotionEvent.ACTION_MOVE);
        }

        /** Moves the fingers that landed last, one along each of these strokes. */
        void glide(List<Stroke> strokes, Duration time) {
            List<Spot> moving = spots.subList(spots.size() - strokes.size(), spots.size());
            for (int move = 1; move <= Hand.MOVES_IN_A_STROKE; move++) {
                phone.timeline().runFor(time.dividedBy(Hand.MOVES_IN_A_STROKE));
                for (int finger = 0; finger < strokes.size(); finger++) {
                    moving.set(finger, strokes.get(finger).after(move, Hand.MOVES_IN_A_STROKE));
                }
                send(MotionEvent.ACTION_MOVE);
            }
        }

        void restAndLift() {
            phone.timeline().runFor(Hand.REST);
            send(MotionEvent.ACTION_MOVE);
            lift();
        }

        /** All lift before the app handles any of it. */
        void lift() {
            for (; !spots.isEmpty(); spots.remove(spots.size() - 1)) {
                send(spots.size() == 1 ? MotionEvent.ACTION_UP : ofLast(MotionEvent.ACTION_POINTER_UP));
            }
        }

        private int ofLast(int action) {
            return action | ((spots.size() - 1) << MotionEvent.ACTION_POINTER_INDEX_SHIFT);
        }

        private void send(int action) {
            DragAndDrop drags = phone.service(DragAndDrop.class);
            if (action == MotionEvent.ACTION_DOWN) {
                drags.forget();
            }
            if (action != MotionEvent.ACTION_OUTSIDE) {
                boolean oneIsDown = spots.size() == 1 && action != MotionEvent.ACTION_UP;
                drags.follow(oneIsDown ? new DragAndDrop.Finger(window, spots.get(0), this::cancel) : null);
            }
            if (!cancelled) {
                dispatch(action);
            }
        }

        private void cancel() {
            dispatch(MotionEvent.ACTION_CANCEL);
            cancelled = true;
        }

        private void dispatch(int action) {
            // The window may have gone while a finger was down.
            Windows windows = phone.service(Windows.class);
            if (!(departing ? windows.contains(window) : windows.showing().contains(window))) {
                return;
            }
            MotionEvent.PointerProperties[] properties = MotionEvent.PointerProperties.createArray(spots.size());
            MotionEvent.PointerCoords[] places = MotionEvent.PointerCoords.createArray(spots.size());
            for (int i = 0; i < spots.size(); i++) {
                properties[i].id = i;
                properties[i].toolType = MotionEvent.TOOL_TYPE_FINGER;
                places[i].x = spots.get(i).x();
                places[i].y = spots.get(i).y();
                places[i].pressure = 1;
            }
            long now = SystemClock.uptimeMillis();
            MotionEvent event = MotionEvent.obtain(
                    downTime,
                    now,
                    action,
                    spots.size(),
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
