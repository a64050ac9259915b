package dev.fumble.os.internal.services;

import android.app.Notification;
import android.os.Process;
import android.service.notification.StatusBarNotification;
import android.util.Log;
import dev.fumble.jvm.internal.boot.VirtualClock;
import dev.fumble.os.internal.am.PendingIntents;
import dev.fumble.os.internal.binder.Answers;
import dev.fumble.os.internal.binder.Call;
import dev.fumble.os.internal.binder.Serves;
import dev.fumble.os.internal.phone.Logcat;
import dev.fumble.os.internal.phone.Phone;
import dev.fumble.os.internal.phone.SystemService;
import dev.fumble.os.internal.pm.Permissions;
import dev.fumble.os.internal.util.Api;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Keeps the app's notifications. Each one that is posted leaves a line in the log. */
@Serves("INotificationManager")
public final class Notifications implements SystemService {
    private static final String TAG = "Notification";

    private final Phone phone;
    private final Map<Key, StatusBarNotification> posted = new LinkedHashMap<>();
    private final Map<Key, List<ShadeButton>> buttons = new HashMap<>();

    /** For the notification of a foreground service, whether that service is alive. */
    private final Map<Key, BooleanSupplier> owners = new HashMap<>();

    private record Key(@Nullable String tag, int id) {}

    Notifications(Phone phone) {
        this.phone = phone;
    }

    /** What the notification shade would show, oldest first. */
    @Answers("getAppActiveNotifications")
    public List<StatusBarNotification> active() {
        dropOrphans();
        return new ArrayList<>(posted.values());
    }

    /** What the user could tap in the shade, oldest first. */
    public List<String> labels() {
        dropOrphans();
        if (posted.isEmpty()) {
            // This is asked after every event, and even an empty stream takes its time.
            return List.of();
        }
        return posted.keySet().stream()
                .flatMap(this::buttonsOf)
                .map(ShadeButton::label)
                .distinct()
                .toList();
    }

    /** Taps the first that has this label. False if there is none. */
    public boolean tap(String label) {
        dropOrphans();
        for (Key key : List.copyOf(posted.keySet())) {
            Optional<ShadeButton> button =
                    buttonsOf(key).filter(each -> each.label().equals(label)).findFirst();
            if (button.isPresent()) {
                if (button.get().dismisses() && !owners.containsKey(key)) {
                    posted.remove(key);
                }
                phone.service(PendingIntents.class)
                        .send(button.get().intent(), button.get().reply());
                return true;
            }
        }
        return false;
    }

    private Stream<ShadeButton> buttonsOf(Key key) {
        return areEnabled() ? buttons.getOrDefault(key, List.of()).stream() : Stream.empty();
    }

    @Answers({"areNotificationsEnabled", "areNotificationsEnabledForPackage"})
    boolean areEnabled() {
        return !Api.atLeast(33)
                || phone.app().targetSdk() < 33
                || phone.service(Permissions.class).isGranted("android.permission.POST_NOTIFICATIONS");
    }

    @Answers
    void enqueueNotificationWithTag(Call call) {
        post(key(call), call.get(Notification.class));
    }

    /** Posts one that goes when its service does, even if the app has updated it since. */
    public void postFor(BooleanSupplier serviceIsAlive, int id, Notification notification) {
        post(new Key(null, id), notification);
        owners.put(new Key(null, id), serviceIsAlive);
    }

    /** Parts a notification from its service. */
    public void release(int id, boolean remove) {
        dropOrphans();
        if (owners.remove(new Key(null, id)) != null && remove) {
            posted.remove(new Key(null, id));
        }
    }

    private void dropOrphans() {
        for (Key key : List.copyOf(owners.keySet())) {
            if (!Objects.requireNonNull(owners.get(key)).getAsBoolean()) {
                owners.remove(key);
                posted.remove(key);
            }
        }
    }

    private void post(Key key, Notification notification) {
        dropOrphans();
        if (Api.atLeast(26)
                && phone.app().targetSdk() >= 26
                && !phone.service(NotificationChannels.class).hasThatOf(notification)) {
            Logcat.add(Log.ERROR, TAG, "No channel found for " + notification.getChannelId());
        } else if (areEnabled()) {
            buttons.put(key, ShadeButton.of(notification));
            String app = phone.app().packageName();
            posted.put(
                    key,
                    new StatusBarNotification(
                            app,
                            app,
                            key.id(),
                            key.tag(),
                            Phone.APP_UID,
                            phone.process().pid(),
                            notification,
                            Process.myUserHandle(),
                            null,
                            VirtualClock.currentTimeMillis()));
            Logcat.add(Log.INFO, TAG, String.valueOf(notification.extras.getCharSequence(Notification.EXTRA_TITLE)));
        }
    }

    @Answers
    void cancelNotificationWithTag(Call call) {
        posted.remove(key(call));
    }

    @Answers
    public void cancelAllNotifications() {
        posted.clear();
    }

    private static Key key(Call call) {
        return new Key(call.optional(String.class, -1), call.integer(0));
    }

    void cancelAllIn(@Nullable String channel) {
        posted.values().removeIf(shown -> Objects.equals(shown.getNotification().getChannelId(), channel));
    }
}
