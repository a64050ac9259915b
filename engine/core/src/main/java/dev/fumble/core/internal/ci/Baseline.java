package dev.fumble.core.internal.ci;

import dev.fumble.core.internal.observe.Sighting;
import dev.fumble.core.internal.observe.StableSignature;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;

/** The findings that an earlier build had, recognised across a rebuild. */
public record Baseline(Set<String> keys) {
    public static final Baseline NONE = new Baseline(Set.of());

    /** A finding that had gone is left out, so that its return fails the build. */
    public static Baseline read(Path folder) {
        return new Baseline(Reproducer.under(folder).stream()
                .filter(saved -> !saved.isGone())
                .flatMap(saved ->
                        saved.signatures().map(signature -> key(saved.finding().oracle(), signature)))
                .collect(Collectors.toUnmodifiableSet()));
    }

    boolean has(Sighting sighting) {
        return sighting.allSignatures().anyMatch(signature -> keys.contains(key(sighting.oracle(), signature)));
    }

    private static String key(String oracle, String signature) {
        return oracle.toLowerCase(Locale.ROOT) + " " + StableSignature.of(signature);
    }
}
