package dev.fumble.core.internal.observe;

import dev.fumble.core.app.AppModel;
import dev.fumble.core.device.Observation;
import dev.fumble.core.event.Event;
import dev.fumble.core.internal.coverage.CoverageMap;
import dev.fumble.core.screen.Screen;
import dev.fumble.core.trace.Step;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Adds to an observation what only the host knows: the identity of its screen and the names of its methods. */
public final class StepMaker {
    private final AppModel app;
    private final CoverageMap coverage;
    private final ScreenIdentity identity = new ScreenIdentity();

    /** Every run names most of them again, and a string that is kept also keeps its hash. */
    private final Map<Integer, String> methodNames = new HashMap<>();

    public StepMaker(AppModel app, CoverageMap coverage) {
        this.app = app;
        this.coverage = coverage;
    }

    /** The step after {@code previous}, in which the device was {@code sent} these events. */
    public Step make(@Nullable Step previous, List<Event> sent, Observation observation) {
        List<Event> performed = sent.subList(0, observation.performed());
        Screen before = previous == null ? null : previous.screen().orElse(null);
        identity.learn(before, performed, observation.screen().orElse(null));

        return Step.builder(app, observation)
                .previous(previous)
                .events(performed)
                .screenId(observation.screen().map(identity::identify).orElse(""))
                .methods(methodsOf(observation.newProbes()))
                .build();
    }

    private List<String> methodsOf(int[] probes) {
        List<String> methods = new ArrayList<>();
        BitSet listed = new BitSet();
        for (int probe : probes) {
            int method = coverage.methodOf(probe);
            if (method >= 0 && !listed.get(method)) {
                listed.set(method);
                methods.add(nameOf(method));
            }
        }
        return methods;
    }

    private String nameOf(int method) {
        String name = methodNames.get(method);
        if (name == null) {
            name = coverage.methodName(method) + "#" + method;
            methodNames.put(method, name);
        }
        return name;
    }

    public ScreenIdentity identity() {
        return identity;
    }
}
