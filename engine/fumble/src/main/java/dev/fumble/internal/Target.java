package dev.fumble.internal;

import dev.fumble.SetupListener;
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

/** The app and its device. Making one checks the input and is quick; {@link #prepare} is slow. */
final class Target {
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

    /** An app that is ready to run. */
    record Ready(PreparedApp prepared, EmbeddedDevices embedded, DeviceFactory devices) {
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
        apks = options.apks;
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
                .network(options.network)
                .progress(listener::working);
        if (options.apiLevel != null) {
            builder.apiLevel(options.apiLevel);
        }
        device = builder.build();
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

    Ready prepare() {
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
