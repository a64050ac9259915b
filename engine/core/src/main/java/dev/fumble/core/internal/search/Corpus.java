package dev.fumble.core.internal.search;

import dev.fumble.core.event.Sequence;
import dev.fumble.core.internal.observe.Route;
import dev.fumble.core.internal.store.CorpusFolder;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/** The shortest known route to each item of each metric. Not safe for several threads. */
public final class Corpus {
    /** A draw looks at no more entries than this, so that its cost does not grow with the corpus. */
    private static final int SAMPLE = 48;

    /** The length of route that halves an entry's worth. It is about what a run explores after its prefix. */
    private static final double HALVING_LENGTH = 40;

    /** Rarity is summed in whole numbers, so that the order of the items cannot change the result. */
    private static final long RARITY_SCALE = 1 << 20;

    /** A plugin's metric may make up items without end. With this many entries, further items count as not covered. */
    private static final int MOST_ENTRIES = 100_000;

    /** The same for the items of one metric. The largest apps have about a million probes. */
    private static final int MOST_ITEMS = 4_000_000;

    private final CorpusFolder folder;
    private final List<Items> items = new ArrayList<>();
    private final List<List<Entry>> holders = new ArrayList<>();
    private final Map<Sequence, Entry> entries = new HashMap<>();
    private final Map<Sequence, Path> onDisk = new HashMap<>();
    private final Set<Sequence> changed = new LinkedHashSet<>();

    private static final class Item {
        @Nullable
        Entry holder;

        /** That of the holder's route. */
        int length = Integer.MAX_VALUE;

        int runs;
        long lastRun = -1;
    }

    /** Those of one metric, which knows them by name or by number. */
    private static final class Items {
        final Map<String, Item> named = new HashMap<>();

        @Nullable
        Item[] numbered = new Item[0];

        int count;

        /** Leaves out those that are new, unless it {@code mayAdd} them. */
        List<Item> find(Collection<String> names, boolean mayAdd) {
            List<Item> found = new ArrayList<>(names.size());
            for (String name : names) {
                Item item = named.get(name);
                if (item == null && mayAdd) {
                    item = newItem();
                    named.put(name, item);
                }
                if (item != null) {
                    found.add(item);
                }
            }
            return found;
        }

        List<Item> find(int[] numbers, boolean mayAdd) {
            List<Item> found = new ArrayList<>(numbers.length);
            for (int number : numbers) {
                if (number >= numbered.length) {
                    numbered = Arrays.copyOf(numbered, 2 * number + 1);
                }
                if (numbered[number] == null && mayAdd) {
                    numbered[number] = newItem();
                }
                Item item = numbered[number];
                if (item != null) {
                    found.add(item);
                }
            }
            return found;
        }

        private Item newItem() {
            count++;
            return new Item();
        }
    }

    /** Where the run with this number stands after {@code length} events. */
    record Arrival(long run, int length, boolean ended, Supplier<Route> route) {}

    /** A route that is, or once was, the shortest to some items. */
    public static final class Entry {
        private final Route route;
        private final boolean endsRun;
        private final Map<Integer, Set<Item>> held = new HashMap<>();
        private int timesBred;

        private Entry(Route route, boolean endsRun) {
            this.route = route;
            this.endsRun = endsRun;
        }

        /** The part that leaves the app running. */
        public Route liveRoute() {
            return endsRun && route.size() > 0 ? route.first(route.size() - 1) : route;
        }
    }

    Corpus(CorpusFolder folder, int metrics) {
        this.folder = folder;
        for (int i = 0; i < metrics; i++) {
            items.add(new Items());
            holders.add(new ArrayList<>());
        }
    }

    /**
     * Records the items that a run has covered.
     *
     * @return the entry that now holds some of them, if this route is the first or the shortest to any
     */
    Optional<Entry> offer(int metric, Collection<String> covered, Arrival arrival) {
        if (covered.isEmpty()) {
            return Optional.empty();
        }
        boolean open = isOpen(metric);
        return claim(metric, items.get(metric).find(covered, open), open, arrival);
    }

    /** The same for items that are numbered from 0. */
    Optional<Entry> offer(int metric, int[] covered, Arrival arrival) {
        if (covered.length == 0) {
            return Optional.empty();
        }
        boolean open = isOpen(metric);
        return claim(metric, items.get(metric).find(covered, open), open, arrival);
    }

    private boolean isOpen(int metric) {
        return entries.size() < MOST_ENTRIES && covered(metric) < MOST_ITEMS;
    }

    private Optional<Entry> claim(int metric, List<Item> reached, boolean open, Arrival arrival) {
        Entry entry = null;
        for (Item item : reached) {
            if (item.lastRun != arrival.run()) {
                item.lastRun = arrival.run();
                item.runs++;
            }
            if (open && arrival.length() < item.length) {
                entry = entry == null ? entryFor(arrival) : entry;
                hand(item, metric, entry);
            }
        }
        return Optional.ofNullable(entry);
    }

    private Entry entryFor(Arrival arrival) {
        Route taken = arrival.route().get();
        Sequence sequence = taken.sequence();
        changed.add(sequence);
        return entries.computeIfAbsent(sequence, unused -> new Entry(taken, arrival.ended()));
    }

    private void hand(Item item, int metric, Entry to) {
        Entry from = item.holder;
        if (from != null) {
            from.held.computeIfPresent(metric, (unused, held) -> held.remove(item) && held.isEmpty() ? null : held);
            if (from.held.isEmpty()) {
                entries.remove(from.route.sequence());
                changed.add(from.route.sequence());
            }
        }
        item.holder = to;
        item.length = to.route.size();
        if (!to.held.containsKey(metric)) {
            holders.get(metric).add(to);
        }
        to.held.computeIfAbsent(metric, unused -> new HashSet<>()).add(item);
    }

    int covered(int metric) {
        return items.get(metric).count;
    }

    /** High for an entry that holds items which few runs reach, is short, and has not been bred from much. */
    double worth(int metric, Entry entry) {
        long rarity = 0;
        for (Item item : entry.held.getOrDefault(metric, Set.of())) {
            rarity += RARITY_SCALE / item.runs;
        }
        return Math.sqrt((double) rarity / RARITY_SCALE)
                / (1 + entry.timesBred)
                / (1 + entry.route.size() / HALVING_LENGTH);
    }

    void noteBreeding(Entry entry) {
        entry.timesBred++;
    }

    /** An entry that holds items of a metric, with a chance that follows its worth. */
    Optional<Entry> draw(int metric, RandomGenerator random) {
        List<Entry> pool = holders.get(metric);
        Entry drawn = null;
        double total = 0;
        for (int i = 0; i < Math.min(SAMPLE, 2 * pool.size()); i++) {
            int index = random.nextInt(pool.size());
            Entry entry = pool.get(index);
            if (!entry.held.containsKey(metric)) {
                Collections.swap(pool, index, pool.size() - 1);
                pool.remove(pool.size() - 1);
                continue;
            }
            double worth = worth(metric, entry);
            total += worth;
            if (random.nextDouble() * total <= worth) {
                drawn = entry;
            }
        }
        return Optional.ofNullable(drawn);
    }

    /** Takes charge of files from an earlier campaign: the next flush deletes those that hold nothing. */
    void adopt(List<Sequence> files) {
        files.forEach(file -> onDisk.put(file, folder.fileOf(file)));
        changed.addAll(files);
    }

    /** Brings the folder up to date. New files come before deletions, so that a kill loses no item. */
    void flush(Set<Sequence> spared) {
        for (Sequence sequence : changed) {
            if (entries.containsKey(sequence)) {
                onDisk.computeIfAbsent(sequence, folder::add);
            }
        }
        for (Sequence sequence : changed) {
            if (!entries.containsKey(sequence) && !spared.contains(sequence)) {
                Optional.ofNullable(onDisk.remove(sequence)).ifPresent(folder::remove);
            }
        }
        changed.clear();
    }
}
