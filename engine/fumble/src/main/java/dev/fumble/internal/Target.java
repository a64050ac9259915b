package dev.fumble.internal;

import dev.fumble.SetupListener;
import dev.fumble.adb.internal.AdbDevices;
import dev.fumble.apk.internal.CodeFilter;
import dev.fumble.apk.internal.PreparedApp;
import dev.fumble.apk.internal.StringResources;
import dev.fumble.core.InputException;
import dev.fumble.core.app.AppModel;
import dev.fumble.core.device.DeviceFactory;
import dev.fumble.core.internal.avoid.Avoided;
import dev.fumble.core.internal.ci.AppTexts;
import dev.fumble.core.internal.coverage.CoverageMap;
import dev.fumble.core.internal.login.Login;
import dev.fumble.core.internal.login.LoginScript;
import dev.fumble.embedded.internal.EmbeddedDevices;
import dev.fumble.embedded.internal.EmbeddedOptions;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.jspecify.annotations.Nullable;

/** The app and its device. Making one checks the input and is quick; {@link #prepare} is slow, and needs closing. */
final class Target implements AutoCloseable {
    private final List<Path> apks;
    private final @Nullable Path mapping;
    private final @Nullable Runnable beforeRun;
    private final @Nullable Login login;
    private final Avoided avoided;
    private final Path cacheDir;
    private final CodeFilter filter;
    private final AppModel app;
    private final EmbeddedOptions device;
    private final SetupListener listener;
    private final Place place;
    private final Phones phones;

    /** An app that is ready to run. {@code bare} are the devices without what the user has asked to be added. */
    record Ready(PreparedApp prepared, DeviceFactory bare, DeviceFactory devices) {
        /** 0 if it is not known. */
        int apiLevel() {
            if (bare instanceof EmbeddedDevices embedded) {
                return embedded.apiLevel();
            }
            return bare instanceof AdbDevices adb ? adb.apiLevel() : 0;
        }

        boolean hasProbes() {
            return !(bare instanceof AdbDevices adb) || adb.hasProbes();
        }

        AppModel app() {
            return prepared.model();
        }

        AppTexts texts() {
            return new AppTexts(StringResources.read(prepared.apk()));
        }

        CoverageMap coverage() {
            return prepared.coverage();
        }

        /** Equal when probe numbers mean the same. The patterns and the mapping decide which classes get probes. */
        String probeLayout() {
            return prepared.key();
        }
    }

    Target(Options options) {
        Phones.checkFlags(options);
        place = options.place;
        mapping = options.mapping;
        beforeRun = options.beforeRun;
        listener = options.listener;
        login = options.login == null ? null : new Login(LoginScript.read(options.login, options.loginVariables));
        avoided = new Avoided(options.avoided);
        cacheDir = options.cacheDir != null
                ? options.cacheDir
                : Defaults.cacheDir(System.getenv(), Path.of(System.getProperty("user.home")));
        filter = CodeFilter.of(options.includes, options.excludes);
        EmbeddedOptions.Builder builder = EmbeddedOptions.builder()
                .cacheDir(cacheDir)
                .offline(options.offline)
                .network(options.network)
                .progress(listener::working);
        if (options.apiLevel != null) {
            builder.apiLevel(options.apiLevel);
        }
        Defaults.tieredAfter(options).ifPresent(builder::tieredAfter);
        device = builder.build();
        phones = new Phones(options, cacheDir);
        apks = options.installed == null ? options.apks : List.of(phones.pull(options.installed));
        app = PreparedApp.readModel(apks, filter, mapping);
        try {
            Files.createDirectories(cacheDir);
        } catch (IOException e) {
            throw new InputException(
                    "Cannot use " + cacheDir + " as the cache folder: " + ExceptionUtils.getMessage(e), e);
        }
    }

    AppModel app() {
        return app;
    }

    /** One for each phone, of which it takes at most this many, or else as many as the user or the machine allows. */
    int workers(@Nullable Integer wanted) {
        int most = wanted != null ? wanted : beforeRun != null || place.own() != null ? 1 : Integer.MAX_VALUE;
        if (place.isAdb()) {
            return phones.claim(most, app).count();
        }
        return most == Integer.MAX_VALUE ? Defaults.workers() : most;
    }

    Ready prepare() {
        if (place.equals(Place.EMBEDDED)) {
            return prepareEmbedded();
        }
        // A missing phone is told before the slow work.
        DeviceFactory devices = place.own() != null ? place.own() : phones.claim(1, app);
        listener.working("Preparing " + app.packageName(), 0, -1);
        PreparedApp prepared = PreparedApp.prepare(apks, cacheDir, filter, mapping);
        if (devices instanceof AdbDevices adb) {
            phones.install(adb, prepared);
        }
        return new Ready(prepared, devices, new AppDevices(devices, prepared, login, avoided, beforeRun));
    }

    /** Ends a wait for a lost phone. Safe from any thread. */
    void cancel() {
        phones.cancel();
    }

    /** Hands phones back as they were. */
    @Override
    public void close() {
        phones.close();
    }

    private Ready prepareEmbedded() {
        // The runtime comes first, because an app that no API level can run is refused there at once.
        EmbeddedDevices.prefetch(app, device);
        listener.working("Preparing " + app.packageName(), 0, -1);
        PreparedApp prepared = PreparedApp.prepare(apks, cacheDir, filter, mapping);
        EmbeddedDevices devices = EmbeddedDevices.create(prepared, device);
        devices.note().ifPresent(listener::notice);
        if (login != null) {
            devices.withholdOutput();
        }
        return new Ready(prepared, devices, new AppDevices(devices, prepared, login, avoided, beforeRun));
    }
}
