package dev.fumble.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.fumble.core.FumbleException;
import dev.fumble.core.extension.Finding;
import dev.fumble.core.internal.triage.ReplayResult;
import dev.fumble.core.report.Replay;
import java.util.Iterator;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AttemptsTest {
    /** Each word is the verdict of one try, or LOST for a device that was. */
    private static Attempts attempts(String script) {
        Iterator<String> words = List.of(script.split(" ")).iterator();
        return Attempts.of(3, () -> {
            String word = words.next();
            if (word.equals("LOST")) {
                throw new FumbleException("The device was lost");
            }
            return new ReplayResult(
                    Replay.Verdict.valueOf(word),
                    word,
                    null,
                    word.startsWith("FAILED") ? List.of(Finding.of("bug", "Bug")) : List.of());
        });
    }

    @ParameterizedTest
    @CsvSource({
        "FAILED, FAILED, 1",
        "PASSED PASSED FAILED, FAILED, 3",
        "LOST FAILED_DIFFERENTLY, FAILED_DIFFERENTLY, 2",
        "PASSED PASSED PASSED, PASSED, 3",
        "NOT_FOLLOWED PASSED NOT_FOLLOWED, PASSED, 3",
        "NOT_FOLLOWED LOST LOST, NOT_FOLLOWED, 3"
    })
    void one_failure_decides_and_a_pass_needs_every_try(String script, Replay.Verdict verdict, int count) {
        Attempts attempts = attempts(script);

        assertThat(attempts.deciding().verdict()).isEqualTo(verdict);
        assertThat(attempts.count()).isEqualTo(count);
    }

    @Test
    void a_device_that_is_lost_each_time_is_a_failure_of_ours() {
        assertThatThrownBy(() -> attempts("LOST LOST LOST")).hasMessage("The device was lost");
    }
}
