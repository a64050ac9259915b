package dev.fumble.os.internal.patch;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class NativePressureTest {
    private final NativePressure pressure = new NativePressure(100);

    @Test
    void what_is_freed_in_time_calls_for_no_collection() {
        for (int i = 0; i < 10; i++) {
            assertThat(pressure.allocated(60)).isFalse();
            pressure.freed(60);
        }
    }

    @Test
    void what_survives_a_collection_does_not_call_for_the_next() {
        assertThat(pressure.allocated(101)).isTrue();

        assertThat(pressure.allocated(100)).isFalse();
        assertThat(pressure.allocated(1)).isTrue();
    }

    @Test
    void what_a_collection_frees_does_not_raise_the_next_limit() {
        assertThat(pressure.allocated(101)).isTrue();
        assertThat(pressure.allocated(10)).isFalse();
        pressure.freed(111);

        assertThat(pressure.allocated(100)).isFalse();
        assertThat(pressure.allocated(1)).isTrue();
    }
}
