package dev.fumble.adb.internal;

import dev.fumble.adb.internal.ui.ShellControls;
import dev.fumble.core.event.Event;
import dev.fumble.core.internal.gesture.Hand;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** Says which events a phone can follow. */
final class Abilities {
    private static final Set<String> ALWAYS = Set.of(
            "key",
            "back",
            "menu",
            "rotate",
            "background",
            "killProcess",
            "restart",
            "revoke",
            "intent",
            "setting",
            "wait",
            "waitFor");

    private static final Map<String, String> NEVER = Map.of(
            "call",
            "only an emulator's console can make one ring",
            "broadcast",
            "only the system may send its broadcasts",
            "notification",
            "it would open the shade, which holds other apps' notifications",
            "homeScreen",
            "launchers differ from phone to phone");

    /** The keys that go to the app. The system takes many others, to place a call or to switch the phone off. */
    private static final Pattern APP_KEYS = Pattern.compile("[A-Z0-9]|F[0-9]{1,2}|(DPAD|NUMPAD|PAGE|MOVE|BUTTON)_\\w+"
            + "|BACK|MENU|HOME|ENTER|TAB|SPACE|ESCAPE|DEL|FORWARD_DEL|INSERT|CUT|COPY|PASTE|COMMA|PERIOD|MINUS|PLUS"
            + "|EQUALS|SLASH|BACKSLASH|SEMICOLON|APOSTROPHE|GRAVE|AT|STAR|POUND|(LEFT|RIGHT)_BRACKET");

    private Abilities() {}

    /** Why the phone cannot perform events of a kind, if it cannot. */
    static Optional<String> obstacle(Phone phone, String kind) {
        if (Hand.KINDS.contains(kind)) {
            return unless(phone.whyNoAgent().isEmpty() || ShellControls.canPerform(kind), "it needs the agent");
        }
        return switch (kind) {
            case "lowMemory" -> unless(phone.traits.apiLevel() >= 26, "it needs API level 26");
            case "screenOff" -> unless(phone.traits.unlocksByItself(), "the screen may have a lock");
            default -> unless(ALWAYS.contains(kind), NEVER.getOrDefault(kind, "there is no such event"));
        };
    }

    static Optional<String> obstacle(Phone phone, Event event) {
        String name = event.arguments().getOrDefault("name", "");
        return switch (event.kind()) {
            case "setting" -> phone.settings().obstacle(name, phone.whyNoAgent().isEmpty());
            case "key" -> unless(APP_KEYS.matcher(name).matches(), "the system would take this key");
            default -> obstacle(phone, event.kind());
        };
    }

    private static Optional<String> unless(boolean possible, String obstacle) {
        return possible ? Optional.empty() : Optional.of(obstacle);
    }
}
