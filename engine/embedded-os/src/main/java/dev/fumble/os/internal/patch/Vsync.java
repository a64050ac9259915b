package dev.fumble.os.internal.patch;

import android.os.Handler;
import android.os.Message;
import android.os.SystemClock;
import android.view.Choreographer;
import dev.fumble.jvm.internal.boot.VirtualClock;
import dev.fumble.os.internal.link.Patch;
import dev.fumble.os.internal.util.Reflect;
import org.jspecify.annotations.Nullable;

/**
 * The display's pulse. The first frames after an input come at 60 Hz and later ones ever more slowly: animations go by
 * the clock, so they end in the same state after fewer frames, and one that never ends costs little.
 *
 * <p>A slow frame comes at once after a new input, and when the window that waits for it holds up its thread's messages.
 * Otherwise a click could be overtaken by the next tap or by a rotation, as it is not on a phone.
 */
public final class Vsync {
    private static final long FASTEST_MILLIS = 16;
    private static final long SLOWEST_MILLIS = 256;
    private static final int FRAMES_AT_FULL_RATE = 4;

    /** Enough for all that an input sets off. An animation that is driven by messages would otherwise never slow down. */
    private static final int MOST_EARLY_FRAMES = 16;

    private static int frames;
    private static int earlyFrames;
    private static int inputs;

    private Vsync() {}

    public static void inputArrived() {
        frames = 0;
        earlyFrames = 0;
        inputs++;
    }

    @Patch("android.view.DisplayEventReceiver")
    public static void scheduleVsync(Object receiver) {
        int slowdown = Math.min(
                Math.max(0, ++frames - FRAMES_AT_FULL_RATE),
                Long.numberOfTrailingZeros(SLOWEST_MILLIS / FASTEST_MILLIS));
        Handler handler = Reflect.get(Reflect.get(receiver, "this$0", Choreographer.class), "mHandler", Handler.class);
        new Pulse(receiver, handler, SystemClock.uptimeMillis() + (FASTEST_MILLIS << slowdown), inputs).send();
    }

    /** Comes at 60 Hz until it has brought its frame. */
    private record Pulse(Object receiver, Handler handler, long dueMillis, int inputsBefore) implements Runnable {
        void send() {
            Message message = Message.obtain(handler, this);
            message.setAsynchronous(true);
            handler.sendMessageDelayed(message, FASTEST_MILLIS);
        }

        @Override
        public void run() {
            long now = SystemClock.uptimeMillis();
            boolean early = now < dueMillis && inputs == inputsBefore;
            if (early && (earlyFrames >= MOST_EARLY_FRAMES || !isAMessageHeldUp(now))) {
                send();
                return;
            }
            earlyFrames += early ? 1 : 0;
            Reflect.callByType(receiver, "dispatchVsync", VirtualClock.uptimeNanos());
        }

        /** A barrier is a message with no target. It stops those behind it, unless they are asynchronous. */
        private boolean isAMessageHeldUp(long now) {
            Message barrier = (Message) Reflect.find(handler.getLooper().getQueue(), "mMessages");
            if (barrier == null || barrier.getTarget() != null) {
                return false;
            }
            for (Message next = barrier; next != null && next.getWhen() <= now; next = after(next)) {
                if (next.getTarget() != null && !next.isAsynchronous()) {
                    return true;
                }
            }
            return false;
        }

        private static @Nullable Message after(Message message) {
            return (Message) Reflect.find(message, "next");
        }
    }
}
