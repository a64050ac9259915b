package dev.fumble.core.internal.search;

import dev.fumble.core.event.Event;
import dev.fumble.core.extension.Run;
import dev.fumble.core.extension.Strategy;
import dev.fumble.core.internal.observe.Extensions;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.random.RandomGenerator;

/** Shares the search among strategies by what each has lately earned for its events. */
final class Bandit {
    /** Earnings fade with a memory of about 500 events, because what is easy to find runs out. */
    private static final double FADE = 0.998;

    /** Added to every rate, so that a strategy which earns nothing is still tried. */
    private static final double LEAST_RATE = 0.02;

    /** Keeps the sum of the shares finite, whatever a plugin asks for. */
    private static final double MOST_WEIGHT = 1e6;

    private final List<Arm> arms;

    /** A strategy and its account. */
    static final class Arm {
        private final Strategy strategy;
        // As if it had already had some events, so that a first find or miss does not decide its share.
        private double events = 50;
        private double finds = 5;

        private Arm(Strategy strategy) {
            this.strategy = strategy;
        }

        void reward(boolean foundSomethingNew) {
            events = events * FADE + 1;
            finds = finds * FADE + (foundSomethingNew ? 1 : 0);
        }

        String name() {
            return strategy.name();
        }

        private double rate() {
            return finds / events + LEAST_RATE;
        }
    }

    record Proposal(Arm arm, List<Event> events) {}

    Bandit(List<Strategy> strategies) {
        arms = strategies.stream().map(Arm::new).toList();
    }

    /** Asks strategies, the better ones more likely first, until one has something to propose. */
    Optional<Proposal> propose(Run run) {
        Map<Arm, Double> left = new LinkedHashMap<>();
        for (Arm arm : arms) {
            double weight = Extensions.call(arm.strategy, () -> arm.strategy.weight(run));
            if (weight > 0) {
                left.put(arm, Math.min(weight, MOST_WEIGHT) * arm.rate());
            }
        }
        while (!left.isEmpty()) {
            Arm arm = draw(left, run.random());
            left.remove(arm);
            List<Event> events = Extensions.call(arm.strategy, () -> Extensions.valid(arm.strategy.propose(run)));
            if (!events.isEmpty()) {
                return Optional.of(new Proposal(arm, events));
            }
        }
        return Optional.empty();
    }

    private static Arm draw(Map<Arm, Double> shares, RandomGenerator random) {
        double ticket = random.nextDouble()
                * shares.values().stream().mapToDouble(Double::doubleValue).sum();
        for (Map.Entry<Arm, Double> share : shares.entrySet()) {
            ticket -= share.getValue();
            if (ticket < 0) {
                return share.getKey();
            }
        }
        return shares.keySet().iterator().next();
    }

    void teach(Run run) {
        for (Arm arm : arms) {
            Extensions.call(arm.strategy, () -> {
                arm.strategy.learn(run);
                return true;
            });
        }
    }
}
