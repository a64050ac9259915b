package dev.fumble.os.internal.patch;

import dalvik.system.DexFile;
import dev.fumble.os.internal.link.Patch;
import dev.fumble.os.internal.phone.Phone;
import java.util.Collections;
import java.util.Enumeration;
import org.jspecify.annotations.Nullable;

/** Lets the app list its own classes, as libraries do that look for its entities or routes when it starts. */
@SuppressWarnings("deprecation") // Apps use it all the same.
public final class DexFilePatches {
    private static final String DEX_FILE = "dalvik.system.DexFile";

    private DexFilePatches() {}

    @Patch(DEX_FILE)
    public static Enumeration<String> entries(DexFile file) {
        requireTheApps(file);
        return Collections.enumeration(Phone.current().zygote().classNames());
    }

    @Patch(DEX_FILE)
    public static @Nullable Class<?> loadClassBinaryName(DexFile file, String name) {
        requireTheApps(file);
        try {
            return Phone.current().zygote().appLoader().loadClass(name.replace('/', '.'));
        } catch (ClassNotFoundException e) {
            return null;
        }
    }

    private static void requireTheApps(DexFile file) {
        if (!Phone.current().app().applicationInfo().sourceDir.equals(file.getName())) {
            throw new LinkageError("Fumble loads no dex file at run time");
        }
    }
}
