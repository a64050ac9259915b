package dev.fumble.oracles.internal;

import dev.fumble.core.device.Ending;
import dev.fumble.core.device.Failure;
import dev.fumble.core.extension.Finding;
import dev.fumble.core.extension.Oracle;
import dev.fumble.core.trace.Step;
import java.util.List;

/** Reports a main thread that was blocked for five seconds. */
public final class AnrOracle implements Oracle {
    @Override
    public String name() {
        return "anr";
    }

    @Override
    public List<Finding> inspect(Step step) {
        if (step.observation().ending() != Ending.APP_HUNG) {
            return List.of();
        }
        String stack = step.observation().failure().map(Failure::stack).orElse("");
        List<StackTrace.Frame> own = StackTrace.parse(stack).frames().stream()
                .filter(frame ->
                        step.app().owns(frame.className()) && !frame.className().contains("Lambda"))
                .toList();
        // With none of the app's code on the stack, the device is the likelier cause.
        if (own.isEmpty()) {
            return List.of();
        }
        // A loop is caught at any of its lines and callees, so only the callback that never returned is stable.
        StackTrace.Frame callback = own.get(own.size() - 1);
        String title =
                "The main thread is blocked for 5 seconds in " + own.get(0).shortName();
        return List.of(Finding.of("blocked at " + callback.className() + "." + callback.method(), title)
                .withStack(stack));
    }
}
