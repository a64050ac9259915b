package dev.fumble.os.internal.ui;

import android.view.KeyEvent;
import dev.fumble.core.event.Event;
import dev.fumble.os.internal.am.ActivityRecord;
import dev.fumble.os.internal.am.Lifecycle;
import dev.fumble.os.internal.am.Tasks;
import dev.fumble.os.internal.apps.Invitation;
import dev.fumble.os.internal.apps.StandIn;
import dev.fumble.os.internal.home.HomeScreen;
import dev.fumble.os.internal.phone.Phone;
import dev.fumble.os.internal.services.Notifications;
import dev.fumble.os.internal.wm.PhoneDisplay;
import dev.fumble.os.internal.wm.Windows;
import java.time.Duration;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;

/** The events that name no widget. */
final class PhoneEvents {
    static final Set<String> KINDS = Set.of(
            "key",
            "back",
            "menu",
            "rotate",
            "background",
            "killProcess",
            "restart",
            "lowMemory",
            "screenOff",
            "call",
            "setting",
            "revoke",
            "intent",
            "broadcast",
            "notification",
            "homeScreen",
            "wait");

    /** Android holds a key back for five seconds while the activity in front has no window to take it. */
    private static final int LOOKS_FOR_A_WINDOW = 50;

    private static final Duration BETWEEN_LOOKS = Duration.ofMillis(100);

    private final Phone phone;
    private final Keyboard keyboard;
    private final Interruptions interruptions;

    PhoneEvents(Phone phone, Keyboard keyboard) {
        this.phone = phone;
        this.keyboard = keyboard;
        interruptions = new Interruptions(phone);
    }

    /** False if the event does not apply. Then nothing has happened. */
    boolean perform(Event event) {
        return switch (event.kind()) {
            case "back" -> done(() -> press(KeyEvent.KEYCODE_BACK));
            case "menu" -> done(() -> press(KeyEvent.KEYCODE_MENU));
            case "key" -> {
                OptionalInt code = Keyboard.code(text(event, "name"));
                code.ifPresent(this::press);
                yield code.isPresent();
            }
            case "rotate" -> done(phone.service(PhoneDisplay.class)::turn);
            case "background" -> done(() -> interruptions.background(Duration.ofMillis(millis(event, 0))));
            case "killProcess" -> done(interruptions::killProcess);
            case "restart" -> done(() -> interruptions.restart(() -> {}));
            case "lowMemory" -> done(interruptions::lowMemory);
            case "screenOff" -> done(interruptions::screenOff);
            case "call" -> done(interruptions::call);
            case "setting" -> new Switches(phone, interruptions).set(text(event, "name"), text(event, "value"));
            case "revoke" -> interruptions.revoke(text(event, "permission"));
            case "intent" -> openFromAnotherApp(event);
            case "broadcast" -> new Occasions(phone, interruptions).broadcast(text(event, "action"));
            case "notification" -> phone.service(Notifications.class).tap(text(event, "label"));
            case "homeScreen" -> goToHomeScreen();
            case "wait" -> done(() -> phone.timeline().runFor(Duration.ofMillis(millis(event, 0))));
            default -> false;
        };
    }

    private static boolean done(Runnable action) {
        action.run();
        return true;
    }

    private static String text(Event event, String name) {
        return event.arguments().getOrDefault(name, "");
    }

    static long millis(Event event, long otherwise) {
        String millis = event.arguments().get("millis");
        return millis == null ? otherwise : Long.parseLong(millis);
    }

    private boolean openFromAnotherApp(Event event) {
        Optional<Invitation> invitation = Invitation.of(phone, event.arguments());
        invitation.ifPresent(accepted -> {
            interruptions.leave();
            interruptions.step(accepted::send, Duration.ZERO);
        });
        return invitation.isPresent();
    }

    private boolean goToHomeScreen() {
        HomeScreen home = phone.service(HomeScreen.class);
        if (!home.hasAnythingOfTheApp()) {
            return false;
        }
        interruptions.leave();
        interruptions.step(home::show, Duration.ZERO);
        return true;
    }

    private void press(int code) {
        if (code == KeyEvent.KEYCODE_HOME) {
            phone.service(Lifecycle.class).pressHome();
            return;
        }
        for (int left = LOOKS_FOR_A_WINDOW; left > 0 && awaitsWindow(); left--) {
            phone.timeline().runFor(BETWEEN_LOOKS);
        }
        Optional<ActivityRecord> top = phone.service(Tasks.class).top();
        Optional<StandIn> standIn = top.flatMap(ActivityRecord::standIn);
        if (standIn.isEmpty()) {
            keyboard.press(code);
        } else if (code == KeyEvent.KEYCODE_BACK) {
            phone.service(Lifecycle.class)
                    .answer(top.orElseThrow(), standIn.get().onBack().get());
        }
    }

    private boolean awaitsWindow() {
        return !phone.outcome().hasEnded()
                && phone.service(Windows.class).focused().isEmpty()
                && phone.service(Tasks.class)
                        .top()
                        .filter(top -> top.standIn().isEmpty())
                        .isPresent();
    }
}
