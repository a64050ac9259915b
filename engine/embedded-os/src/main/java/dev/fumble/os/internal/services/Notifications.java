package dev.fumble.os.internal.services;

import android.app.Notification;
import android.app.NotificationChannel;
import android.app.NotificationChannelGroup;
import android.app.NotificationManager;
import android.content.pm.ParceledListSlice;
import android.os.Process;
import android.service.notification.StatusBarNotification;
import android.text.TextUtils;
import android.util.Log;
import dev.fumble.jvm.internal.boot.VirtualClock;
import dev.fumble.os.internal.am.PendingIntents;
import dev.fumble.os.internal.binder.Answers;
import dev.fumble.os.internal.binder.Call;
import dev.fumble.os.internal.binder.Serves;
import dev.fumble.os.internal.crash.Refusal;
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

/** Keeps the app's notifications and their channels. Each one that is posted leaves a line in the log. */
@Serves("INotificationManager")
public final class Notifications implements SystemService {
    private static final String TAG = "Notification";

    private final Phone phone;
    private final Map<Key, StatusBarNotification> posted = new LinkedHashMap<>();
    private final Map<Key, List<ShadeButton>> buttons = new HashMap<>();

    /** For the notification of a foreground service, whether that service is alive. */
    private final Map<Key, BooleanSupplier> owners = new HashMap<>();

    private final Map<String, NotificationChannel> channels = new LinkedHashMap<>();
    private final Map<String, NotificationChannelGroup> groups = new LinkedHashMap<>();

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
        if (Api.atLeast(26) && phone.app().targetSdk() >= 26 && !channels.containsKey(notification.getChannelId())) {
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

    @Answers
    void createNotificationChannels(Call call) {
        for (Object item : call.get(ParceledListSlice.class).getList()) {
            NotificationChannel channel = (NotificationChannel) item;
            check(!TextUtils.isEmpty(channel.getName()), null);
            check(
                    channel.getGroup() == null || groups.containsKey(channel.getGroup()),
                    "NotificationChannelGroup doesn't exist");
            check(!NotificationChannel.DEFAULT_CHANNEL_ID.equals(channel.getId()), "Reserved id");
            NotificationChannel known = channels.get(channel.getId());
            if (known == null) {
                check(
                        channel.getImportance() >= NotificationManager.IMPORTANCE_NONE
                                && channel.getImportance() <= NotificationManager.IMPORTANCE_MAX,
                        "Invalid importance level");
                channels.put(channel.getId(), channel);
            } else {
                // The rest belongs to the user once a channel exists.
                known.setName(channel.getName());
                known.setDescription(channel.getDescription());
            }
        }
    }

    @Answers
    @Nullable
    NotificationChannel getNotificationChannel(Call call) {
        return channels.get(call.optional(String.class, -1));
    }

    @Answers
    @Nullable
    NotificationChannel getConversationNotificationChannel(Call call) {
        return channels.get(call.optional(String.class, 2));
    }

    @Answers
    List<NotificationChannel> getNotificationChannels() {
        return new ArrayList<>(channels.values());
    }

    @Answers
    void deleteNotificationChannel(Call call) {
        String id = call.optional(String.class, -1);
        check(!NotificationChannel.DEFAULT_CHANNEL_ID.equals(id), "Cannot delete default channel");
        channels.remove(id);
        posted.values().removeIf(shown -> Objects.equals(shown.getNotification().getChannelId(), id));
    }

    @Answers
    void createNotificationChannelGroups(Call call) {
        for (Object item : call.get(ParceledListSlice.class).getList()) {
            NotificationChannelGroup group = (NotificationChannelGroup) item;
            groups.put(group.getId(), group);
        }
    }

    @Answers
    @Nullable
    NotificationChannelGroup getNotificationChannelGroup(Call call) {
        return groups.get(call.optional(String.class, -1));
    }

    @Answers
    List<NotificationChannelGroup> getNotificationChannelGroups() {
        return new ArrayList<>(groups.values());
    }

    @Answers
    void deleteNotificationChannelGroup(Call call) {
        String id = call.optional(String.class, -1);
        if (groups.remove(id) != null) {
            channels.values().removeIf(channel -> Objects.equals(channel.getGroup(), id));
        }
    }

    private static void check(boolean holds, @Nullable String message) {
        if (!holds) {
            throw Refusal.of(new IllegalArgumentException(message));
        }
    }
}
