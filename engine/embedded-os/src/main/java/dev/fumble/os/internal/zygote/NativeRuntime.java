package dev.fumble.os.internal.zygote;

import android.graphics.Typeface;
import android.text.Hyphenator;
import dev.fumble.os.internal.graphics.JavaGraphics;
import dev.fumble.os.internal.link.NativeFiles;
import dev.fumble.os.internal.util.Api;
import dev.fumble.os.internal.util.Reflect;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.robolectric.nativeruntime.DefaultNativeRuntimeLoader;

/** Loads Android's own graphics, text and SQLite code from the files that were unpacked beforehand. */
final class NativeRuntime extends DefaultNativeRuntimeLoader {
    void load(Path folder) throws IOException {
        // Shadows ask for the library whenever they need it, and must find it loaded.
        loaded.set(true);
        Reflect.call(Reflect.get(DefaultNativeRuntimeLoader.class, "nativeRuntimeLoader", Object.class), "set", this);

        String hyphenation = folder.resolve(NativeFiles.HYPHENATION).toString();
        try (Stream<Path> data = Files.list(folder.resolve(NativeFiles.ICU))) {
            System.setProperty("icu.data.path", data.findFirst().orElseThrow().toString());
        }
        System.setProperty("icu.locale.default", "en-US");
        System.setProperty("hyphen.data.dir", hyphenation);
        System.setProperty("robolectric.nativeruntime.fontdir", folder.resolve(NativeFiles.FONTS) + File.separator);
        if (Api.atLeast(35)) {
            System.setProperty("use_base_native_hostruntime", "true");
            System.setProperty("core_native_classes", String.join(",", getCoreClassNatives()));
            System.setProperty("graphics_native_classes", String.join(",", getGraphicsNatives()));
            System.setProperty("method_binding_format", METHOD_BINDING_FORMAT);
        }
        System.load(folder.resolve(NativeFiles.LIBRARY).toString());
        if (Api.atLeast(35)) {
            invokeDeferredStaticInitializers();
            setNativeSystemProperty("ro.hyphen.data.dir", hyphenation);
            Reflect.call(Typeface.class, "loadPreinstalledSystemFontMap");
        }
        if (Api.atLeast(26)) {
            Hyphenator.init();
        } else {
            // On this level the library has only SQLite.
            JavaGraphics.load(folder.resolve(NativeFiles.FONTS));
        }
    }
}
