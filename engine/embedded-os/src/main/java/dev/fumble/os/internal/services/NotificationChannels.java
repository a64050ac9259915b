package dev.fumble.os.internal.services;

import android.app.Notification;
import android.app.NotificationChannel;
import android.app.NotificationChannelGroup;
import android.app.NotificationManager;
import android.content.pm.ParceledListSlice;
import android.text.TextUtils;
import dev.fumble.os.internal.binder.Answers;
import dev.fumble.os.internal.binder.Call;
import dev.fumble.os.internal.binder.Serves;
import dev.fumble.os.internal.crash.Refusal;
import dev.fumble.os.internal.phone.KeepsAppData;
import dev.fumble.os.internal.phone.Phone;
import dev.fumble.os.internal.phone.SavedApp;
import java.io.IOException;
import java.io.ObjectOutput;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The channels of the app's notifications, and their groups. */
@Serves("INotificationManager")
public final class NotificationChannels implements KeepsAppData {
    private final Phone phone;
    private final Map<String, NotificationChannel> channels = new LinkedHashMap<>();
    private final Map<String, NotificationChannelGroup> groups = new LinkedHashMap<>();

    private record Saved(
            String id,
            String name,
            int importance,
            @Nullable String group) implements Serializable {}

    NotificationChannels(Phone phone) {
        this.phone = phone;
    }

    public boolean hasThatOf(Notification notification) {
        return channels.containsKey(notification.getChannelId());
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
        phone.service(Notifications.class).cancelAllIn(id);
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

    /** Only what identifies them, since an app may create its channels just once. */
    @Override
    public void save(ObjectOutput out) throws IOException {
        List<Saved> savedGroups = new ArrayList<>();
        groups.forEach((id, group) -> savedGroups.add(new Saved(id, String.valueOf(group.getName()), 0, null)));
        List<Saved> savedChannels = new ArrayList<>();
        channels.forEach((id, channel) -> savedChannels.add(
                new Saved(id, String.valueOf(channel.getName()), channel.getImportance(), channel.getGroup())));
        out.writeObject(savedGroups);
        out.writeObject(savedChannels);
    }

    @Override
    public void restore(SavedApp.Input in) throws IOException {
        for (Saved group : in.<List<Saved>>next()) {
            groups.put(group.id(), new NotificationChannelGroup(group.id(), group.name()));
        }
        for (Saved saved : in.<List<Saved>>next()) {
            NotificationChannel channel = new NotificationChannel(saved.id(), saved.name(), saved.importance());
            channel.setGroup(saved.group());
            channels.put(saved.id(), channel);
        }
    }

    private static void check(boolean holds, @Nullable String message) {
        if (!holds) {
            throw Refusal.of(new IllegalArgumentException(message));
        }
    }
}
