package dev.fumble.os.internal.patch;

import android.content.pm.ApplicationInfo;
import dev.fumble.os.internal.apps.OtherApps;
import dev.fumble.os.internal.link.Patch;
import dev.fumble.os.internal.phone.Phone;
import org.robolectric.res.android.CppAssetManager2.Theme;
import org.robolectric.res.android.Registries;

/** The resources of other apps, and the native resource code that Robolectric's port lacks. */
public final class ResourcePatches {
    private ResourcePatches() {}

    /** The other apps have no APK, and so no resources. The framework knows Android's own by another name. */
    @Patch(value = "android.app.ApplicationPackageManager", mode = Patch.Mode.MAP_ARGUMENT)
    public static ApplicationInfo getResourcesForApplication(ApplicationInfo app) {
        if (!"android".equals(app.packageName)) {
            if (OtherApps.packages().contains(app.packageName)) {
                Phone.current().outcome().gaps().answeredNull("other apps' resources");
            }
            return app;
        }
        ApplicationInfo system = new ApplicationInfo(app);
        system.packageName = "system";
        return system;
    }

    /** After a change of configuration, a theme is built again from its styles, perhaps on another asset manager. */
    @Patch(value = "android.content.res.AssetManager", minApi = 35)
    public static void nativeThemeRebase(long assets, long handle, int[] styles, boolean[] force, int count) {
        Theme theme =
                Registries.NATIVE_ASSET_MANAGER_REGISTRY.getNativeObject(assets).NewTheme();
        for (int i = 0; i < count; i++) {
            ResourceCache.ApplyStyle(theme, styles[i], force[i]);
        }
        Registries.NATIVE_THEME9_REGISTRY.update(handle, theme);
    }
}
