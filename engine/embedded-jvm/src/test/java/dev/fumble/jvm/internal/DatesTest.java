package dev.fumble.jvm.internal;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DatesTest extends WorkerTestBase {
    @ParameterizedTest
    @CsvSource({
        "UTC, UTC",
        "America/New_York, EDT",
        "Europe/Berlin, GMT+02:00",
        "Asia/Shanghai, GMT+08:00",
        "Asia/Kathmandu, GMT+05:45"
    })
    void a_date_reads_its_own_text(String zone, String name) {
        assertThat(worker.run("Times.readBack " + zone)).isEqualTo(name + " true");
    }

    @Test
    void a_negative_offset_before_the_year_is_refused_as_on_android() {
        assertThat(worker.run("Times.readBack America/Sao_Paulo"))
                .isEqualTo("threw java.lang.IllegalArgumentException");
    }

    @ParameterizedTest
    @CsvSource({"UTC, +0000 GMT+00:00 +00:00", "America/St_Johns, -0230 GMT-02:30 -02:30"})
    void more_letters_give_an_offset_its_colon(String zone, String offsets) {
        assertThat(worker.run("Times.offsets " + zone)).isEqualTo(offsets);
    }

    @ParameterizedTest
    @CsvSource({"Europe/Moscow, 2012-01-01 04:00 GMT+04:00", "America/New_York, 2011-12-31 19:00 EST"})
    void a_format_names_the_offset_that_a_zone_had_at_the_time(String zone, String text) {
        assertThat(worker.run("Times.longAgo " + zone)).isEqualTo(text + " true");
    }

    @Test
    void a_year_has_twelve_months_and_any_style_names_them() {
        assertThat(worker.run("Times.names")).isEqualTo("12 12 Jun MEZ");
    }

    @Test
    void a_localized_pattern_has_the_letters_of_any_other() {
        assertThat(worker.run("Times.localizedPattern")).isEqualTo("ccc LLLL Wed June IllegalArgumentException");
    }
}
