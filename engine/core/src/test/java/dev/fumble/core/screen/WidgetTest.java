package dev.fumble.core.screen;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fumble.core.screen.Widget.Trait;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class WidgetTest {
    /** Traits share one int, so this fails when they outgrow it. */
    @ParameterizedTest
    @EnumSource
    void a_trait_is_kept_apart_from_all_others(Trait trait) {
        Widget widget = Widget.builder("android.view.View").trait(trait, true).build();

        assertThat(widget.traits()).containsExactly(trait);
        assertThat(Stream.of(Trait.values()).filter(widget::is)).containsExactly(trait);
    }
}
