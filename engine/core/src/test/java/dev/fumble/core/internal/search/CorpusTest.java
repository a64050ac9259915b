package dev.fumble.core.internal.search;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fumble.core.event.Event;
import dev.fumble.core.event.Sequence;
import dev.fumble.core.internal.observe.Route;
import dev.fumble.core.internal.store.CorpusFolder;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CorpusTest {
    @TempDir
    Path out;

    private Corpus corpus;
    private long run;

    @BeforeEach
    void open() {
        corpus = new Corpus(new CorpusFolder(out), 2);
    }

    private Optional<Corpus.Entry> offer(int metric, Event event, int length, String... items) {
        Route route = Route.of(Sequence.of(Collections.nCopies(length, event)));
        return corpus.offer(metric, Set.of(items), new Corpus.Arrival(run++, length, false, () -> route));
    }

    private List<Integer> lengthsOnDisk() {
        corpus.flush(Set.of());
        return new CorpusFolder(out).load().stream().map(Sequence::size).toList();
    }

    @Test
    void numbered_items_are_held_by_their_shortest_routes_too() {
        for (int length : List.of(9, 12, 3)) {
            Route route = Route.of(Sequence.of(Collections.nCopies(length, Event.back())));
            int[] items = length == 3 ? new int[] {0} : new int[] {0, 70_000};
            corpus.offer(0, items, new Corpus.Arrival(run++, length, false, () -> route));
        }

        assertThat(corpus.covered(0)).isEqualTo(2);
        assertThat(lengthsOnDisk()).containsExactlyInAnyOrder(9, 3);
    }

    @Test
    void a_sequence_stays_while_it_is_the_shortest_for_an_item_of_any_metric() {
        offer(0, Event.back(), 9, "a", "b");
        offer(1, Event.back(), 9, "a");
        assertThat(offer(0, Event.menu(), 12, "a")).isEmpty();
        offer(0, Event.menu(), 3, "a", "b");
        assertThat(lengthsOnDisk()).containsExactlyInAnyOrder(9, 3);

        offer(1, Event.menu(), 2, "a");

        assertThat(lengthsOnDisk()).containsExactlyInAnyOrder(3, 2);
    }

    @Test
    void the_holder_of_a_rare_item_is_drawn_more_often() {
        Corpus.Entry rare = offer(0, Event.back(), 3, "rare").orElseThrow();
        IntStream.range(0, 100).forEach(i -> offer(0, Event.menu(), 3, "common"));
        Random random = new Random(1);

        assertThat(IntStream.range(0, 1000)
                        .filter(i -> corpus.draw(0, random).orElseThrow() == rare)
                        .count())
                .isBetween(750L, 990L);
    }
}
