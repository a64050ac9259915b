package dev.fumble.core.internal.observe;

import dev.fumble.core.internal.coverage.CoverageMap;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Names the methods of probes as a step gives them. Safe for several threads. */
public final class MethodNames {
    private final CoverageMap coverage;

    /** Every run names most of them again, and a string that is kept also keeps its hash. Threads that race make equal ones. */
    private final @Nullable String[] names;

    public MethodNames(CoverageMap coverage) {
        this.coverage = coverage;
        names = new String[coverage.methodCount()];
    }

    /** Each method once, in the order of its first probe. */
    List<String> of(int[] probes) {
        if (probes.length == 0) {
            return List.of();
        }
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
        String name = names[method];
        if (name == null) {
            name = coverage.methodName(method) + "#" + method;
            names[method] = name;
        }
        return name;
    }
}
