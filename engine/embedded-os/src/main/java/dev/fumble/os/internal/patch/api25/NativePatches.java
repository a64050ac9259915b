package dev.fumble.os.internal.patch.api25;

import android.media.MediaPlayer;
import dev.fumble.os.internal.graphics.Handles;
import dev.fumble.os.internal.link.Patch;
import dev.fumble.os.internal.patch.PlayerPatches;

/** The rest of the native code that only this level calls. */
@SuppressWarnings("DoNotCallSuggester") // Only the framework calls these.
public final class NativePatches {
    private NativePatches() {}

    @Patch("libcore.util.NativeAllocationRegistry")
    public static Runnable registerNativeAllocation(Object registry, Object owner, long handle) {
        Handles.freeWith(owner, handle);
        return () -> {};
    }

    @Patch(
            value = "android.content.res.AssetManager",
            methods = {"getLocales", "getNonSystemLocales"})
    public static String[] locales() {
        return new String[] {"en-US"};
    }

    @Patch("android.media.MediaPlayer")
    public static void seekTo(MediaPlayer player, int millis) {
        PlayerPatches.seekTo(player, millis);
    }

    @Patch(value = "android.graphics.BitmapRegionDecoder", methods = "nativeNewInstance")
    public static void regionDecoder() {
        throw lacking("BitmapRegionDecoder");
    }

    @Patch(
            value = "android.graphics.Bitmap",
            methods = {"nativeCopyPixelsToBuffer", "nativeCopyPixelsFromBuffer"})
    public static void pixelBuffers() {
        throw lacking("a bitmap's raw bytes");
    }

    @Patch(value = "android.os.MemoryFile", methods = "native_open")
    public static void memoryFile() {
        throw lacking("MemoryFile");
    }

    private static LinkageError lacking(String what) {
        return new LinkageError("Fumble has no stand-in for " + what + " on API 25");
    }
}
