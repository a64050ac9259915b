package dev.fumble.core.internal.triage;

import dev.fumble.core.app.AppModel;
import dev.fumble.core.event.Sequence;
import dev.fumble.core.internal.observe.Oracles;
import dev.fumble.core.internal.observe.Route;
import dev.fumble.core.internal.observe.Sighting;
import dev.fumble.core.internal.store.FindingFolder;
import dev.fumble.core.internal.store.FindingRecord;
import dev.fumble.core.report.SavedFinding;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The findings of a campaign, each once, and those that still wait for triage. Safe for several threads. */
public final class Findings {
    /** A finding that did not replay may do so from another route. After this many, it is left as it is. */
    private static final int MOST_TRIAGES = 3;

    /** An oracle whose signatures hold content would fill the disk. With this many, a campaign cannot pass. */
    public static final int MOST_PER_ORACLE = 1000;

    private final FindingFolder folder;
    private final Map<String, FindingRecord> saved = new LinkedHashMap<>();
    private final Map<String, Case> waiting = new LinkedHashMap<>();
    private final Map<String, Integer> triages = new HashMap<>();
    private final Set<String> inTriage = new HashSet<>();
    private int crashTurns;
    private boolean closed;

    /** A finding to be shrunk and confirmed. */
    record Case(Sighting sighting, Route route) {}

    /** Takes over what the folder holds. What was not checked on this very build is checked again. */
    public Findings(FindingFolder folder, AppModel app, Oracles oracles) {
        this.folder = folder;
        for (FindingRecord old : folder.load()) {
            boolean checked = old.tries() > 0 && old.sha256().equals(app.sha256());
            saved.put(old.id(), checked ? old : folder.save(old.sighting(), old.sequence(), 0, 0, null));
            if (!checked && oracles.has(old.oracle())) {
                waiting.put(old.id(), new Case(old.sighting(), old.sighting().routeOf(old.sequence())));
            }
        }
    }

    /** Saves a sighting at once, unless it adds nothing to what is known. Says whether it is a new finding. */
    public synchronized boolean report(Sighting sighting, Route route, Supplier<String> log) {
        String id = sighting.id();
        FindingRecord known = saved.get(id);
        Case queued = waiting.get(id);
        boolean settled = inTriage.contains(id)
                || (known != null && known.status() == SavedFinding.Status.CONFIRMED)
                || triages.getOrDefault(id, 0) >= MOST_TRIAGES
                || (known == null && (closed || isFull(sighting.oracle()) || isPartOfAConfirmedCheck(sighting)));
        if (settled || (queued != null && queued.route().size() <= route.size())) {
            return false;
        }
        if (known == null || known.hits() == 0) {
            saved.put(id, folder.save(sighting, sighting.stepsAfter(route), 0, 0, log.get()));
        }
        waiting.put(id, new Case(sighting, route));
        return known == null;
    }

    private boolean isFull(String oracle) {
        return saved.values().stream()
                        .filter(old -> old.oracle().equals(oracle) && takesRoom(old))
                        .count()
                >= MOST_PER_ORACLE;
    }

    /** One that no longer replays does not, or the fixed bugs of many builds would shut out the new ones. */
    private static boolean takesRoom(SavedFinding finding) {
        return finding.tries() == 0 || finding.hits() > 0;
    }

    /** Takes a finding that another shard has confirmed, so that it needs no triage here. */
    public synchronized void adopt(FindingRecord other) {
        FindingRecord known = saved.get(other.id());
        if (!inTriage.contains(other.id()) && (known == null || known.status() != SavedFinding.Status.CONFIRMED)) {
            waiting.remove(other.id());
            saved.put(other.id(), folder.save(other.sighting(), other.sequence(), other.hits(), other.tries(), null));
        }
    }

    /** From now on, only the findings that are already saved are triaged. */
    public synchronized void admitNoMore() {
        closed = true;
    }

    /** A resumed campaign can meet the differences of a saved check in another order, or only some of them. */
    private boolean isPartOfAConfirmedCheck(Sighting sighting) {
        return sighting.check() != null
                && saved.values().stream()
                        .filter(old -> old.status() == SavedFinding.Status.CONFIRMED
                                && old.oracle().equals(sighting.oracle()))
                        .flatMap(old -> old.sighting().allSignatures())
                        .anyMatch(sighting.allSignatures().toList()::contains);
    }

    synchronized void saveScreens(Sighting sighting, List<byte[]> screens) {
        if (!screens.isEmpty()) {
            folder.saveScreens(sighting, screens.get(0), screens.get(1));
        }
    }

    /**
     * Hands out the next failed check, or the next other case. Those never tried come first. Among them the shortest and
     * the oldest take turns, since the shortest alone would keep a deep bug waiting for as long as shallow ones come.
     */
    synchronized Optional<Case> next(boolean check) {
        boolean oldest = !check && crashTurns % 2 == 1;
        Optional<Case> next = waiting.values().stream()
                .filter(one -> check == (one.sighting().check() != null))
                .min(Comparator.comparingInt((Case one) ->
                                triages.getOrDefault(one.sighting().id(), 0))
                        .thenComparingInt(one -> oldest ? 0 : one.route().size()));
        next.map(one -> one.sighting().id()).ifPresent(id -> {
            crashTurns += check ? 0 : 1;
            waiting.remove(id);
            inTriage.add(id);
            triages.merge(id, 1, Integer::sum);
        });
        return next;
    }

    /** How many wait that are no failed checks. */
    synchronized long waitingCrashes() {
        return waiting.values().stream()
                .filter(one -> one.sighting().check() == null)
                .count();
    }

    /** Stores the result of a triage, unless an earlier one did better. */
    synchronized void conclude(Sighting sighting, Sequence sequence, int hits, int tries, @Nullable String log) {
        inTriage.remove(sighting.id());
        FindingRecord known = saved.get(sighting.id());
        if (known == null || hits >= known.hits()) {
            saved.put(sighting.id(), folder.save(sighting, sequence, hits, tries, log));
        }
    }

    /** The confirmed ones first, and otherwise in the order in which they were found. */
    public synchronized List<SavedFinding> all() {
        List<SavedFinding> all = new ArrayList<>(saved.values());
        all.sort(Comparator.comparing(SavedFinding::status));
        return List.copyOf(all);
    }
}
