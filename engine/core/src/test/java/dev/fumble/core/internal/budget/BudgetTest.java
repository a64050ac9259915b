package dev.fumble.core.internal.budget;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BudgetTest {
    @ParameterizedTest
    @CsvSource(textBlock = """
            # minutes, most events, events in the first minute, generosity
                    5,  1000000000,  15000, 1
                   15,  1000000000,  15000, 3
                  360,  1000000000,  15000, 6
                  360,  1000000000,     30, 1
                  360,        1500,   1000, 1
                     ,      150000,  15000, 2
            """)
    void shrinking_grows_with_the_events_that_a_search_is_set_to_reach(
            Integer minutes, long maxEvents, int events, int generosity) {
        AtomicLong now = new AtomicLong();
        Budget budget = new Budget(minutes == null ? null : Duration.ofMinutes(minutes), maxEvents, now::get);
        budget.start();
        budget.spend(budget.reserve(events), events);
        now.set(Duration.ofMinutes(1).toNanos());

        assertThat(budget.generosity()).isEqualTo(generosity);
    }

    @Test
    void under_a_deadline_only_the_events_so_far_count() {
        Budget budget = new Budget(null, Long.MAX_VALUE, () -> 0);
        budget.expectDeadline();
        budget.start();
        assertThat(budget.generosity()).isEqualTo(1);

        budget.spend(budget.reserve(150_000), 150_000);
        assertThat(budget.generosity()).isEqualTo(2);
    }
}
