package dev.fumble.core.internal.login;

import dev.fumble.core.device.Device;
import dev.fumble.core.device.Observation;
import dev.fumble.core.screen.Screen;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import org.jspecify.annotations.Nullable;

/**
 * A login script and what came of running it. All the devices of a campaign share one, because a server may allow an
 * account one session, or few logins a minute.
 */
public final class Login {
    private final LoginScript script;
    private @Nullable Result result;
    private boolean hasSucceeded;
    private boolean restorable = true;

    /**
     * What a successful login left.
     *
     * @param appData empty if each run has to log in by itself
     * @param covered holds its probes and activities
     * @param launch the first screen of the app when it is logged out
     */
    record Result(Optional<byte[]> appData, Observation covered, Landmark launch, SortedMap<Integer, Landmark> forms) {
        /** The step with which to go on, if this is one of the login's forms. */
        Optional<Integer> stepFor(Screen screen) {
            return forms.entrySet().stream()
                    .filter(form -> form.getValue().matches(screen))
                    .map(Map.Entry::getKey)
                    .findFirst();
        }
    }

    public Login(LoginScript script) {
        this.script = script;
    }

    /** A device on which each run begins logged in. It still shows the secrets: see {@link DiscreetDevice}. */
    public Device on(Device device) {
        return new LoggedInDevice(device, this);
    }

    public Secrets secrets() {
        return script.secrets();
    }

    LoginScript script() {
        return script;
    }

    synchronized Optional<Result> saved() {
        return Optional.ofNullable(result);
    }

    synchronized boolean hasSucceeded() {
        return hasSucceeded;
    }

    synchronized boolean isRestorable() {
        return restorable;
    }

    synchronized void keep(Result latest) {
        hasSucceeded = true;
        restorable = latest.appData().isPresent();
        result = restorable ? latest : null;
    }

    /** Does nothing if another device has logged in since. */
    @SuppressWarnings("ReferenceEquality")
    synchronized void forget(Result expired) {
        if (result == expired) {
            result = null;
        }
    }
}
