package dev.fumble.core.trace;

import dev.fumble.core.app.AppModel;
import dev.fumble.core.device.Observation;
import dev.fumble.core.event.Event;
import dev.fumble.core.internal.format.PhoneSettings;
import dev.fumble.core.screen.Screen;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import org.jspecify.annotations.Nullable;

/** The launch of the app, or events that were performed, together with what was observed afterwards. */
public final class Step {
    private final AppModel app;
    private final Observation observation;
    private final @Nullable Step previous;
    private final List<Event> events;
    private final String screenId;
    private final List<String> methods;
    private final SortedMap<String, String> changedSettings;

    private Step(Builder builder) {
        app = builder.app;
        observation = builder.observation;
        previous = builder.previous;
        events = builder.events;
        screenId = builder.screenId;
        methods = builder.methods;
        changedSettings = PhoneSettings.changedAfter(
                previous == null ? Collections.emptySortedMap() : previous.changedSettings, events);
    }

    /** Fumble makes the steps of a campaign. This is for the tests of a metric, a strategy or an oracle. */
    public static Builder builder(AppModel app, Observation observation) {
        return new Builder(app, observation);
    }

    public AppModel app() {
        return app;
    }

    /** The step before this one in the same run. The launch has none. */
    public Optional<Step> previous() {
        return Optional.ofNullable(previous);
    }

    /**
     * The events that reached the app. Mostly there is one. The launch has none, and a prefix that is already known
     * is replayed as a single step.
     */
    public List<Event> events() {
        return events;
    }

    public Observation observation() {
        return observation;
    }

    /** What the app shows now. Empty if the run cannot go on. */
    public Optional<Screen> screen() {
        return observation.screen();
    }

    /**
     * Equal for screens that differ only in content, and empty if there is no screen. It holds within one campaign
     * and must not be stored.
     */
    public String screenId() {
        return screenId;
    }

    /**
     * The app's methods in which code ran that had not yet run since the launch. Each is named as in a stack trace,
     * followed by {@code #} and a number that tells overloads apart.
     */
    public List<String> methods() {
        return methods;
    }

    /**
     * The phone's settings that this run has left changed, with their values, as {@code setting} events name them.
     * {@code orientation} is among them while the phone is turned.
     */
    public Map<String, String> changedSettings() {
        return changedSettings;
    }

    /** Collects the parts of a step. */
    public static final class Builder {
        private final AppModel app;
        private final Observation observation;
        private @Nullable Step previous;
        private List<Event> events = List.of();
        private String screenId = "";
        private List<String> methods = List.of();

        private Builder(AppModel app, Observation observation) {
            this.app = app;
            this.observation = observation;
        }

        public Builder previous(@Nullable Step step) {
            previous = step;
            return this;
        }

        public Builder events(List<Event> performed) {
            events = List.copyOf(performed);
            return this;
        }

        public Builder screenId(String id) {
            screenId = id;
            return this;
        }

        public Builder methods(List<String> names) {
            methods = List.copyOf(names);
            return this;
        }

        public Step build() {
            return new Step(this);
        }
    }
}
