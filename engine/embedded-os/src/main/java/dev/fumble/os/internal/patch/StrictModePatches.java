package dev.fumble.os.internal.patch;

import android.content.pm.ApplicationInfo;
import android.os.StrictMode;
import dev.fumble.os.internal.link.Patch;
import dev.fumble.os.internal.util.Reflect;

/** Of the policy for a whole process, keeps only the ban on file URIs. Most of the rest watches the collector. */
public final class StrictModePatches {
    private static final String STRICT_MODE = "android.os.StrictMode";

    private StrictModePatches() {}

    /** API 25 does the same without this method. */
    @Patch(value = STRICT_MODE, minApi = 28)
    public static void initVmDefaults(ApplicationInfo app) {
        if (app.targetSdkVersion >= 24) {
            StrictMode.enableDeathOnFileUriExposure();
        }
    }

    /** Many apps lift the ban by setting an empty policy. */
    @Patch(STRICT_MODE)
    public static void setVmPolicy(StrictMode.VmPolicy policy) {
        int ban = Reflect.get(StrictMode.class, "DETECT_VM_FILE_URI_EXPOSURE", Integer.class)
                | Reflect.get(StrictMode.class, "PENALTY_DEATH_ON_FILE_URI_EXPOSURE", Integer.class);
        if ((Reflect.get(policy, "mask", Integer.class) & ban) == ban) {
            StrictMode.enableDeathOnFileUriExposure();
        } else {
            StrictMode.disableDeathOnFileUriExposure();
        }
    }
}
