package dev.fumble.internal;

import dev.fumble.apk.internal.PreparedApp;
import dev.fumble.core.FumbleException;
import dev.fumble.core.device.Device;
import dev.fumble.core.device.DeviceFactory;
import dev.fumble.core.internal.avoid.Avoided;
import dev.fumble.core.internal.device.ForwardingDevice;
import dev.fumble.core.internal.login.DiscreetDevice;
import dev.fumble.core.internal.login.Login;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.jspecify.annotations.Nullable;

/** Adds to devices of any kind what the user asked for: real names, a login, limits, and a task before each run. */
final class AppDevices implements DeviceFactory {
    private final DeviceFactory devices;
    private final PreparedApp app;
    private final @Nullable Login login;
    private final Avoided avoided;
    private final @Nullable Runnable beforeRun;

    AppDevices(
            DeviceFactory devices,
            PreparedApp app,
            @Nullable Login login,
            Avoided avoided,
            @Nullable Runnable beforeRun) {
        this.devices = devices;
        this.app = app;
        this.login = login;
        this.avoided = avoided;
        this.beforeRun = beforeRun;
    }

    @Override
    public String name() {
        return devices.name();
    }

    @Override
    public Device open() {
        Device device = app.hasMapping() ? new RealNames(devices.open(), app::realName, app::retrace) : devices.open();
        // The login may touch what is avoided, and what is avoided is named by its text before any of it is masked.
        String name = app.model().packageName();
        device = login == null
                ? avoided.on(device, name)
                : new DiscreetDevice(avoided.on(login.on(device), name), login.secrets());
        Runnable task = beforeRun;
        return task == null ? device : ForwardingDevice.beforeEachReset(device, () -> runAlone(task));
    }

    /** Like an extension, the user's task need not be safe for several threads. */
    private synchronized void runAlone(Runnable task) {
        try {
            task.run();
        } catch (FumbleException e) {
            throw e;
        } catch (RuntimeException e) {
            throw new FumbleException("The task before a run failed: " + ExceptionUtils.getMessage(e), e);
        }
    }
}
