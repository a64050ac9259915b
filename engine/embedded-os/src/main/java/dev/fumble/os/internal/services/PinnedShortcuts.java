package dev.fumble.os.internal.services;

import android.content.IntentSender;
import android.content.pm.ShortcutInfo;
import dev.fumble.os.internal.am.Callers;
import dev.fumble.os.internal.am.PendingIntents;
import dev.fumble.os.internal.apps.StandIn;
import dev.fumble.os.internal.phone.Phone;
import dev.fumble.os.internal.phone.SystemService;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The shortcuts that the user has let the app put on the home screen. The app can change and disable them, but remove none. */
public final class PinnedShortcuts implements SystemService {
    private final Phone phone;
    private final Map<String, ShortcutInfo> pinned = new LinkedHashMap<>();

    PinnedShortcuts(Phone phone) {
        this.phone = phone;
    }

    public List<ShortcutInfo> all() {
        return new ArrayList<>(pinned.values());
    }

    Optional<ShortcutInfo> named(String id) {
        return Optional.ofNullable(pinned.get(id));
    }

    /** Shows the launcher's question, unless the shortcut is there already. */
    void request(ShortcutInfo shortcut, @Nullable IntentSender whenPinned) {
        if (pinned.containsKey(shortcut.getId())) {
            confirm(whenPinned);
            return;
        }
        if (shortcut.getIntents() == null) {
            // It names one of the manifest, which is on the home screen anyway.
            return;
        }
        List<StandIn.Choice> answers = List.of(
                new StandIn.Choice("pin_shortcut", "Add", () -> {
                    shortcut.addFlags(ShortcutInfo.FLAG_PINNED);
                    pinned.put(shortcut.getId(), shortcut);
                    confirm(whenPinned);
                    return StandIn.Result.CANCELLED;
                }),
                new StandIn.Choice("deny", "Cancel", () -> StandIn.Result.CANCELLED));
        Callers.show(phone, new StandIn("Add to the home screen?", true, answers, () -> StandIn.Result.CANCELLED));
    }

    private void confirm(@Nullable IntentSender whenPinned) {
        if (whenPinned != null) {
            phone.service(PendingIntents.class).send(whenPinned);
        }
    }

    /** A dynamic shortcut takes the place of the pinned one that has its id. */
    void replace(ShortcutInfo shortcut) {
        if (pinned.replace(shortcut.getId(), shortcut) != null) {
            shortcut.addFlags(ShortcutInfo.FLAG_PINNED);
        }
    }
}
