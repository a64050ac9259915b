package dev.fumble.core.internal.observe;

import dev.fumble.core.FumbleException;
import dev.fumble.core.event.Event;
import dev.fumble.core.extension.Extension;
import dev.fumble.core.extension.Finding;
import dev.fumble.core.extension.Oracle;
import dev.fumble.core.extension.Run;
import dev.fumble.core.extension.Strategy;
import dev.fumble.core.internal.format.EventKinds;
import dev.fumble.core.trace.Step;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import org.apache.commons.lang3.exception.ExceptionUtils;

/** Calls into metrics, strategies and oracles, so that a fault in one of them names it. */
public final class Extensions {
    private Extensions() {}

    /** An event that cannot be read back would spoil the corpus and the reproducers. */
    public static List<Event> valid(List<Event> events) {
        for (Event event : events) {
            Optional<String> problem = EventKinds.problemWith(event);
            if (problem.isPresent()) {
                throw new IllegalArgumentException("it proposed an event that is not valid. " + problem.get());
            }
        }
        return List.copyOf(events);
    }

    public static <T> T call(Extension extension, Supplier<T> call) {
        return call(extension, call, (unused, supplier) -> supplier.get());
    }

    /** For the calls of every step: a function that captures nothing need not be made each time. */
    public static <E extends Extension, A, T> T call(E extension, A argument, BiFunction<E, A, T> call) {
        try {
            return Objects.requireNonNull(call.apply(extension, argument), "it returned null");
        } catch (RuntimeException | LinkageError | AssertionError e) {
            throw failure(extension, e);
        }
    }

    // Every step makes dozens of these calls, and passing each as a function would double their cost.

    public static double weight(Strategy strategy, Run run) {
        try {
            return strategy.weight(run);
        } catch (RuntimeException | LinkageError | AssertionError e) {
            throw failure(strategy, e);
        }
    }

    public static void learn(Strategy strategy, Run run) {
        try {
            strategy.learn(run);
        } catch (RuntimeException | LinkageError | AssertionError e) {
            throw failure(strategy, e);
        }
    }

    static List<Finding> inspect(Oracle oracle, Step step) {
        try {
            return List.copyOf(oracle.inspect(step));
        } catch (RuntimeException | LinkageError | AssertionError e) {
            throw failure(oracle, e);
        }
    }

    private static FumbleException failure(Extension extension, Throwable cause) {
        return new FumbleException(
                "The extension %s (%s) failed: %s"
                        .formatted(extension.name(), extension.getClass().getName(), ExceptionUtils.getMessage(cause)),
                cause);
    }
}
