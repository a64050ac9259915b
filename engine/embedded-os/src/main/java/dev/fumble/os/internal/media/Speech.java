package dev.fumble.os.internal.media;

import android.os.Handler;
import android.os.Looper;
import android.os.SystemClock;
import android.speech.tts.ITextToSpeechCallback;
import android.speech.tts.ITextToSpeechService;
import android.speech.tts.TextToSpeech;
import android.speech.tts.TtsEngines;
import android.speech.tts.Voice;
import android.text.TextUtils;
import dev.fumble.os.internal.binder.Answers;
import dev.fumble.os.internal.binder.BinderThread;
import dev.fumble.os.internal.binder.Call;
import dev.fumble.os.internal.binder.Implementations;
import dev.fumble.os.internal.phone.Phone;
import dev.fumble.os.internal.util.Api;
import dev.fumble.os.internal.util.Reflect;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** A speech engine that knows every language, and says each utterance in silence. */
public final class Speech {
    /** Short, so that what an app does afterwards comes within a step or two. */
    private static final long UTTERANCE_MILLIS = 200;

    private final Phone phone = Phone.current();
    private final ITextToSpeechCallback callback;
    private final Handler handler = new Handler(Looper.getMainLooper());
    private final Deque<Optional<String>> queue = new ArrayDeque<>();
    private final Map<String, Voice> voices = new LinkedHashMap<>();

    private Speech(ITextToSpeechCallback callback) {
        this.callback = callback;
        voiceFor(Locale.US);
    }

    /** Gives the client a connection that is already set up, and tells it so a moment later, as binding would. */
    public static void connect(TextToSpeech client) {
        String type = TextToSpeech.class.getName() + (Api.atLeast(31) ? "$DirectConnection" : "$Connection");
        Object connection = Reflect.create(type, client);
        Speech engine = new Speech(Reflect.get(connection, "mCallback", ITextToSpeechCallback.class));
        Reflect.set(connection, "mService", Implementations.of(ITextToSpeechService.class, engine));
        Reflect.set(connection, "mEstablished", true);
        Reflect.set(client, "mServiceConnection", connection);
        engine.handler.post(() -> Reflect.call(client, "dispatchOnInit", TextToSpeech.SUCCESS));
    }

    @Answers({"speak", "playAudio", "playSilence", "synthesizeToFileDescriptor"})
    void speak(Call call) {
        if (!call.name().startsWith("synthesize") && call.integer(0) == TextToSpeech.QUEUE_FLUSH) {
            stop();
        }
        queue.add(Optional.ofNullable(call.optional(String.class)));
        if (queue.size() == 1) {
            sayNext();
        }
    }

    private void sayNext() {
        tell("onStart", queue.element());
        handler.postAtTime(
                () -> {
                    tell("onSuccess", queue.remove());
                    if (!queue.isEmpty()) {
                        sayNext();
                    }
                },
                this,
                SystemClock.uptimeMillis() + UTTERANCE_MILLIS);
    }

    @Answers
    void stop() {
        handler.removeCallbacksAndMessages(this);
        queue.forEach(utterance -> tell("onStop", utterance));
        queue.clear();
    }

    /** Only an utterance that the app has named is reported. */
    private void tell(String method, Optional<String> utterance) {
        utterance.ifPresent(
                id -> phone.service(BinderThread.class).post(() -> Reflect.callByType(callback, method, id)));
    }

    @Answers
    boolean isSpeaking() {
        return !queue.isEmpty();
    }

    @Answers({"isLanguageAvailable", "loadLanguage"})
    int availability(Call call) {
        return TextUtils.isEmpty(call.optional(String.class, 1))
                ? TextToSpeech.LANG_AVAILABLE
                : TextToSpeech.LANG_COUNTRY_AVAILABLE;
    }

    @Answers({"getLanguage", "getClientDefaultLanguage"})
    String[] language() {
        return new String[] {"eng", "USA", ""};
    }

    @Answers
    String getDefaultVoiceNameFor(Call call) {
        return voiceFor(TtsEngines.normalizeTTSLocale(new Locale(call.get(String.class), call.get(String.class, 1))));
    }

    private String voiceFor(Locale locale) {
        String name = locale.toLanguageTag();
        voices.put(name, new Voice(name, locale, Voice.QUALITY_NORMAL, Voice.LATENCY_NORMAL, false, new HashSet<>()));
        return name;
    }

    @Answers
    List<Voice> getVoices() {
        return new ArrayList<>(voices.values());
    }
}
