package dev.fumble.strategies.internal;

import dev.fumble.core.extension.Run;
import dev.fumble.core.trace.Step;
import java.util.HashMap;
import java.util.Map;
import java.util.Random;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;

/** A run that stands at one step, on a device that can do anything. */
public record RunAt(Step lastStep, boolean foundSomethingNew, Map<Class<?>, Object> kept) implements Run {
    public RunAt(Step lastStep, boolean foundSomethingNew) {
        this(lastStep, foundSomethingNew, new HashMap<>());
    }

    @Override
    public boolean supports(String eventKind) {
        return true;
    }

    @Override
    public RandomGenerator random() {
        return new Random(1);
    }

    @Override
    public <T> T notes(Class<T> type, Supplier<T> first) {
        return type.cast(kept.computeIfAbsent(type, unused -> first.get()));
    }
}
