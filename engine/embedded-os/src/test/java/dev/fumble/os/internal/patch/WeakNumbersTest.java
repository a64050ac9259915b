package dev.fumble.os.internal.patch;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;

class WeakNumbersTest {
    @Test
    void it_answers_as_a_map_would_in_any_order_of_questions_and_changes() {
        WeakNumbers numbers = new WeakNumbers();
        Map<Object, Integer> expected = new HashMap<>();
        List<Object> subjects = List.of(new Object(), new Object(), new Object(), new Object());
        Random random = new Random(1);
        for (int step = 1; step <= 1_000; step++) {
            Object subject = subjects.get(random.nextInt(subjects.size()));
            if (random.nextInt(5) == 0) {
                numbers.put(subject, step);
                expected.put(subject, step);
            } else {
                assertThat(numbers.get(subject)).isEqualTo(expected.getOrDefault(subject, 0));
            }
        }
    }
}
