package dev.fumble.oracles.internal.compare;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NamesTest {
    @ParameterizedTest
    @CsvSource({
        "Due at 9:30, Due at …",
        "5 min left, … left",
        "Just NOW, …",
        "Moments ago, …",
        "Go to row 12, Go to row 12",
        "Groceries, Groceries"
    })
    void what_a_clock_changes_is_taken_out_of_a_text(String text, String rest) {
        assertThat(Names.timeless(text)).isEqualTo(rest);
    }
}
