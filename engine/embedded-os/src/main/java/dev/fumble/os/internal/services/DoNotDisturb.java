package dev.fumble.os.internal.services;

import android.Manifest;
import android.app.NotificationManager;
import android.content.Intent;
import android.provider.Settings;
import dev.fumble.os.internal.am.Broadcasts;
import dev.fumble.os.internal.binder.Answers;
import dev.fumble.os.internal.binder.Call;
import dev.fumble.os.internal.binder.Serves;
import dev.fumble.os.internal.crash.Refusal;
import dev.fumble.os.internal.phone.Phone;
import dev.fumble.os.internal.phone.SystemService;
import dev.fumble.os.internal.providers.SettingsStore;

/** Do Not Disturb, which starts off, and the app's access to it, which starts out not granted. */
@Serves("INotificationManager")
public final class DoNotDisturb implements SystemService {
    private final Phone phone;
    private int filter = NotificationManager.INTERRUPTION_FILTER_ALL;
    private NotificationManager.Policy policy = new NotificationManager.Policy(0, 0, 0);
    private boolean access;

    DoNotDisturb(Phone phone) {
        this.phone = phone;
    }

    public boolean isOn() {
        return filter != NotificationManager.INTERRUPTION_FILTER_ALL;
    }

    /** The user flips the switch. While it is on, apps see the ringer as silent. */
    public void set(boolean on) {
        if (on != isOn()) {
            change(on ? NotificationManager.INTERRUPTION_FILTER_ALARMS : NotificationManager.INTERRUPTION_FILTER_ALL);
        }
    }

    /** The user grants or withdraws access in the settings, which list only the apps that ask for it. */
    public void setAccess(boolean granted) {
        access = granted && phone.app().requests(Manifest.permission.ACCESS_NOTIFICATION_POLICY);
    }

    @Answers({"isNotificationPolicyAccessGranted", "isNotificationPolicyAccessGrantedForPackage"})
    public boolean hasAccess() {
        return access;
    }

    @Answers
    int getZenMode() {
        return NotificationManager.zenModeFromInterruptionFilter(filter, Settings.Global.ZEN_MODE_OFF);
    }

    @Answers
    void setInterruptionFilter(Call call) {
        if (NotificationManager.zenModeFromInterruptionFilter(call.integer(0), -1) == -1) {
            throw Refusal.of(new IllegalArgumentException("Invalid filter: " + call.integer(0)));
        }
        requireAccess();
        change(call.integer(0));
    }

    @Answers({"getNotificationPolicy", "getConsolidatedNotificationPolicy"})
    NotificationManager.Policy getPolicy() {
        return policy;
    }

    @Answers
    void setNotificationPolicy(Call call) {
        requireAccess();
        policy = call.get(NotificationManager.Policy.class);
    }

    private void change(int newFilter) {
        filter = newFilter;
        phone.service(SettingsStore.class).put("global", "zen_mode", Integer.toString(getZenMode()));
        phone.service(Broadcasts.class)
                .send(new Intent(NotificationManager.ACTION_INTERRUPTION_FILTER_CHANGED)
                        .addFlags(Intent.FLAG_RECEIVER_REGISTERED_ONLY));
        phone.service(Audio.class).announceRingerMode();
    }

    private void requireAccess() {
        if (!access) {
            throw Refusal.of(new SecurityException("Notification policy access denied"));
        }
    }
}
