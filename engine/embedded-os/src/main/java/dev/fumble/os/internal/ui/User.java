package dev.fumble.os.internal.ui;

import dev.fumble.core.device.Limitation;
import dev.fumble.core.event.Event;
import dev.fumble.core.internal.gesture.Hand;
import dev.fumble.core.screen.Screen;
import dev.fumble.core.screen.Widget;
import dev.fumble.jvm.internal.boot.Sandbox;
import dev.fumble.os.internal.am.Lifecycle;
import dev.fumble.os.internal.am.Tasks;
import dev.fumble.os.internal.patch.Vsync;
import dev.fumble.os.internal.phone.Phone;
import dev.fumble.os.internal.phone.Timeline;
import java.time.Duration;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Performs events on a phone as a person would: acts, waits for the app to settle, and looks. */
public final class User {
    /** Longer than transitions, debounced input and the double-tap timeout, so one event cannot merge with the next. */
    static final Duration SETTLE = Duration.ofSeconds(1);

    /** How long a person watches a splash screen or a progress dialog before trying something. */
    private static final int MAX_EXTRA_WAITS = 10;

    /** No hand gets from the screen to a button of the phone sooner, and a list waits 64 ms before it clicks a row. */
    private static final Duration REACTION = Duration.ofMillis(100);

    /** By then a disturbance has stopped, destroyed or recreated what it is going to. */
    private static final Duration DISTURBANCE = Lifecycle.TRANSITION.plus(REACTION);

    private static final long USUAL_PATIENCE_MILLIS = 10_000;
    private static final long GLANCE_MILLIS = 250;

    /** The most real time that a wait gives to servers. It is well within the host's patience with a worker. */
    private static final long REAL_PATIENCE_MILLIS = 30_000;

    private final Phone phone;
    private final Touches touches;
    private final Gestures gestures;
    private final PhoneEvents phoneEvents;
    private @Nullable Sight sight;
    private boolean workIsUnfinished;
    private Timeline.@Nullable Timer workResumes;

    public User(Phone phone) {
        this.phone = phone;
        touches = new Touches(phone);
        Keyboard keyboard = new Keyboard(phone);
        gestures = new Gestures(phone, touches, keyboard);
        phoneEvents = new PhoneEvents(phone, keyboard);
    }

    public static boolean supports(String kind) {
        return Hand.KINDS.contains(kind) || PhoneEvents.KINDS.contains(kind) || kind.equals("waitFor");
    }

    public Phone phone() {
        return phone;
    }

    public @Nullable Screen screen() {
        return sight == null ? null : sight.screen();
    }

    public void openApp() {
        Vsync.inputArrived();
        if (!phone.service(Lifecycle.class).openFromHome()) {
            phone.outcome()
                    .limited(new Limitation("The app has no launcher activity", "Fuzz an app that has an icon.", ""));
        }
        settle();
    }

    /** False if the event's widget is not on the screen, or the event does not apply. */
    public boolean perform(Event event) {
        phone.timeline().cancel(workResumes);
        if (workIsUnfinished
                && PhoneEvents.KINDS.contains(event.kind())
                && !event.kind().equals("wait")) {
            phone.timeline().runFor(REACTION);
            workResumes = phone.timeline()
                    .after(
                            Interruptions.leadIn(event.kind()).plus(DISTURBANCE),
                            () -> phone.process().holdBackgroundWork(!event.settles()));
        } else {
            phone.process().holdBackgroundWork(!event.settles() && !event.kind().equals("waitFor"));
        }
        workIsUnfinished = !event.settles();
        Vsync.inputArrived();
        boolean performed = phone.outcome().hasEnded() || act(event);
        if (performed && event.settles() && !event.kind().equals("hold")) {
            settle();
        } else if (performed) {
            phone.process().holdBackgroundWork(workIsUnfinished);
            phone.timeline().runFor(Duration.ZERO);
            look();
        }
        return performed;
    }

    private boolean act(Event event) {
        if (Hand.KINDS.contains(event.kind())) {
            return actOnWidget(event);
        }
        if (touches.release()) {
            phone.timeline().runFor(REACTION);
        }
        return phone.outcome().hasEnded()
                || (event.kind().equals("waitFor") ? waitFor(event) : phoneEvents.perform(event));
    }

    private boolean actOnWidget(Event event) {
        Sight seen = Objects.requireNonNull(sight);
        Widget widget = find(event, seen).orElse(null);
        if (widget == null) {
            return false;
        }
        Placement target = seen.targets().of(widget);
        if (target == null) {
            Optional.ofNullable(seen.foreignButtons().get(widget)).ifPresent(Runnable::run);
        } else {
            gestures.perform(event, widget, target);
        }
        return true;
    }

    private static Optional<Widget> find(Event event, Sight seen) {
        return event.target().flatMap(selector -> selector.find(seen.screen()));
    }

    private boolean waitFor(Event event) {
        long patience = PhoneEvents.millis(event, USUAL_PATIENCE_MILLIS);
        for (long waited = 0; !phone.outcome().hasEnded() && find(event, look()).isEmpty(); waited += GLANCE_MILLIS) {
            if (waited >= patience) {
                return false;
            }
            long millis = Math.min(GLANCE_MILLIS, patience - waited);
            if (waited < REAL_PATIENCE_MILLIS) {
                Sandbox.giveHostsTime(millis);
            }
            phone.timeline().runFor(Duration.ofMillis(millis));
        }
        return true;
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
