package dev.fumble.core.internal.observe;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class TextClassTest {
    @Test
    void words_are_plain_from_two_characters_until_they_are_very_long() {
        assertThat(TextClass.of("a")).isEqualTo(TextClass.ONE_CHARACTER);
        assertThat(TextClass.of("a1")).isEqualTo(TextClass.PLAIN);
        assertThat(TextClass.of("a".repeat(199))).isEqualTo(TextClass.PLAIN);
        assertThat(TextClass.of("a".repeat(200))).isEqualTo(TextClass.VERY_LONG);
        assertThat(TextClass.of("two words\n")).isEqualTo(TextClass.LINES);
        assertThat(TextClass.of("12")).isEqualTo(TextClass.NUMBER);
    }
}
