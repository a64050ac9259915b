package dev.fumble.core.internal.campaign;

import dev.fumble.core.device.Device;
import dev.fumble.core.event.Sequence;
import dev.fumble.core.extension.Metric;
import dev.fumble.core.internal.baseline.Algorithm;
import dev.fumble.core.internal.evolution.Population;
import dev.fumble.core.internal.search.Runner;
import dev.fumble.core.internal.search.Shared;
import dev.fumble.core.internal.shard.Exchange;
import dev.fumble.core.internal.triage.Triage;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/** Searches on one device until the budget is used up. Workers never wait for each other's generations. */
final class Worker {
    private final Shared shared;
    private final Triage triage;
    private final Device device;
    private final Exchange.@Nullable Link link;
    private final Runner runner;
    private final List<Population> major = new ArrayList<>();
    private final List<Population> minor = new ArrayList<>();
    private final Runnable round;
    private int rounds;

    Worker(
            Shared shared,
            Triage triage,
            Device device,
            Setup setup,
            @Nullable Exchange exchange,
            RandomGenerator random) {
        this.shared = shared;
        this.triage = triage;
        this.device = device;
        link = exchange == null ? null : exchange.link(device);
        runner = new Runner(shared, link == null ? device : link, random);
        round = setup.algorithm() == Algorithm.EVOLVE
                ? this::evolve
                : setup.algorithm().baseline(pilot -> betweenRuns(runner.run(pilot)), setup.dictionary(), random);
        List<Metric> metrics = setup.metrics();
        for (int i = 0; i < metrics.size(); i++) {
            Metric metric = metrics.get(i);
            (BuiltInMetric.isMinor(metric, metrics) ? minor : major)
                    .add(new Population(
                            i, shared.knowledge(), plan -> betweenRuns(runner.run(plan, metric.name())), random));
        }
    }

    void work() {
        replayInheritedCorpus();
        while (!shared.budget().isOver()) {
            round.run();
        }
        triage.finish(device);
    }

    private void evolve() {
        major.forEach(Population::evolve);
        if (!minor.isEmpty()) {
            minor.get(rounds++ % minor.size()).evolve();
        }
    }

    private void replayInheritedCorpus() {
        while (!shared.budget().isOver()) {
            Optional<Sequence> next = shared.knowledge().nextInherited();
            if (next.isEmpty()) {
                return;
            }
            if (runner.replay(next.get())) {
                shared.knowledge().finishInherited();
            }
        }
    }

    private <T> T betweenRuns(T resultOfRun) {
        if (link != null) {
            link.exchange(runner::replay);
        }
        if (shared.budget().hasStarted() && !shared.budget().isOver()) {
            triage.keepUp(device, shared.knowledge().pace());
        }
        return resultOfRun;
    }
}
