package dev.fumble.strategies.internal.common;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class LedgerTest {
    private final Ledger ledger = new Ledger();

    @Test
    void the_oldest_place_is_forgotten_only_when_the_ledger_is_full() {
        ledger.add("first", "rotation");
        for (int i = 1; i < Recent.MOST_KEYS; i++) {
            ledger.add("place " + i / 10, "deed " + i);
            ledger.add("first", "rotation");
        }
        assertThat(ledger.at("first")).containsExactly("rotation");

        ledger.add("last", "call");

        assertThat(ledger.at("first")).isEmpty();
        assertThat(ledger.at("place 0")).hasSize(9);
        assertThat(ledger.at("last")).containsExactly("call");
    }
}
