package dev.fumble.os.internal.zygote;

import android.content.res.Resources;
import android.os.Build;
import android.os.Looper;
import dev.fumble.jvm.internal.boot.AppStatics;
import dev.fumble.jvm.internal.boot.JdkState;
import dev.fumble.jvm.internal.boot.Sandbox;
import dev.fumble.jvm.internal.boot.Scheduler;
import dev.fumble.os.internal.patch.DatabasePatches;
import dev.fumble.os.internal.patch.LooperPatches;
import dev.fumble.os.internal.pm.InstalledApp;
import dev.fumble.os.internal.security.AndroidProviders;
import dev.fumble.os.internal.util.Api;
import dev.fumble.os.internal.util.Reflect;
import dev.fumble.os.internal.util.Tables;
import dev.fumble.protocol.internal.WorkerSpoiledException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URLConnection;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import libcore.io.Libcore;
import org.robolectric.res.android.Registries;
import org.robolectric.shadows.ShadowSystemProperties;

/** The state that every app process starts from. */
public final class Zygote {
    private final WorkerSettings settings;
    private final InstalledApp app;
    private AppClassLoader loader;

    private Zygote(WorkerSettings settings, InstalledApp app) throws IOException {
        this.settings = settings;
        this.app = app;
        this.loader = newLoader();
    }

    public static Zygote boot(WorkerSettings settings) throws IOException {
        RobolectricBridge.start(settings.framework(), settings.androidJar());
        for (String line : Tables.lines(Zygote.class, "properties.txt")) {
            String[] property = line.split("=", 2);
            ShadowSystemProperties.override(property[0], property[1]);
        }
        new NativeRuntime().load(settings.framework());
        // Its wrapper reports each call to StrictMode through methods that only libcore's FileDescriptor has.
        Reflect.set(Libcore.class, "os", Reflect.create(Api.atLeast(26) ? "libcore.io.Linux" : "libcore.io.Posix"));
        Looper mainLooper = LooperPatches.createMainLooper();
        Resources.getSystem();
        Zygote zygote = new Zygote(settings, InstalledApp.parse(settings.apk()));
        Tables.lines(Zygote.class, "preloaded-classes.txt").forEach(Reflect::type);

        FrameworkStatics.freeze(
                mainLooper,
                Registries.NATIVE_ASSET_REGISTRY,
                Registries.NATIVE_ASSET_MANAGER_REGISTRY,
                Registries.NATIVE_THEME_REGISTRY,
                Registries.NATIVE_THEME9_REGISTRY,
                Registries.NATIVE_RES_XML_TREES,
                Registries.NATIVE_RES_XML_PARSERS);
        AndroidProviders.install();
        WorkerSettings.openNetwork();
        Sandbox.confine(settings.root(), settings.readable());
        dev.fumble.jvm.internal.boot.Libcore.configure(Api.LEVEL, zygote.app.targetSdk());
        System.setProperty(
                "http.agent", "Dalvik/2.1.0 (Linux; U; Android %s; %s)".formatted(Build.VERSION.RELEASE, Build.MODEL));
        URLConnection.setFileNameMap(new FileTypes());
        JdkState.snapshot();
        Scheduler.boot();
        return zygote;
    }

    public InstalledApp app() {
        return app;
    }

    public Path root() {
        return settings.root();
    }

    public ClassLoader appLoader() {
        return loader;
    }

    /** Those of the app's dex files, without the helpers that their translation adds. */
    public List<String> classNames() {
        try (ZipFile jar = new ZipFile(settings.classes().toFile())) {
            return jar.stream()
                    .map(ZipEntry::getName)
                    .filter(name -> name.endsWith(".class") && !name.startsWith("fumble/dex/"))
                    .map(name -> name.substring(0, name.lastIndexOf('.')).replace('/', '.'))
                    .toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Also forgets the parcels that the system kept for the app, which outlive a process. */
    public void forgetPhone() {
        forgetProcess();
        FrameworkStatics.restoreParcels();
    }

    /** Ends the app's threads and forgets all that it and the framework held in memory. Files stay. */
    public void forgetProcess() {
        if (!Scheduler.killAll()) {
            throw new WorkerSpoiledException("A thread of the app would not end");
        }
        DatabasePatches.closeAll();
        LooperPatches.forgetQueues();
        JdkState.restore();
        FrameworkStatics.restore();
        AppStatics.reset();
        if (settings.reloadsClasses()) {
            try {
                loader.close();
                loader = newLoader();
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }

    private AppClassLoader newLoader() throws IOException {
        return new AppClassLoader(settings.classes().toUri().toURL());
    }
}
