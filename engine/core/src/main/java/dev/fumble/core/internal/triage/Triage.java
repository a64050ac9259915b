package dev.fumble.core.internal.triage;

import dev.fumble.core.device.Device;
import dev.fumble.core.device.DeviceFactory;
import dev.fumble.core.event.Event;
import dev.fumble.core.internal.budget.Budget;
import dev.fumble.core.internal.observe.Batches;
import dev.fumble.core.internal.observe.Route;
import dev.fumble.core.internal.observe.Sighting;
import dev.fumble.core.internal.store.FindingRecord;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;

/** Shrinks and confirms findings, one at a time. Its work is counted in events, so that it needs no clock. */
public final class Triage implements AutoCloseable {
    /** Enough to bring a run of 300 events down to a handful, in under a minute. */
    private static final int SHRINK_BUDGET = 5000;

    /** While the search is on, triage gets one event for every four of the search's. The rest waits for the end. */
    private static final int SEARCH_EVENTS_PER_TRIAGE_EVENT = 4;

    /** Checks have a share of their own, so that they cannot keep a crash waiting. */
    private static final int SEARCH_EVENTS_PER_CHECK_EVENT = 5;

    /** The least that a finding costs. It is saved up first, or one early crash would take a short campaign's whole time. */
    private static final int DEPOSIT = 500;

    /** After the search, checks get their share once more, and at least enough for a handful. */
    private static final int LEAST_LAST_CHECKS = 1500;

    private final Findings findings;
    private final Replayer replayer;
    private final DeviceFactory devices;
    private final Budget budget;
    private final AtomicBoolean busy = new AtomicBoolean();
    private final Cost cost = new Cost();
    private final CheckTriage checks;

    private record Confirmation(
            Sighting sighting,
            Route route,
            int hits,
            int tries,
            @Nullable String log) {}

    public Triage(Findings findings, Suspicions suspicions, Replayer replayer, DeviceFactory devices, Budget budget) {
        this.findings = findings;
        this.replayer = replayer;
        this.devices = devices;
        this.budget = budget;
        checks = new CheckTriage(findings, suspicions, replayer, devices, budget);
    }

    /** Between two runs: takes one waiting finding, if triage has not had more than its share. */
    public void keepUp(Device warm) {
        if (busy.compareAndSet(false, true)) {
            try {
                if ((cost.spent() + DEPOSIT) * SEARCH_EVENTS_PER_TRIAGE_EVENT <= budget.events()) {
                    findings.next(false).ifPresent(next -> settle(next, warm));
                }
                if ((checks.spent() + DEPOSIT) * SEARCH_EVENTS_PER_CHECK_EVENT <= budget.events()) {
                    checks.takeOne(warm);
                }
            } finally {
                busy.set(false);
            }
        }
    }

    /** After the search: takes all that wait, crashes first, for as long as the budget allows. */
    public void finish(Device warm) {
        long checksLimit =
                checks.spent() + Math.max(LEAST_LAST_CHECKS, budget.events() / SEARCH_EVENTS_PER_CHECK_EVENT);
        while (budget.mayConfirm()) {
            Optional<Findings.Case> next = findings.next(false);
            if (next.isPresent()) {
                settle(next.get(), warm);
            } else if (checks.spent() >= checksLimit || !checks.takeOne(warm)) {
                return;
            }
        }
    }

    @Override
    public void close() {
        checks.close();
    }

    private void settle(Findings.Case subject, Device warm) {
        Route whole = subject.route();
        Shrinker.Judge judge = candidate -> {
            Replayer.Outcome outcome = replay(subject, candidate, warm, subject.endsRun());
            return outcome.sightingOf(subject.sighting().id()).isPresent()
                    ? OptionalInt.of(outcome.trace().sequence().size())
                    : OptionalInt.empty();
        };
        Route shrunk = Shrinker.shrink(whole, judge, cost.allowance(SHRINK_BUDGET, budget));
        Confirmation best = confirm(subject, shrunk, warm);
        if (best.hits() < best.tries() && shrunk.size() < whole.size()) {
            Confirmation original = confirm(subject, whole, warm);
            best = original.hits() > best.hits() ? original : best;
        }
        findings.conclude(best.sighting(), best.route().sequence(), best.hits(), best.tries(), best.log());
    }

    /** Replays just as {@code fuzz replay} will, the last time in a new process. If cancelled, it counts no try. */
    private Confirmation confirm(Findings.Case subject, Route route, Device warm) {
        Confirmation result = new Confirmation(subject.sighting(), route, 0, 0, null);
        Confirmation untried = result;
        while (result.tries() < FindingRecord.REPLAYS_TO_CONFIRM && !budget.isAborted()) {
            if (result.tries() < FindingRecord.REPLAYS_TO_CONFIRM - 1) {
                result = tryOnce(subject, result, warm);
            } else {
                cost.addNewProcess();
                try (Device fresh = devices.open()) {
                    result = tryOnce(subject, result, fresh);
                }
            }
        }
        return budget.isAborted() && result.hits() < FindingRecord.REPLAYS_TO_CONFIRM ? untried : result;
    }

    private Confirmation tryOnce(Findings.Case subject, Confirmation soFar, Device device) {
        Route route = soFar.route();
        return replay(subject, route, device, false)
                .sightingOf(subject.sighting().id())
                .map(seen -> new Confirmation(seen, route, soFar.hits() + 1, soFar.tries() + 1, device.log()))
                .orElseGet(
                        () -> new Confirmation(soFar.sighting(), route, soFar.hits(), soFar.tries() + 1, soFar.log()));
    }

    private Replayer.Outcome replay(Findings.Case subject, Route route, Device device, boolean atOnce) {
        String id = subject.sighting().id();
        List<List<Event>> batches = atOnce && route.size() > 0 ? List.of(route.events()) : Batches.of(route.events());
        Replayer.Outcome outcome =
                replayer.replay(device, batches, seen -> seen.id().equals(id));
        int performed = outcome.trace().sequence().size();
        cost.addReplays(1, performed, outcome.trace().ending());
        // A shortened route may run into another bug, and an old one may fail at another line of a new build.
        boolean ended = outcome.trace().lastStep().screen().isEmpty();
        for (Sighting other : outcome.sightings()) {
            findings.report(other, route.first(performed), ended, device::log);
        }
        return outcome;
    }
}
