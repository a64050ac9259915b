package dev.fumble.core.internal.search;

import dev.fumble.core.event.Event;
import dev.fumble.core.extension.Run;
import dev.fumble.core.extension.Strategy;
import dev.fumble.core.internal.observe.Extensions;
import java.util.ArrayList;
import java.util.List;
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

    /** As {@link Strategy#weight} promises. */
    private static final double INSISTENT = 1000;

    private final Arm[] arms;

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

    /** {@code insistent} says that the strategy is in the middle of a plan. */
    record Proposal(Arm arm, List<Event> events, boolean insistent) {}

    private record Share(Arm arm, double size, boolean insistent) {}

    Bandit(List<Strategy> strategies) {
        arms = strategies.stream().map(Arm::new).toArray(Arm[]::new);
    }

    /** Asks strategies, the better ones more likely first, until one has something to propose. */
    Optional<Proposal> propose(Run run) {
        List<Share> left = new ArrayList<>(arms.length);
        for (Arm arm : arms) {
            double weight = Extensions.weight(arm.strategy, run);
            if (weight > 0) {
                left.add(new Share(arm, Math.min(weight, MOST_WEIGHT) * arm.rate(), weight >= INSISTENT));
            }
        }
        while (!left.isEmpty()) {
            Share share = left.remove(draw(left, run.random()));
            Arm arm = share.arm();
            List<Event> events = Extensions.call(arm.strategy, run, (one, live) -> Extensions.valid(one.propose(live)));
            if (!events.isEmpty()) {
                return Optional.of(new Proposal(arm, events, share.insistent()));
            }
        }
        return Optional.empty();
    }

    private static int draw(List<Share> shares, RandomGenerator random) {
        double total = 0;
        for (Share share : shares) {
            total += share.size();
        }
        double ticket = random.nextDouble() * total;
        for (int i = 0; i < shares.size(); i++) {
            ticket -= shares.get(i).size();
            if (ticket < 0) {
                return i;
            }
        }
        return 0;
    }

    void teach(Run run) {
        for (Arm arm : arms) {
            Extensions.learn(arm.strategy, run);
        }
    }
}
