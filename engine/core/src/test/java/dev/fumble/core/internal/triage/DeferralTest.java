package dev.fumble.core.internal.triage;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fumble.core.internal.budget.Budget;
import dev.fumble.core.internal.budget.Pace;
import java.time.Duration;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DeferralTest {
    @ParameterizedTest(name = "{0} s, at {1} s and {2} events, {3}, {4} waiting: {5}")
    @CsvSource({
        "3600, 10, 100, FRUITFUL, 10, EVERYTHING",
        "3600, 10, 100, FRUITFUL, 11, NOTHING",
        "3600, 10, 100, SLOW, 1, NOTHING",
        "3600, 10, 12000, FRUITFUL, 1, NOTHING",
        "3600, 180, 100, FRUITFUL, 1, NOTHING",
        "90, 10, 100, FRUITFUL, 11, CRASHES",
        "90, 10, 12000, SLOW, 20, CRASHES",
        "90, 10, 12000, SLOW, 21, NOTHING",
        "90, 10, 12000, DRY, 1, NOTHING"
    })
    void triage_waits_only_while_the_search_gains_by_it(
            int seconds, int elapsed, int events, Pace pace, int waiting, Deferral expected) {
        long[] now = {0};
        Budget budget = new Budget(Duration.ofSeconds(seconds), Long.MAX_VALUE, () -> now[0]);
        budget.start();
        budget.spend(budget.reserve(events), events);
        now[0] = Duration.ofSeconds(elapsed).toNanos();

        assertThat(Deferral.of(budget, pace, waiting)).isEqualTo(expected);
    }
}
