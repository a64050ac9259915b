package dev.fumble.core.device;

import dev.fumble.core.screen.Screen;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What a device saw during one reset or one batch of events. */
public final class Observation {
    private final Ending ending;
    private final int performed;
    private final @Nullable Screen screen;
    private final int[] newProbes;
    private final List<String> activities;
    private final List<String> callbacks;
    private final List<String> operands;
    private final List<String> notifications;
    private final @Nullable Failure failure;
    private final List<Limitation> limitations;

    private Observation(Builder builder) {
        ending = builder.ending;
        performed = builder.performed;
        screen = builder.screen;
        newProbes = builder.newProbes;
        activities = builder.activities;
        callbacks = builder.callbacks;
        operands = builder.operands;
        notifications = builder.notifications;
        failure = builder.failure;
        limitations = builder.limitations;
    }

    public static Builder builder(Ending ending) {
        return new Builder(ending);
    }

    /** A builder that holds all of this observation, for a device that wraps another and changes a part. */
    public Builder toBuilder() {
        return new Builder(ending)
                .performed(performed)
                .screen(screen)
                .newProbes(newProbes)
                .activities(activities)
                .callbacks(callbacks)
                .operands(operands)
                .notifications(notifications)
                .failure(failure)
                .limitations(limitations);
    }

    public Ending ending() {
        return ending;
    }

    /** How many of the events reached the app. One that crashed it counts; one that diverged does not. */
    public int performed() {
        return performed;
    }

    /** Present when the ending is {@code COMPLETED} or {@code DIVERGED}. */
    public Optional<Screen> screen() {
        return Optional.ofNullable(screen);
    }

    /** The probes that fired for the first time since the reset, in ascending order. */
    public int[] newProbes() {
        return Arrays.copyOf(newProbes, newProbes.length);
    }

    /** The class names of the app's activities that were resumed, in order. */
    public List<String> activities() {
        return activities;
    }

    /**
     * How the system called into the app, in order. Each is {@code lifecycle}, {@code input} or {@code background}, a
     * space, and a name that is the same in every run.
     */
    public List<String> callbacks() {
        return callbacks;
    }

    /** The texts that the app compared with something that was typed, and examples of the patterns that it tried on it. */
    public List<String> operands() {
        return operands;
    }

    /** The titles and action labels of the app's notifications, each of which a {@code notification} event can open. */
    public List<String> notifications() {
        return notifications;
    }

    /** Present when the ending is {@code APP_CRASHED} or {@code APP_HUNG}. */
    public Optional<Failure> failure() {
        return Optional.ofNullable(failure);
    }

    /** Holds at least the cause when the ending is {@code LIMITED} or {@code DEVICE_LOST}. */
    public List<Limitation> limitations() {
        return limitations;
    }

    /** Collects the parts of an observation. */
    public static final class Builder {
        private final Ending ending;
        private int performed;
        private @Nullable Screen screen;
        private int[] newProbes = {};
        private List<String> activities = List.of();
        private List<String> callbacks = List.of();
        private List<String> operands = List.of();
        private List<String> notifications = List.of();
        private @Nullable Failure failure;
        private List<Limitation> limitations = List.of();

        private Builder(Ending ending) {
            this.ending = ending;
        }

        public Builder performed(int count) {
            performed = count;
            return this;
        }

        public Builder screen(@Nullable Screen value) {
            screen = value;
            return this;
        }

        public Builder newProbes(int[] probes) {
            newProbes = Arrays.copyOf(probes, probes.length);
            return this;
        }

        public Builder activities(List<String> names) {
            activities = List.copyOf(names);
            return this;
        }

        public Builder callbacks(List<String> values) {
            callbacks = List.copyOf(values);
            return this;
        }

        public Builder operands(List<String> values) {
            operands = List.copyOf(values);
            return this;
        }

        public Builder notifications(List<String> values) {
            notifications = List.copyOf(values);
            return this;
        }

        public Builder failure(@Nullable Failure value) {
            failure = value;
            return this;
        }

        public Builder limitations(List<Limitation> values) {
            limitations = List.copyOf(values);
            return this;
        }

        public Observation build() {
            return new Observation(this);
        }
    }
}
