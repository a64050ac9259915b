package dev.fumble.os.internal.media;

import android.media.session.ISession;
import android.media.session.ISessionCallback;
import dev.fumble.os.internal.binder.Answers;
import dev.fumble.os.internal.binder.Call;
import dev.fumble.os.internal.binder.Serves;
import dev.fumble.os.internal.phone.Phone;
import dev.fumble.os.internal.phone.SystemService;
import dev.fumble.os.internal.services.Audio;
import dev.fumble.os.internal.util.Api;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Makes media sessions, and hands them the media keys that no window has taken. */
@Serves("ISessionManager")
final class Sessions implements SystemService {
    private final Phone phone;
    private final List<Session> oldestFirst = new ArrayList<>();

    Sessions(Phone phone) {
        this.phone = phone;
    }

    @Answers
    ISession createSession(Call call) {
        Session session = new Session(phone, call.get(ISessionCallback.class));
        oldestFirst.add(session);
        return session.owner();
    }

    /** From Android 8 on, they go to the app that was last heard. */
    @Answers({"dispatchMediaKeyEvent", "dispatchMediaKeyEventToSessionAsSystemService"})
    boolean dispatchMediaKeyEvent(Call call) {
        Optional<Session> taker = oldestFirst.stream()
                .filter(session -> session.takesKeys()
                        && (!Api.atLeast(26) || phone.service(Audio.class).hasPlayed()))
                .reduce((older, newer) -> newer);
        taker.ifPresent(session -> session.sendMediaButton(call));
        return taker.isPresent();
    }

    @Override
    public void processDied() {
        oldestFirst.clear();
    }
}
