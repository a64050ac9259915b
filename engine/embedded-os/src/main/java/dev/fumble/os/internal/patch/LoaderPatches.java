package dev.fumble.os.internal.patch;

import android.app.LoadedApk;
import dev.fumble.os.internal.link.Patch;
import dev.fumble.os.internal.link.Patch.Mode;
import dev.fumble.os.internal.phone.Phone;
import dev.fumble.os.internal.util.Api;
import dev.fumble.os.internal.util.Reflect;
import org.jspecify.annotations.Nullable;

/** Gives the framework the app's class loader. */
public final class LoaderPatches {
    private LoaderPatches() {}

    @Patch(value = "android.app.LoadedApk", methods = "createOrUpdateClassLoaderLocked")
    public static void useAppLoader(LoadedApk apk) {
        Phone phone = Phone.current();
        boolean isApp = apk.getPackageName().equals(phone.app().packageName());
        ClassLoader loader = isApp ? phone.zygote().appLoader() : RuntimePatches.class.getClassLoader();
        Reflect.set(apk, "mClassLoader", loader);
        if (Api.atLeast(28)) {
            Reflect.set(
                    apk,
                    "mAppComponentFactory",
                    Reflect.call(apk, "createAppFactory", apk.getApplicationInfo(), loader));
        }
    }

    /** Given no loader, libcore's deserialisation finds the app's by skipping the frames of the boot class path. */
    @Patch(value = "android.os.Parcel", methods = "readSerializable", mode = Mode.MAP_ARGUMENT, maxApi = 28)
    public static ClassLoader orAppLoader(@Nullable ClassLoader loader) {
        return loader == null ? Phone.current().zygote().appLoader() : loader;
    }

    @Patch(value = "android.os.Parcel", methods = "readSerializableInternal", mode = Mode.MAP_ARGUMENT, minApi = 35)
    public static ClassLoader orAppLoaderInternal(@Nullable ClassLoader loader) {
        return orAppLoader(loader);
    }
}
