package dev.fumble.core.internal.login;

import dev.fumble.core.FumbleException;
import dev.fumble.core.InputException;
import dev.fumble.core.device.Device;
import dev.fumble.core.device.Ending;
import dev.fumble.core.device.Limitation;
import dev.fumble.core.device.Observation;
import dev.fumble.core.event.Event;
import dev.fumble.core.internal.device.Observations;
import dev.fumble.core.internal.device.StepwiseDevice;
import dev.fumble.core.screen.Screen;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Begins each run logged in, and logs in again when the app asks. The login's events are never counted as performed. */
final class LoggedInDevice extends StepwiseDevice {
    private static final Logger LOG = LoggerFactory.getLogger(LoggedInDevice.class);

    /** For a login that has worked before. One that never has is tried once, so as not to lock the account. */
    private static final int TRIES = 3;

    private final Login login;
    private final LoginScript script;
    private final BitSet reported = new BitSet();
    private Login.@Nullable Result inUse;

    LoggedInDevice(Device device, Login login) {
        super(device);
        this.login = login;
        script = login.script();
    }

    @Override
    public Observation reset() {
        inUse = null;
        Observation launch = restoreOrLogIn();
        reported.clear();
        return unreported(launch.toBuilder().performed(0).build());
    }

    @Override
    public Observation perform(List<Event> events) {
        return unreported(super.perform(events));
    }

    private Observation restoreOrLogIn() {
        for (int left = TRIES; left > 0 && login.isRestorable(); left--) {
            Login.Result saved;
            synchronized (login) {
                saved = login.saved().orElse(null);
                if (saved == null) {
                    return logIn();
                }
            }
            Observation launch = restore(saved);
            if (!isLoggedOut(saved, launch)) {
                return launch;
            }
            LOG.debug("The saved login is no longer accepted");
            login.forget(saved);
        }
        return logIn();
    }

    private Observation restore(Login.Result saved) {
        inUse = saved;
        return Observations.joined(
                List.of(saved.covered(), resetTo(saved.appData().orElseThrow())));
    }

    private boolean isLoggedOut(Login.Result saved, Observation launch) {
        return launch.screen()
                .filter(screen ->
                        saved.stepFor(screen).isPresent() || (saved.launch().matches(screen) && !showsGoal(screen)))
                .isPresent();
    }

    private boolean showsGoal(Screen screen) {
        Event last = script.events().get(script.events().size() - 1);
        return last.kind().equals("waitFor")
                && last.target().flatMap(goal -> goal.find(screen)).isPresent();
    }

    private Observation logIn() {
        for (int left = login.hasSucceeded() ? TRIES : 1; ; left--) {
            Observation launch = super.reset();
            if (launch.screen().isEmpty()) {
                return launch;
            }
            requireSupport();
            Attempt attempt = Attempt.run(script, 0, launch, this::pass);
            if (attempt.seen().ending() == Ending.DEVICE_LOST) {
                return attempt.seen();
            }
            if (attempt.problem().isEmpty()) {
                return save(attempt, Landmark.of(launch.screen().orElseThrow()));
            }
            if (left == 1) {
                String message = "The login %s could not be followed: %s"
                        .formatted(script.file(), attempt.problem().orElseThrow());
                throw attempt.seen().screen().isPresent() ? new InputException(message) : new FumbleException(message);
            }
        }
    }

    private void requireSupport() {
        for (int step = 0; step < script.events().size(); step++) {
            if (!supports(script.events().get(step).kind())) {
                throw new InputException("This device cannot perform %s of the login %s."
                        .formatted(script.describe(step), script.file()));
            }
        }
    }

    /** The first run starts from the saved data too, or it would differ from all that follow. */
    private Observation save(Attempt attempt, Landmark launch) {
        Observation covered = Observation.builder(Ending.COMPLETED)
                .newProbes(attempt.seen().newProbes())
                .activities(attempt.seen().activities())
                .limitations(attempt.seen().limitations())
                .build();
        Login.Result unsaved = new Login.Result(Optional.empty(), covered, launch, attempt.forms());
        if (!login.isRestorable()) {
            inUse = unsaved;
            return attempt.seen();
        }
        if (supports("background")) {
            // Many apps write only when they are paused.
            Observation paused = pass(Event.background());
            if (paused.ending() == Ending.DEVICE_LOST) {
                return paused;
            }
        }
        Optional<byte[]> data = saveAppData();
        if (data.isPresent()) {
            Login.Result saved = new Login.Result(data, covered, launch, attempt.forms());
            Observation restored = restore(saved);
            if (!isLoggedOut(saved, restored)) {
                login.keep(saved);
                return restored;
            }
        }
        LOG.warn("The login cannot be saved, or the app does not stay logged in. Each run will log in by itself.");
        login.keep(unsaved);
        return logIn();
    }

    @Override
    protected Observation step(Event event, Screen before) {
        Observation seen = pass(event);
        Login.Result current = inUse;
        if (current == null || seen.ending() != Ending.COMPLETED || !event.settles()) {
            return seen;
        }
        return seen.screen()
                .flatMap(current::stepFor)
                .map(step -> logInAgain(current, step, seen))
                .orElse(seen);
    }

    private Observation logInAgain(Login.Result expired, int step, Observation loggedOut) {
        LOG.debug("The app has logged out");
        // The server may have ended the saved session along with this one.
        login.forget(expired);
        Attempt attempt = Attempt.run(script, step, loggedOut, this::pass);
        Observation seen = attempt.seen();
        if (attempt.problem().isEmpty() || seen.screen().isEmpty()) {
            return seen.toBuilder().performed(loggedOut.performed()).build();
        }
        // The run may have cut the network or turned the phone. If the fault is the login's, the next reset says so.
        Limitation cause = new Limitation(
                "The app logged out, and could not be logged in again in the same run",
                "If this is frequent, keep the search from logging out with --avoid.",
                attempt.problem().orElseThrow());
        Observation limited =
                Observation.builder(Ending.LIMITED).limitations(List.of(cause)).build();
        return Observations.joined(List.of(seen, limited)).toBuilder()
                .performed(loggedOut.performed())
                .build();
    }

    /** The login's probes are reported with each reset, so they are not new when the run comes to them. */
    private Observation unreported(Observation seen) {
        int[] fresh = Arrays.stream(seen.newProbes())
                .filter(probe -> !reported.get(probe))
                .toArray();
        Arrays.stream(fresh).forEach(reported::set);
        return seen.toBuilder().newProbes(fresh).build();
    }
}
