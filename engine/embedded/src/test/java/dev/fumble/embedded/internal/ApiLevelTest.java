package dev.fumble.embedded.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.fumble.core.InputException;
import dev.fumble.core.app.AppModel;
import java.lang.reflect.Proxy;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ApiLevelTest {
    private static final List<ApiLevel> ALL = List.of(ApiLevel.values());

    @ParameterizedTest
    @CsvSource({"4, 4, 28", "15, 25, 28", "21, 28, 28", "21, 29, 35", "30, 28, 35", "24, 35, 35", "24, 37, 35"})
    void the_manifest_chooses_the_level(int minSdk, int targetSdk, int expected) {
        assertThat(ApiLevel.choose(app(minSdk, targetSdk), Optional.empty(), ALL)
                        .number())
                .isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource({"9, 19, 22, 25", "15, 25, 27, 25", "26, 26, 27, 28", "15, 25, 28, 28", "21, 30, 32, 35"})
    void only_a_maximum_below_28_chooses_25(int minSdk, int targetSdk, int maxSdk, int expected) {
        assertThat(ApiLevel.choose(app(minSdk, targetSdk, maxSdk), Optional.empty(), ALL)
                        .number())
                .isEqualTo(expected);
    }

    @Test
    void a_request_overrides_the_manifest() {
        assertThat(ApiLevel.choose(app(21, 34), Optional.of(ApiLevel.API_25), ALL))
                .isEqualTo(ApiLevel.API_25);
    }

    @Test
    void a_request_below_the_apps_minimum_lists_the_levels_that_would_do() {
        assertThatThrownBy(() -> ApiLevel.choose(app(26, 28), Optional.of(ApiLevel.API_25), ALL))
                .isInstanceOf(InputException.class)
                .hasMessageContainingAll("com.example", "26", "Valid choices: 28, 35.");
    }

    @Test
    void an_app_that_is_too_new_for_every_level_is_refused() {
        assertThatThrownBy(() -> ApiLevel.choose(app(36, 36), Optional.empty(), ALL))
                .isInstanceOf(InputException.class)
                .hasMessageContainingAll("com.example", "36", "25, 28, 35");
    }

    @Test
    void an_unknown_level_lists_the_valid_ones() {
        assertThatThrownBy(() -> EmbeddedOptions.builder().apiLevel(19))
                .isInstanceOf(InputException.class)
                .hasMessageContainingAll("19", "Valid choices", "28");
    }

    @Test
    void there_is_a_note_only_when_the_app_targets_a_newer_level() {
        assertThat(ApiLevel.API_28.noteFor(app(21, 28))).isEmpty();
        assertThat(ApiLevel.API_28.noteFor(app(21, 34)).orElseThrow()).contains("34", "28");
    }

    private static AppModel app(int minSdk, int targetSdk) {
        return app(minSdk, targetSdk, Integer.MAX_VALUE);
    }

    /** A proxy, so that methods added to the model need no change here. */
    private static AppModel app(int minSdk, int targetSdk, int maxSdk) {
        Map<String, Object> values =
                Map.of("packageName", "com.example", "minSdk", minSdk, "targetSdk", targetSdk, "maxSdk", maxSdk);
        return (AppModel) Proxy.newProxyInstance(
                AppModel.class.getClassLoader(),
                new Class<?>[] {AppModel.class},
                (proxy, method, arguments) -> values.get(method.getName()));
    }
}
