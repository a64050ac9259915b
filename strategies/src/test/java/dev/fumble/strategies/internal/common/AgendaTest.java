package dev.fumble.strategies.internal.common;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fumble.core.device.Ending;
import dev.fumble.core.device.Observation;
import dev.fumble.core.event.Event;
import dev.fumble.core.extension.Run;
import dev.fumble.core.testing.FakeAppModel;
import dev.fumble.core.testing.Page;
import dev.fumble.core.trace.Step;
import dev.fumble.strategies.internal.RunAt;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class AgendaTest {
    private final List<Agenda.Item> items = new ArrayList<>(List.of(Agenda.Item.of("turn", Event.rotate())));
    private final Agenda agenda = new Agenda(run -> List.copyOf(items));

    private static Run on(String screenId, boolean foundSomethingNew) {
        Observation seen = Observation.builder(Ending.COMPLETED)
                .screen(new Page().screen())
                .build();
        return new RunAt(
                Step.builder(FakeAppModel.DEFAULT, seen).screenId(screenId).build(), foundSomethingNew);
    }

    private double weightOn(String screenId) {
        return agenda.weight(on(screenId, false));
    }

    @Test
    void what_is_taken_on_one_screen_lowers_the_need_there_and_less_so_on_another_of_its_place() {
        double atFirst = weightOn("one");
        assertThat(weightOn("other")).isEqualTo(atFirst);

        assertThat(agenda.take(on("one", false))).containsExactly(Event.rotate());

        assertThat(weightOn("other")).isLessThan(atFirst).isGreaterThan(weightOn("one"));
    }

    @Test
    void an_item_that_a_known_screen_gains_is_noticed_within_a_few_visits() {
        double atFirst = weightOn("one");
        agenda.take(on("one", false));
        weightOn("one");
        items.add(Agenda.Item.of("home", Event.background()));

        assertThat(IntStream.range(0, 8).mapToDouble(visit -> weightOn("one"))).endsWith(atFirst);
    }

    @Test
    void a_screen_that_long_gains_nothing_is_seldom_listed_but_still_watched() {
        AtomicInteger listings = new AtomicInteger();
        Agenda counted = new Agenda(run -> {
            listings.incrementAndGet();
            return List.copyOf(items);
        });
        double atFirst = counted.weight(on("one", false));
        counted.take(on("one", false));
        IntStream.range(0, 1000).forEach(visit -> counted.weight(on("one", false)));
        assertThat(listings).hasValueLessThan(25);

        items.add(Agenda.Item.of("home", Event.background()));

        assertThat(IntStream.range(0, 64).mapToDouble(visit -> counted.weight(on("one", false))))
                .endsWith(atFirst);
    }

    @Test
    void it_is_noticed_at_once_after_a_discovery_or_where_there_was_none() {
        double atFirst = weightOn("one");
        agenda.take(on("one", false));
        weightOn("one");
        items.clear();
        assertThat(weightOn("empty")).isZero();

        items.add(Agenda.Item.of("home", Event.background()));

        assertThat(agenda.weight(on("one", true))).isEqualTo(atFirst);
        assertThat(weightOn("empty")).isEqualTo(atFirst);
    }
}
