package dev.fumble.os.internal.services;

import android.Manifest;
import android.content.Intent;
import android.media.AudioManager;
import android.telephony.PhoneStateListener;
import android.telephony.TelephonyManager;
import com.android.internal.telephony.IPhoneStateListener;
import dev.fumble.os.internal.binder.Answers;
import dev.fumble.os.internal.binder.BinderThread;
import dev.fumble.os.internal.binder.Call;
import dev.fumble.os.internal.binder.Serves;
import dev.fumble.os.internal.phone.Phone;
import dev.fumble.os.internal.phone.SystemService;
import dev.fumble.os.internal.pm.Permissions;
import dev.fumble.os.internal.util.Api;
import dev.fumble.os.internal.util.Reflect;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The state of the phone's one line, and those who listen to it. */
@Serves({"ITelephony", "ITelephonyRegistry", "ITelecomService"})
public final class Calls implements SystemService {
    /** The events by which Android 12 and later ask for the state of calls, in the old way and the new. */
    private static final int LEGACY_CALL_STATE = 36;

    private static final int CALL_STATE = 6;
    private static final String CALLER = "+12025550101";

    /** By state. */
    private static final List<String> NAMES = List.of("IDLE", "RINGING", "OFFHOOK");

    private static final List<Integer> AUDIO_MODES =
            List.of(AudioManager.MODE_NORMAL, AudioManager.MODE_RINGTONE, AudioManager.MODE_IN_CALL);

    private final Phone phone;
    private final Permissions permissions;

    /** Each with the name of its method. */
    private final Map<IPhoneStateListener, String> listeners = new LinkedHashMap<>();

    private int state = TelephonyManager.CALL_STATE_IDLE;

    Calls(Phone phone) {
        this.phone = phone;
        permissions = phone.service(Permissions.class);
    }

    /** Takes one of the {@code CALL_STATE_} values of {@link TelephonyManager}. */
    public void setState(int wanted) {
        state = wanted;
        phone.service(Audio.class).setCallMode(AUDIO_MODES.get(state));
        listeners.forEach((listener, method) -> tell(listener, method, mayKnowCaller() ? CALLER : ""));
        Intent intent = new Intent(TelephonyManager.ACTION_PHONE_STATE_CHANGED)
                .putExtra(TelephonyManager.EXTRA_STATE, NAMES.get(state));
        // From Android 9 on, an app that may know the number gets the broadcast twice, once without it.
        if (Api.atLeast(28)) {
            phone.service(SystemBroadcasts.class).send(new Intent(intent));
        }
        if (mayKnowCaller()) {
            phone.service(SystemBroadcasts.class).send(intent.putExtra(TelephonyManager.EXTRA_INCOMING_NUMBER, CALLER));
        }
    }

    private boolean mayKnowCaller() {
        return permissions.isGranted(
                Api.atLeast(28) ? Manifest.permission.READ_CALL_LOG : Manifest.permission.READ_PHONE_STATE);
    }

    @Answers({"getCallState", "getCallStateForSlot", "getCallStateForSubscription", "getCallStateUsingPackage"})
    int getCallState() {
        return state;
    }

    @Answers({"listen", "listenForSubscriber"})
    void listen(Call call) {
        listeners.remove(call.optional(IPhoneStateListener.class));
        if ((call.integer(-1) & PhoneStateListener.LISTEN_CALL_STATE) != 0) {
            add(call, "onCallStateChanged", call.flag(0));
        }
    }

    @Answers
    void listenWithEventList(Call call) {
        listeners.remove(call.optional(IPhoneStateListener.class));
        for (int event : call.get(int[].class)) {
            if (event == CALL_STATE || event == LEGACY_CALL_STATE) {
                if (phone.app().targetSdk() >= 31) {
                    permissions.require(Manifest.permission.READ_PHONE_STATE);
                }
                add(call, event == CALL_STATE ? "onCallStateChanged" : "onLegacyCallStateChanged", call.flag(-1));
            }
        }
    }

    private void add(Call call, String method, boolean tellNow) {
        IPhoneStateListener listener = call.get(IPhoneStateListener.class);
        listeners.put(listener, method);
        if (tellNow) {
            tell(listener, method, "");
        }
    }

    private void tell(IPhoneStateListener listener, String method, String number) {
        int told = state;
        phone.service(BinderThread.class).post(() -> Reflect.callByType(listener, method, told, number));
    }

    @Override
    public void processDied() {
        listeners.clear();
    }
}
