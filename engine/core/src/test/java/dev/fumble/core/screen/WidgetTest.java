package dev.fumble.core.screen;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.fumble.core.screen.Widget.Trait;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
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

    @Test
    void a_widget_keeps_its_children_when_its_builder_goes_on() {
        Widget first = Widget.builder("Label").build();
        Widget second = Widget.builder("Label").build();
        Widget.Builder builder = Widget.builder("Group").child(first);
        Widget early = builder.build();

        assertThat(builder.child(second).build().children()).containsExactly(first, second);
        assertThat(early.children()).containsExactly(first);
        assertThatThrownBy(() -> early.children().set(0, second)).isInstanceOf(UnsupportedOperationException.class);
        assertThatThrownBy(() -> early.children().get(1)).isInstanceOf(IndexOutOfBoundsException.class);
    }

    @Test
    void a_screen_lists_those_with_a_trait_each_before_its_children() {
        Widget inner = Widget.builder("Button").trait(Trait.CLICKABLE, true).build();
        Widget row =
                Widget.builder("Row").trait(Trait.CLICKABLE, true).child(inner).build();
        Widget last = Widget.builder("Button").trait(Trait.CLICKABLE, true).build();
        Widget root = Widget.builder("Group").child(row).child(last).build();
        Screen screen = Screen.of("Main", Screen.Layer.ACTIVITY, root);

        assertThat(screen.widgets()).containsExactly(root, row, inner, last);
        assertThat(screen.widgetsWith(Trait.CLICKABLE)).containsExactly(row, inner, last);
        assertThat(screen.widgetsWith(Trait.EDITABLE)).isEmpty();
    }
}
