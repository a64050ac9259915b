package dev.fumble.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DefaultsTest {
    private static final Path HOME = Path.of("home").toAbsolutePath();

    @Test
    void the_cache_folder_follows_the_environment() {
        String shared = HOME.resolve("shared").toString();

        assertThat(Defaults.cacheDir(Map.of("FUMBLE_CACHE_DIR", "own", "XDG_CACHE_HOME", shared), HOME))
                .isEqualTo(Path.of("own"));
        assertThat(Defaults.cacheDir(Map.of("FUMBLE_CACHE_DIR", "", "XDG_CACHE_HOME", shared), HOME))
                .isEqualTo(HOME.resolve("shared/fumble"));
        assertThat(Defaults.cacheDir(Map.of("XDG_CACHE_HOME", "relative"), HOME))
                .isEqualTo(HOME.resolve(".cache/fumble"));
    }

    @ParameterizedTest
    @CsvSource({
        ",,, false",
        "PT29M,,, false",
        "PT30M,,, true",
        "PT6H, PT20M,, false",
        ", PT1H,, true",
        ",, 1000000, true"
    })
    void only_a_campaign_that_may_be_long_gets_the_optimising_compiler(
            Duration time, Duration deadline, Long maxEvents, boolean expected) {
        Options options = new Options(List.of(Path.of("app.apk")));
        options.time = time;
        options.deadline = deadline;
        options.maxEvents = maxEvents;

        assertThat(Defaults.tieredAfter(options).isPresent()).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource({"2, 16, 2", "16, 8, 3", "4, 2, 1"})
    void there_are_as_many_workers_as_cores_and_memory_allow(int cores, long gigabytes, int workers) {
        assertThat(Defaults.workers(cores, gigabytes << 30)).isEqualTo(workers);
    }
}
