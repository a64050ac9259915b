package dev.fumble.os.internal.media;

import android.content.Intent;
import android.content.pm.ParceledListSlice;
import android.media.AudioAttributes;
import android.media.VolumeProvider;
import android.media.session.ISession;
import android.media.session.ISessionCallback;
import android.media.session.ISessionController;
import android.media.session.ISessionControllerCallback;
import android.media.session.MediaSession;
import android.media.session.ParcelableVolumeInfo;
import android.os.IBinder;
import android.os.Parcelable;
import android.view.KeyEvent;
import dev.fumble.os.internal.binder.Answers;
import dev.fumble.os.internal.binder.BinderThread;
import dev.fumble.os.internal.binder.Call;
import dev.fumble.os.internal.binder.Implementations;
import dev.fumble.os.internal.phone.Phone;
import dev.fumble.os.internal.util.Api;
import dev.fumble.os.internal.util.Reflect;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Carries a media session's state to its controllers, and their commands back. */
final class Session {
    /** What a session sets and a controller gets. A change of each is announced as "on", the name, and "Changed". */
    private static final Set<String> ANNOUNCED = Set.of("PlaybackState", "Metadata", "Queue", "QueueTitle", "Extras");

    private static final Set<String> KEPT = Set.of("RatingType", "LaunchPendingIntent");

    private static final Map<String, String> RENAMED_COMMANDS = Map.of(
            "skipToQueueItem", "onSkipToTrack",
            "sendCommand", "onCommand",
            "sendCustomAction", "onCustomAction");

    private static final Pattern COMMAND = Pattern.compile(
            "(prepare|play)(From.*)?|pause|stop|next|previous|fastForward|rewind|seekTo|rate|setPlaybackSpeed");

    private final Phone phone;
    private final ISessionCallback callback;
    private final ISessionController controller = Implementations.of(ISessionController.class, this, this::control);
    private final Map<String, @Nullable Object> state = new HashMap<>();
    private final List<ISessionControllerCallback> listeners = new ArrayList<>();
    private boolean active;
    private int flags;

    Session(Phone phone, ISessionCallback callback) {
        this.phone = phone;
        this.callback = callback;
    }

    /** The side that the session's owner holds. */
    ISession owner() {
        return Implementations.of(ISession.class, this, this::set);
    }

    private static String withoutPrefix(String prefix, String method) {
        return method.startsWith(prefix) ? method.substring(prefix.length()) : method;
    }

    private @Nullable Object set(String method, @Nullable Object[] arguments) {
        String name = withoutPrefix("set", method);
        if (ANNOUNCED.contains(name) || KEPT.contains(name)) {
            state.put(name, arguments[0]);
        }
        if (ANNOUNCED.contains(name)) {
            announce("on" + name + "Changed", arguments[0]);
        } else if (method.equals("sendEvent")) {
            announce("onEvent", arguments);
        }
        return null;
    }

    private @Nullable Object control(String method, @Nullable Object[] arguments) {
        if (COMMAND.matcher(method).matches() || RENAMED_COMMANDS.containsKey(method)) {
            String name = "on" + Character.toUpperCase(method.charAt(0)) + method.substring(1);
            // The callback takes the same arguments, and from API 28 the caller's process and user after its package.
            List<@Nullable Object> passed = new ArrayList<>(Arrays.asList(arguments));
            if (Api.atLeast(28)) {
                passed.addAll(1, List.of(phone.process().pid(), Phone.APP_UID));
            }
            post(callback, RENAMED_COMMANDS.getOrDefault(method, name), passed.toArray());
        }
        return state.get(withoutPrefix("get", method));
    }

    @Answers
    void setActive(Call call) {
        active = call.flag(0);
    }

    @Answers
    void setFlags(Call call) {
        flags = call.integer(0);
    }

    boolean takesKeys() {
        return active && (Api.atLeast(26) || (flags & MediaSession.FLAG_HANDLES_MEDIA_BUTTONS) != 0);
    }

    @Answers
    ISessionController getController() {
        return controller;
    }

    /** Newer levels write the queue to a binder, item by item. */
    @Answers
    IBinder getBinderForSetQueue() {
        Consumer<List<Parcelable>> keep = items -> set("setQueue", new Object[] {new ParceledListSlice<>(items)});
        return (IBinder)
                Reflect.create("android.media.session.ParcelableListBinder", MediaSession.QueueItem.class, keep);
    }

    @Answers
    void resetQueue() {
        set("setQueue", new Object[1]);
    }

    @Answers({"destroy", "destroySession"})
    void destroy() {
        active = false;
        announce("onSessionDestroyed");
        listeners.clear();
    }

    @Answers({"registerCallbackListener", "registerCallback"})
    void register(Call call) {
        listeners.add(call.get(ISessionControllerCallback.class));
    }

    @Answers({"unregisterCallbackListener", "unregisterCallback"})
    void unregister(Call call) {
        listeners.remove(call.get(ISessionControllerCallback.class));
    }

    @Answers
    boolean sendMediaButton(Call call) {
        Intent intent =
                new Intent(Intent.ACTION_MEDIA_BUTTON).putExtra(Intent.EXTRA_KEY_EVENT, call.get(KeyEvent.class));
        Object[] arguments = {getPackageName(), phone.process().pid(), Phone.APP_UID, intent};
        phone.service(BinderThread.class).post(() -> Reflect.callByType(callback, "onMediaButton", arguments));
        return true;
    }

    @Answers({"getPackageName", "getTag"})
    String getPackageName() {
        return phone.app().packageName();
    }

    @Answers
    Object getVolumeAttributes(Call call) {
        AudioAttributes attributes = new AudioAttributes.Builder().build();
        int local = android.media.session.MediaController.PlaybackInfo.PLAYBACK_TYPE_LOCAL;
        int absolute = VolumeProvider.VOLUME_CONTROL_ABSOLUTE;
        int volume = 15;
        return Api.atLeast(35)
                ? Reflect.create(call.returnType().getName(), local, absolute, volume, volume, attributes, null)
                : new ParcelableVolumeInfo(local, attributes, absolute, volume, volume);
    }

    private void announce(String method, @Nullable Object... arguments) {
        listeners.forEach(listener -> post(listener, method, arguments));
    }

    private void post(Object target, String method, @Nullable Object... arguments) {
        phone.service(BinderThread.class).post(() -> Reflect.call(target, method, arguments));
    }
}
