package dev.fumble.os.internal.apps;

import android.content.ComponentName;
import android.content.Intent;
import android.os.Parcelable;
import android.speech.RecognizerIntent;
import dev.fumble.os.internal.phone.Phone;
import dev.fumble.os.internal.services.DoNotDisturb;
import dev.fumble.os.internal.storage.Samples;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/** Chooses the screen that another app shows for an intent. */
final class StandIns {
    private static final String SETTINGS = "android.settings.";

    /** {@code TextToSpeech.Engine.CHECK_VOICE_DATA_PASS}. */
    private static final int VOICE_DATA_PRESENT = 1;

    private StandIns() {}

    static StandIn of(Phone phone, Intent intent) {
        ComponentName component = intent.getComponent();
        if (component != null && component.getClassName().endsWith(".MediaProjectionPermissionActivity")) {
            return Consents.screenCapture();
        }
        String action = Objects.toString(intent.getAction(), "");
        return switch (action) {
            case "android.content.pm.action.REQUEST_PERMISSIONS" -> PermissionDialog.of(phone, intent);
            case "android.intent.action.CHOOSER" -> chooser(phone, intent);
            case "android.media.action.IMAGE_CAPTURE", "android.media.action.IMAGE_CAPTURE_SECURE" ->
                Camera.photo(phone, intent);
            case "android.media.action.VIDEO_CAPTURE" -> Camera.recording(phone, intent, Samples.VIDEO);
            case "android.provider.MediaStore.RECORD_SOUND" -> Camera.recording(phone, intent, Samples.SONG);
            case "com.android.camera.action.CROP" -> Camera.crop(phone, intent);
            case "android.intent.action.GET_CONTENT",
                    "android.intent.action.PICK",
                    "android.intent.action.OPEN_DOCUMENT",
                    Pickers.PHOTO_PICKER -> phone.service(Pickers.class).content(intent);
            case "android.intent.action.SEND", "android.intent.action.SEND_MULTIPLE" -> Sharing.of(phone, intent);
            case "android.intent.action.CREATE_DOCUMENT" ->
                phone.service(Pickers.class).newDocument(intent);
            case "android.intent.action.OPEN_DOCUMENT_TREE" ->
                phone.service(Pickers.class).folder();
            case "android.intent.action.RINGTONE_PICKER" ->
                phone.service(Pickers.class).ringtone(intent);
            case "android.speech.action.RECOGNIZE_SPEECH" -> speech();
            case "android.speech.tts.engine.CHECK_TTS_DATA" -> voiceCheck();
            case Consents.MEDIA_REQUEST -> Consents.media(phone, intent);
            case "android.app.action.CONFIRM_DEVICE_CREDENTIAL" ->
                Consents.dialog("Confirm your PIN", () -> StandIn.Result.ok(null));
            default -> action.startsWith(SETTINGS) ? settings(phone, action) : StandIn.app(action);
        };
    }

    private static StandIn settings(Phone phone, String action) {
        return switch (action.substring(SETTINGS.length())) {
            case "action.MANAGE_OVERLAY_PERMISSION" -> Consents.specialAccess(phone, "SYSTEM_ALERT_WINDOW");
            case "action.MANAGE_WRITE_SETTINGS" -> Consents.specialAccess(phone, "WRITE_SETTINGS");
            case "MANAGE_UNKNOWN_APP_SOURCES" -> Consents.specialAccess(phone, "REQUEST_INSTALL_PACKAGES");
            case "USAGE_ACCESS_SETTINGS" -> Consents.specialAccess(phone, "PACKAGE_USAGE_STATS");
            case "MANAGE_ALL_FILES_ACCESS_PERMISSION", "MANAGE_APP_ALL_FILES_ACCESS_PERMISSION" ->
                Consents.specialAccess(phone, "MANAGE_EXTERNAL_STORAGE");
            case "NOTIFICATION_POLICY_ACCESS_SETTINGS" ->
                Consents.setting(
                        "Do Not Disturb access",
                        () -> phone.service(DoNotDisturb.class).setAccess(true));
            case "APPLICATION_DETAILS_SETTINGS" -> Consents.appDetails(phone);
            default -> StandIn.app(action);
        };
    }

    /** Offers at once what each of the apps in it would offer. */
    private static StandIn chooser(Phone phone, Intent chooser) {
        Parcelable[] others = Extras.get(chooser, Intent.EXTRA_INITIAL_INTENTS, Parcelable[].class)
                .orElse(new Parcelable[0]);
        Map<String, StandIn.Choice> choices = new LinkedHashMap<>();
        Stream.concat(Extras.get(chooser, Intent.EXTRA_INTENT, Parcelable.class).stream(), Arrays.stream(others))
                .filter(Intent.class::isInstance)
                .flatMap(target -> of(phone, (Intent) target).choices().stream())
                .forEach(choice -> choices.putIfAbsent(choice.id() + choice.label(), choice));
        return StandIn.app("Choose an app", choices.values().toArray(StandIn.Choice[]::new));
    }

    private static StandIn speech() {
        return StandIn.app(
                "Speak now",
                new StandIn.Choice(
                        "speak",
                        "Say \"hello world\"",
                        () -> StandIn.Result.ok(new Intent()
                                .putStringArrayListExtra(
                                        RecognizerIntent.EXTRA_RESULTS, new ArrayList<>(List.of("hello world")))
                                .putExtra(RecognizerIntent.EXTRA_CONFIDENCE_SCORES, new float[] {1}))));
    }

    private static StandIn voiceCheck() {
        Intent voices = new Intent()
                .putStringArrayListExtra("availableVoices", new ArrayList<>(List.of("eng-USA")))
                .putStringArrayListExtra("unavailableVoices", new ArrayList<>());
        return new StandIn("Text to speech", true, List.of(), () -> new StandIn.Result(VOICE_DATA_PRESENT, voices));
    }
}
