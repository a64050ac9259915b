package dev.fumble.os.internal.patch;

import dev.fumble.os.internal.link.Patch;
import dev.fumble.os.internal.phone.Phone;

/**
 * Native code that has no stand-in. Left alone it would answer zero or null, and the app would be blamed for what
 * follows, so the first call ends the run with a limitation.
 */
@SuppressWarnings("DoNotCallSuggester") // Only the framework calls these.
public final class UnmodelledPatches {
    private UnmodelledPatches() {}

    @Patch(value = "android.media.MediaCodec", methods = "native_setup")
    public static void codec() {
        throw lacking("MediaCodec");
    }

    @Patch(value = "android.media.MediaExtractor", methods = "native_setup")
    public static void extractor() {
        throw lacking("MediaExtractor");
    }

    @Patch(value = "android.media.MediaMuxer", methods = "nativeSetup")
    public static void muxer() {
        throw lacking("MediaMuxer");
    }

    @Patch(value = "android.media.CamcorderProfile", methods = "native_get_camcorder_profile")
    public static void camcorder() {
        throw lacking("CamcorderProfile");
    }

    @Patch(value = "android.graphics.pdf.PdfDocument", methods = "nativeCreateDocument")
    public static void pdf() {
        throw lacking("PdfDocument");
    }

    @Patch(value = "android.graphics.pdf.PdfRenderer", methods = "<init>", mode = Patch.Mode.BEFORE)
    public static void pdfRenderer() {
        throw lacking("PdfRenderer");
    }

    /** A phone has a device for each touch and key. Most callers are ready for null, so the run goes on. */
    @Patch(value = "android.view.InputDevice", methods = "getDevice", mode = Patch.Mode.BEFORE)
    public static void inputDevice() {
        Phone.running().ifPresent(phone -> phone.outcome().gaps().answeredNull("InputDevice"));
    }

    @Patch(value = "android.hardware.input.InputManager", mode = Patch.Mode.BEFORE)
    public static void getInputDevice() {
        inputDevice();
    }

    /** Linking puts this into every other native method that has no stand-in and should return an object. */
    public static void answeringNull(String method) {
        Phone.running().ifPresent(phone -> phone.outcome().gaps().answeredNull("the native method " + method));
    }

    private static LinkageError lacking(String what) {
        return new LinkageError("Fumble has no stand-in for " + what);
    }
}
