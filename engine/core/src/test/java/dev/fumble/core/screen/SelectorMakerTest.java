package dev.fumble.core.screen;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fumble.core.screen.Widget.Trait;
import dev.fumble.core.testing.Page;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SelectorMakerTest {
    @Test
    void a_unique_id_comes_first() {
        Widget save = Widget.builder("Button").id("save").text("Save").build();

        assertThat(new Page().widget(save).screen().selectorOf(save)).isEqualTo(Selector.id("save"));
    }

    @Test
    void a_field_is_named_by_its_hint_and_not_by_what_it_holds() {
        Widget field = Widget.builder("EditText")
                .text("typed")
                .hint("Name")
                .trait(Trait.EDITABLE, true)
                .build();

        assertThat(new Page().widget(field).screen().selectorOf(field)).isEqualTo(Selector.text("Name"));
    }

    @Test
    void a_row_is_named_by_a_text_inside_it_but_not_by_a_button_or_a_date() {
        Widget row = Widget.builder("LinearLayout")
                .trait(Trait.CLICKABLE, true)
                .child(Widget.builder("Button")
                        .text("Delete")
                        .trait(Trait.CLICKABLE, true)
                        .build())
                .child(Widget.builder("TextView").text("12:30").build())
                .child(Widget.builder("TextView").text("Lunch").build())
                .build();

        assertThat(new Page().widget(row).screen().selectorToPress(row)).isEqualTo(Selector.text("Lunch"));
    }

    @ParameterizedTest
    @CsvSource({
        "Duration: 27 sec, Duration: 3 sec",
        "10:00 - ..., 10:02 - ...",
        "0:07, 0:09",
        "2 minutes ago, 1 minute ago",
        "\u0661:\u0660\u0660, \u0661:\u0660\u0662"
    })
    void a_row_that_shows_only_a_clock_is_found_again_when_the_clock_has_moved(String now, String later) {
        Widget row = rowSaying(now);
        Widget laterRow = rowSaying(later);

        Selector selector =
                listOf(Screen.Layer.ACTIVITY, rowSaying("Lunch"), row).selectorToPress(row);

        assertThat(selector.find(listOf(Screen.Layer.ACTIVITY, rowSaying("Lunch"), laterRow)))
                .containsSame(laterRow);
    }

    @Test
    void an_option_keeps_its_text_though_that_is_a_time() {
        Widget row = rowSaying("5 minutes");
        Widget radio = Widget.builder("RadioButton")
                .text("5 minutes")
                .trait(Trait.CHECKABLE, true)
                .build();

        assertThat(listOf(Screen.Layer.DIALOG, row).selectorToPress(row)).isEqualTo(Selector.text("5 minutes"));
        assertThat(listOf(Screen.Layer.ACTIVITY, radio).selectorToPress(radio)).isEqualTo(Selector.text("5 minutes"));
    }

    @Test
    void a_count_is_no_clock() {
        Widget row = rowSaying("5 songs");

        assertThat(listOf(Screen.Layer.ACTIVITY, row).selectorToPress(row)).isEqualTo(Selector.text("5 songs"));
    }

    private static Widget rowSaying(String text) {
        return Widget.builder("LinearLayout")
                .trait(Trait.CLICKABLE, true)
                .child(Widget.builder("TextView").text(text).build())
                .build();
    }

    private static Screen listOf(Screen.Layer layer, Widget... rows) {
        Widget.Builder list = Widget.builder("ListView").trait(Trait.LIST, true);
        List.of(rows).forEach(list::child);
        return Screen.of("Main", layer, list.build());
    }

    @Test
    void every_widget_of_any_screen_is_found_by_its_selector() {
        Random random = new Random(1);
        for (int i = 0; i < 200; i++) {
            Screen screen = Screen.of("Main", Screen.Layer.ACTIVITY, randomTree(random, 3));
            for (Widget widget : screen.widgets()) {
                assertThat(screen.selectorOf(widget).find(screen)).containsSame(widget);
            }
        }
    }

    private static Widget randomTree(Random random, int depth) {
        Supplier<String> name = () -> List.of("", "", "a", "b").get(random.nextInt(4));
        Widget.Builder widget = Widget.builder(
                        List.of("x.View", "y.View", "Button").get(random.nextInt(3)))
                .id(name.get())
                .text(name.get())
                .hint(name.get())
                .description(name.get())
                .trait(Trait.EDITABLE, random.nextInt(4) == 0);
        for (int i = depth == 0 ? 0 : random.nextInt(4); i > 0; i--) {
            widget.child(randomTree(random, depth - 1));
        }
        return widget.build();
    }
}
