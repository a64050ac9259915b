package dev.fumble.core.internal.observe;

import dev.fumble.core.InputException;
import dev.fumble.core.extension.Check;
import dev.fumble.core.extension.CheckOracle;
import dev.fumble.core.extension.Finding;
import dev.fumble.core.extension.Oracle;
import dev.fumble.core.extension.Run;
import dev.fumble.core.internal.text.Texts;
import dev.fumble.core.trace.Step;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The oracles of one campaign. Safe for several threads. */
public final class Oracles {
    private final List<Oracle> all;
    private final List<CheckOracle> comparing;
    private final Object lock;

    /** Oracles are called under {@code lock}, which the callers of other extensions share. */
    public Oracles(List<Oracle> all, Object lock) {
        this.all = List.copyOf(all);
        this.lock = lock;
        comparing = all.stream()
                .filter(CheckOracle.class::isInstance)
                .map(CheckOracle.class::cast)
                .toList();
    }

    public List<Sighting> inspect(Step step) {
        List<Sighting> sightings = new ArrayList<>();
        synchronized (lock) {
            for (Oracle oracle : all) {
                List<Finding> found = Extensions.inspect(oracle, step);
                for (int i = 0; i < found.size(); i++) {
                    sightings.add(new Sighting(oracle.name(), found.get(i)));
                }
            }
        }
        return sightings;
    }

    /** A check, and the name of the oracle that wants it. */
    public record Wanted(String oracle, Check check) {}

    /** Asks the oracles that compare screens, in random order, until one wants a check on the live screen. */
    public Optional<Wanted> propose(Run run) {
        synchronized (lock) {
            int first = comparing.isEmpty() ? 0 : run.random().nextInt(comparing.size());
            for (int i = 0; i < comparing.size(); i++) {
                CheckOracle oracle = comparing.get((first + i) % comparing.size());
                Optional<Check> check = Extensions.call(
                        oracle, run, (one, live) -> one.propose(live).map(Oracles::valid));
                if (check.isPresent()) {
                    return Optional.of(new Wanted(oracle.name(), check.get()));
                }
            }
            return Optional.empty();
        }
    }

    private static Check valid(Check check) {
        return new Check(Extensions.valid(check.treatment()), Extensions.valid(check.control()));
    }

    /** One sighting for each difference that the oracle of this name sees. Each lists them all. */
    public List<Sighting> compare(String name, Check check, Check.Moments moments) {
        CheckOracle oracle = comparing.stream()
                .filter(one -> one.name().equalsIgnoreCase(name))
                .findFirst()
                .orElseThrow(() -> new InputException("The oracle " + Texts.quoted(name) + " makes no checks."));
        synchronized (lock) {
            List<Finding> found = Extensions.call(oracle, () -> List.copyOf(oracle.compare(moments)));
            List<String> lines = found.stream().map(Finding::title).distinct().toList();
            List<String> signatures =
                    found.stream().map(Finding::signature).distinct().toList();
            return found.stream()
                    .map(finding -> new Sighting(oracle.name(), finding, check, lines, signatures))
                    .toList();
        }
    }

    public boolean has(String name) {
        return all.stream().anyMatch(oracle -> oracle.name().equalsIgnoreCase(name));
    }
}
