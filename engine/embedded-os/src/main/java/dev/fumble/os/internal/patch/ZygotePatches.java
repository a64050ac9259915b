package dev.fumble.os.internal.patch;

import android.app.ActivityThread;
import android.os.Build;
import android.os.SharedMemory;
import dev.fumble.os.internal.link.Patch;
import dev.fumble.os.internal.link.Patch.Mode;
import dev.fumble.os.internal.phone.Phone;
import dev.fumble.os.internal.util.Reflect;
import org.jspecify.annotations.Nullable;

/** What differs in how a process starts. The zygote here also reads the manifest, and already holds the fonts. */
public final class ZygotePatches {
    private ZygotePatches() {}

    /** A new process is handed the system's fonts in shared memory. Here it has them from the zygote, and gets null. */
    @Patch(value = "android.graphics.Typeface", methods = "setSystemFontMap", mode = Mode.SKIP_IF, minApi = 35)
    public static boolean keepsFonts(@Nullable SharedMemory fonts) {
        return fonts == null;
    }

    /** Binding takes the serial number among other strings, whose number differs between levels. */
    @Patch(value = "android.app.ActivityThread", methods = "handleBindApplication", mode = Mode.BEFORE, minApi = 28)
    public static void hideSerial(ActivityThread thread, Object binding) {
        Reflect.set(binding, "buildSerial", Build.UNKNOWN);
    }

    /** Styling a string needs an application, and there is none while the zygote reads the labels of the manifest. */
    @Patch(value = "android.content.res.StringBlock", methods = "applyStyles", mode = Mode.MAP_ARGUMENT, minApi = 35)
    public static int[] stylesOnceBooted(int[] styles) {
        return Phone.running().isPresent() ? styles : new int[0];
    }
}
