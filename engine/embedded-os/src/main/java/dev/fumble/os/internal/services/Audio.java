package dev.fumble.os.internal.services;

import android.content.Intent;
import android.media.AudioManager;
import android.media.AudioPlaybackConfiguration;
import android.media.IAudioFocusDispatcher;
import dev.fumble.os.internal.am.Broadcasts;
import dev.fumble.os.internal.binder.Answers;
import dev.fumble.os.internal.binder.Call;
import dev.fumble.os.internal.binder.Serves;
import dev.fumble.os.internal.crash.Refusal;
import dev.fumble.os.internal.phone.Phone;
import dev.fumble.os.internal.phone.SystemService;
import dev.fumble.os.internal.util.Api;
import dev.fumble.os.internal.util.Reflect;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Volumes, the ringer, routing and audio focus. */
@Serves("IAudioService")
public final class Audio implements SystemService {
    /** By stream: call, system, ring, music, alarm, notification, Bluetooth, enforced, dial tones, speech, accessibility. */
    private static final List<Integer> MAX_VOLUMES = List.of(5, 7, 7, 15, 7, 7, 15, 7, 15, 15, 15, 15);

    private final Phone phone;
    private final int[] volumes = {4, 5, 5, 5, 6, 5, 7, 5, 5, 5, 5, 5};
    private final BitSet muted = new BitSet();
    private final List<FocusOwner> focusStack = new ArrayList<>();
    private boolean vibrateOnly;
    private boolean speakerphone;
    private boolean inCall;
    private boolean hasPlayed;
    private int mode;
    private int lastId;

    private record FocusOwner(String client, @Nullable IAudioFocusDispatcher dispatcher) {}

    Audio(Phone phone) {
        this.phone = phone;
    }

    /** A number for a player or an audio session. */
    @Answers({"trackPlayer", "trackRecorder"})
    public int newId() {
        return ++lastId;
    }

    @Answers
    void playerEvent(Call call) {
        hasPlayed |= call.integer(1) == AudioPlaybackConfiguration.PLAYER_STATE_STARTED;
    }

    /** Whether the app has made a sound. Android tracks that from API 26. */
    public boolean hasPlayed() {
        return hasPlayed;
    }

    @Answers
    int getStreamVolume(Call call) {
        return isStreamMute(call) ? 0 : getLastAudibleStreamVolume(call);
    }

    @Answers
    int getLastAudibleStreamVolume(Call call) {
        return volumes[stream(call)];
    }

    @Answers
    int getStreamMaxVolume(Call call) {
        return MAX_VOLUMES.get(stream(call));
    }

    @Answers
    int getStreamMinVolume(Call call) {
        int stream = stream(call);
        return stream == AudioManager.STREAM_VOICE_CALL || stream == AudioManager.STREAM_ALARM ? 1 : 0;
    }

    @Answers
    boolean isStreamMute(Call call) {
        int stream = stream(call);
        return muted.get(stream) || (followsRinger(stream) && ringerMode() != AudioManager.RINGER_MODE_NORMAL);
    }

    @Answers({"setStreamVolume", "setStreamVolumeWithAttribution"})
    void setStreamVolume(Call call) {
        setVolume(call, call.integer(1), (call.integer(2) & AudioManager.FLAG_ALLOW_RINGER_MODES) != 0);
    }

    @Answers({"adjustStreamVolume", "adjustStreamVolumeWithAttribution"})
    void adjustStreamVolume(Call call) {
        int stream = stream(call);
        int direction = call.integer(1);
        if (direction == AudioManager.ADJUST_RAISE || direction == AudioManager.ADJUST_LOWER) {
            setVolume(call, getStreamVolume(call) + direction, false);
        } else if (direction == AudioManager.ADJUST_TOGGLE_MUTE) {
            muted.flip(stream);
        } else if (direction != AudioManager.ADJUST_SAME) {
            muted.set(stream, direction == AudioManager.ADJUST_MUTE);
        }
    }

    private void setVolume(Call call, int index, boolean movesRinger) {
        int stream = stream(call);
        if (movesRinger || followsRinger(stream)) {
            changeRinger(index <= 0 ? AudioManager.RINGER_MODE_VIBRATE : AudioManager.RINGER_MODE_NORMAL);
        }
        volumes[stream] = Math.max(getStreamMinVolume(call), Math.min(index, MAX_VOLUMES.get(stream)));
        muted.clear(stream);
    }

    /** Android 14 gave notifications a volume of their own. */
    private static boolean followsRinger(int stream) {
        return stream == AudioManager.STREAM_RING
                || stream == AudioManager.STREAM_SYSTEM
                || (stream == AudioManager.STREAM_NOTIFICATION && !Api.atLeast(34));
    }

    private static int stream(Call call) {
        int stream = call.integer(0);
        if (stream < 0 || stream >= MAX_VOLUMES.size()) {
            throw Refusal.of(new IllegalArgumentException("Bad stream type " + stream));
        }
        return stream;
    }

    @Answers({"getRingerModeExternal", "getRingerModeInternal"})
    int ringerMode() {
        if (phone.service(DoNotDisturb.class).isOn()) {
            return AudioManager.RINGER_MODE_SILENT;
        }
        return vibrateOnly ? AudioManager.RINGER_MODE_VIBRATE : AudioManager.RINGER_MODE_NORMAL;
    }

    @Answers
    boolean isValidRingerMode(Call call) {
        return call.integer(0) >= AudioManager.RINGER_MODE_SILENT && call.integer(0) <= AudioManager.RINGER_MODE_NORMAL;
    }

    @Answers
    void setRingerModeExternal(Call call) {
        changeRinger(call.integer(0));
    }

    private void changeRinger(int wanted) {
        DoNotDisturb doNotDisturb = phone.service(DoNotDisturb.class);
        boolean silent = wanted == AudioManager.RINGER_MODE_SILENT;
        boolean toggles = silent != doNotDisturb.isOn();
        if (toggles && phone.app().targetSdk() >= 24 && !doNotDisturb.hasAccess()) {
            throw Refusal.of(new SecurityException("Not allowed to change Do Not Disturb state"));
        }
        boolean changes = wanted != ringerMode();
        vibrateOnly = wanted == AudioManager.RINGER_MODE_VIBRATE;
        if (toggles) {
            doNotDisturb.set(silent);
        } else if (changes) {
            announceRingerMode();
        }
    }

    void announceRingerMode() {
        phone.service(Broadcasts.class)
                .send(new Intent(AudioManager.RINGER_MODE_CHANGED_ACTION)
                        .putExtra(AudioManager.EXTRA_RINGER_MODE, ringerMode()));
    }

    @Answers
    int getMode() {
        return mode;
    }

    @Answers
    void setMode(Call call) {
        mode = call.integer(0);
    }

    @Answers
    boolean isSpeakerphoneOn() {
        return speakerphone;
    }

    @Answers
    void setSpeakerphoneOn(Call call) {
        speakerphone = call.flag(0);
    }

    @Answers
    int requestAudioFocus(Call call) {
        if (inCall) {
            return AudioManager.AUDIOFOCUS_REQUEST_FAILED;
        }
        FocusOwner owner = new FocusOwner(call.get(String.class), call.optional(IAudioFocusDispatcher.class));
        focusStack.removeIf(other -> other.client().equals(owner.client()));
        int gain = call.integer(0);
        // Each kind of loss is the negative of the gain that causes it, but there is no exclusive loss.
        tellTop(
                gain == AudioManager.AUDIOFOCUS_GAIN_TRANSIENT_EXCLUSIVE
                        ? AudioManager.AUDIOFOCUS_LOSS_TRANSIENT
                        : -gain);
        if (gain == AudioManager.AUDIOFOCUS_GAIN) {
            focusStack.clear();
        }
        focusStack.add(owner);
        return AudioManager.AUDIOFOCUS_REQUEST_GRANTED;
    }

    @Answers
    int abandonAudioFocus(Call call) {
        String client = call.optional(String.class);
        boolean wasTop = !focusStack.isEmpty()
                && focusStack.get(focusStack.size() - 1).client().equals(client);
        focusStack.removeIf(owner -> owner.client().equals(client));
        if (wasTop && !inCall) {
            tellTop(AudioManager.AUDIOFOCUS_GAIN);
        }
        return AudioManager.AUDIOFOCUS_REQUEST_GRANTED;
    }

    /** A call holds the focus from its first ring to its end, and lets no app take it. */
    void setCallMode(int callMode) {
        mode = callMode;
        if (inCall != (callMode != AudioManager.MODE_NORMAL)) {
            inCall = !inCall;
            tellTop(inCall ? AudioManager.AUDIOFOCUS_LOSS_TRANSIENT : AudioManager.AUDIOFOCUS_GAIN);
        }
    }

    private void tellTop(int change) {
        FocusOwner top = focusStack.isEmpty() ? null : focusStack.get(focusStack.size() - 1);
        if (top != null && top.dispatcher() != null) {
            Reflect.call(top.dispatcher(), "dispatchAudioFocusChange", change, top.client());
        }
    }

    @Override
    public void processDied() {
        focusStack.clear();
    }
}
