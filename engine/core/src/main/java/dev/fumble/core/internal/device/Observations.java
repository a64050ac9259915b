package dev.fumble.core.internal.device;

import dev.fumble.core.device.Observation;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;

/** Puts observations together. */
public final class Observations {
    private Observations() {}

    /** What a device would have said had it observed only once, at the end of these. */
    public static Observation joined(List<Observation> steps) {
        Observation last = steps.get(steps.size() - 1);
        if (steps.size() == 1) {
            return last;
        }
        return last.toBuilder()
                .performed(steps.stream().mapToInt(Observation::performed).sum())
                .newProbes(steps.stream()
                        .flatMapToInt(step -> Arrays.stream(step.newProbes()))
                        .sorted()
                        .distinct()
                        .toArray())
                .activities(all(steps, Observation::activities))
                .callbacks(all(steps, Observation::callbacks))
                .operands(all(steps, Observation::operands))
                .limitations(all(steps, Observation::limitations))
                .build();
    }

    private static <T> List<T> all(List<Observation> steps, Function<Observation, List<T>> part) {
        return steps.stream().flatMap(step -> part.apply(step).stream()).toList();
    }
}
