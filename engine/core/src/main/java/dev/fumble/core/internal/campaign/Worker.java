package dev.fumble.core.internal.campaign;

import dev.fumble.core.device.Device;
import dev.fumble.core.event.Sequence;
import dev.fumble.core.extension.Metric;
import dev.fumble.core.internal.evolution.Population;
import dev.fumble.core.internal.search.Corpus;
import dev.fumble.core.internal.search.Plan;
import dev.fumble.core.internal.search.Runner;
import dev.fumble.core.internal.search.Shared;
import dev.fumble.core.internal.triage.Triage;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.random.RandomGenerator;

/** Searches on one device until the budget is used up. Workers never wait for each other's generations. */
final class Worker {
    private final Shared shared;
    private final Triage triage;
    private final Device device;
    private final Runner runner;
    private final List<Population> major = new ArrayList<>();
    private final List<Population> minor = new ArrayList<>();

    Worker(Shared shared, Triage triage, Device device, List<Metric> metrics, RandomGenerator random) {
        this.shared = shared;
        this.triage = triage;
        this.device = device;
        runner = new Runner(shared, device, random);
        for (int i = 0; i < metrics.size(); i++) {
            Metric metric = metrics.get(i);
            (BuiltInMetric.isMinor(metric, metrics) ? minor : major)
                    .add(new Population(i, shared.knowledge(), plan -> run(plan, metric.name()), random));
        }
    }

    void work() {
        replayInheritedCorpus();
        for (int round = 0; !shared.budget().isOver(); round++) {
            major.forEach(Population::evolve);
            if (!minor.isEmpty()) {
                minor.get(round % minor.size()).evolve();
            }
        }
        triage.finish(device);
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

    private Optional<Corpus.Entry> run(Plan plan, String metric) {
        Optional<Corpus.Entry> entry = runner.run(plan, metric);
        if (shared.budget().hasStarted() && !shared.budget().isOver()) {
            triage.keepUp(device);
        }
        return entry;
    }
}
