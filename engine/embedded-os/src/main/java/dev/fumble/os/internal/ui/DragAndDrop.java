package dev.fumble.os.internal.ui;

import android.content.ClipData;
import android.view.DragEvent;
import android.view.ViewRootImpl;
import dev.fumble.core.internal.gesture.Spot;
import dev.fumble.os.internal.binder.Answers;
import dev.fumble.os.internal.binder.Call;
import dev.fumble.os.internal.binder.Serves;
import dev.fumble.os.internal.phone.SystemService;
import dev.fumble.os.internal.util.Reflect;
import dev.fumble.os.internal.wm.AppWindow;
import org.jspecify.annotations.Nullable;

/** Takes a finger away from a window that starts a drag, and tells that window where the drag goes. */
@Serves("IWindowSession")
public final class DragAndDrop implements SystemService {
    private @Nullable Finger finger;
    private @Nullable Drag drag;

    /** The one finger that is down. {@code cancel} ends its gesture for the window. */
    record Finger(AppWindow window, Spot spot, Runnable cancel) {}

    private static final class Drag {
        final AppWindow window;
        final @Nullable ClipData data;
        boolean dropped;

        Drag(AppWindow window, @Nullable ClipData data) {
            this.window = window;
            this.data = data;
        }
    }

    DragAndDrop() {}

    /** False if no finger is down on the window, or a drag is under way. */
    public boolean start(ViewRootImpl root, @Nullable ClipData data, @Nullable Object localState) {
        Finger down = finger;
        if (down == null || drag != null || !down.window().root().equals(root)) {
            return false;
        }
        down.cancel().run();
        Reflect.set(root, "mLocalDragState", localState);
        drag = new Drag(down.window(), data);
        send(drag, DragEvent.ACTION_DRAG_STARTED, down.spot());
        return true;
    }

    public void cancel() {
        end(false);
    }

    /** Takes the place of the one finger that is down, or null if there are none or several. */
    void follow(@Nullable Finger now) {
        Finger before = finger;
        finger = now;
        Drag current = drag;
        if (current == null || current.dropped || before == null) {
            return;
        }
        boolean wasInside = isInside(before);
        if (now == null && wasInside) {
            current.dropped = true;
            send(current, DragEvent.ACTION_DROP, before.spot());
        } else if (now == null) {
            end(false);
        } else if (isInside(now) || wasInside) {
            send(current, isInside(now) ? DragEvent.ACTION_DRAG_LOCATION : DragEvent.ACTION_DRAG_EXITED, now.spot());
        }
    }

    /** A window that has gone reports no result, so what is left of a drag ends with the next touch. */
    void forget() {
        end(false);
        finger = null;
    }

    @Answers
    void reportDropResult(Call call) {
        end(call.flag(0));
    }

    private void end(boolean result) {
        Drag ended = drag;
        drag = null;
        if (ended != null) {
            DragEvent event = event(DragEvent.ACTION_DRAG_ENDED);
            Reflect.set(event, "mDragResult", result);
            ended.window.root().dispatchDragEvent(event);
        }
    }

    private static boolean isInside(Finger finger) {
        return finger.window().frame().contains(finger.spot().x(), finger.spot().y());
    }

    /** The data itself comes only with the drop. */
    private static void send(Drag drag, int action, Spot spot) {
        DragEvent event = event(action);
        Reflect.set(event, "mX", (float) (spot.x() - drag.window.frame().left));
        Reflect.set(event, "mY", (float) (spot.y() - drag.window.frame().top));
        if (drag.data != null) {
            Reflect.set(event, "mClipDescription", drag.data.getDescription());
            Reflect.set(event, "mClipData", action == DragEvent.ACTION_DROP ? drag.data : null);
        }
        drag.window.root().dispatchDragEvent(event);
    }

    private static DragEvent event(int action) {
        DragEvent event = (DragEvent) Reflect.ask(DragEvent.class, "obtain");
        Reflect.set(event, "mAction", action);
        return event;
    }

    @Override
    public void processDied() {
        finger = null;
        drag = null;
    }
}
