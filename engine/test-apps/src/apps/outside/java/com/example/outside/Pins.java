package com.example.outside;

import android.app.PendingIntent;
import android.content.BroadcastReceiver;
import android.content.Context;
import android.content.Intent;
import android.content.pm.ShortcutInfo;
import android.content.pm.ShortcutManager;
import java.util.Collections;
import java.util.List;

/** Pins one shortcut, and changes it. */
public final class Pins {
    private static final List<String> ID = Collections.singletonList("note");

    private final Context context;
    private final ShortcutManager manager;

    /** Hears that the shortcut is pinned. */
    public static final class Done extends BroadcastReceiver {
        @Override
        public void onReceive(Context context, Intent intent) {
            Main.log("pinned");
        }
    }

    Pins(Context context) {
        this.context = context;
        manager = context.getSystemService(ShortcutManager.class);
    }

    private ShortcutInfo shortcut(String label) {
        return new ShortcutInfo.Builder(context, ID.get(0))
                .setShortLabel(label)
                .setIntent(Opened.showing(context, label))
                .build();
    }

    void pin() {
        PendingIntent done = PendingIntent.getBroadcast(context, 0, new Intent(context, Done.class), 0);
        Main.log("asked "
                + (manager.isRequestPinShortcutSupported()
                        && manager.createShortcutResultIntent(shortcut("Note")) != null
                        && manager.requestPinShortcut(shortcut("Note"), done.getIntentSender())));
    }

    void publishAndWithdraw() {
        manager.addDynamicShortcuts(Collections.singletonList(shortcut("Newer")));
        manager.removeAllDynamicShortcuts();
    }

    void disable() {
        manager.disableShortcuts(ID);
    }

    void enable() {
        manager.enableShortcuts(ID);
    }

    void count() {
        Main.log(manager.getPinnedShortcuts().size() + " pinned, "
                + manager.getDynamicShortcuts().size() + " dynamic");
    }
}
