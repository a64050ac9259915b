package dev.fumble.os.internal.patch;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class NumberingTest {
    private final Numbering numbering = new Numbering(4);

    @Test
    void equal_contents_have_one_number() {
        int number = numbering.of(new int[] {1, 2, 3});
        numbering.of(new int[] {1, 7, 3});

        assertThat(numbering.of(new int[] {1, 2, 3})).isEqualTo(number);
        assertThat(numbering.of(new int[0])).isEqualTo(numbering.of(new int[0]));
    }

    @Test
    void an_array_that_has_changed_gets_another_number() {
        int[] reused = {1, 2, 3};
        int before = numbering.of(reused);
        reused[1] = 7;

        assertThat(numbering.of(reused)).isNotEqualTo(before);
        assertThat(numbering.of(new int[] {1, 2, 3})).isEqualTo(before);
    }

    @Test
    void a_forgotten_number_is_not_given_again_and_none_is_zero() {
        assertThat(IntStream.range(0, 20).map(i -> numbering.of(new int[] {1, i, 3})))
                .doesNotHaveDuplicates()
                .doesNotContain(0);
    }
}
