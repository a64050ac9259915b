package dev.fumble.core.internal.ci;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fumble.core.screen.Screen;
import dev.fumble.core.screen.Selector;
import dev.fumble.core.screen.Widget;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class LandmarkTest {
    private static final AppTexts NO_TEXTS = new AppTexts(Map.of());
    private static final AppTexts ENGLISH = new AppTexts(Map.of("share", Set.of("Share"), "delete", Set.of("Delete")));
    private static final Selector SHARE = Selector.text("Share");

    private static Widget button(String id, String text) {
        return Widget.builder("Button").id(id).text(text).build();
    }

    private static Widget group(Widget... children) {
        Widget.Builder group = Widget.builder("Group");
        Stream.of(children).forEach(group::child);
        return group.build();
    }

    private static Screen screen(Widget... widgets) {
        return Screen.of("Main", Screen.Layer.ACTIVITY, group(widgets));
    }

    private static Screen menu(String... titles) {
        return screen(Stream.of(titles).map(title -> button("title", title)).toArray(Widget[]::new));
    }

    private static Optional<Landmark.Match> follow(Selector selector, Screen before, Screen after, AppTexts now) {
        return Landmark.of(selector.find(before).orElseThrow(), before, ENGLISH).find(selector, after, now);
    }

    private static Landmark.Match sure(Screen screen, int child) {
        return new Landmark.Match(screen.root().children().get(child), true);
    }

    private static Landmark.Match guess(Screen screen, int child) {
        return new Landmark.Match(screen.root().children().get(child), false);
    }

    @Test
    void a_label_is_followed_through_its_string_resource_wherever_it_moves() {
        Screen german = menu("Neu", "Löschen", "Teilen");
        AppTexts texts = new AppTexts(Map.of("share", Set.of("Share", "Teilen"), "delete", Set.of("Löschen")));

        assertThat(follow(SHARE, menu("Share", "Delete"), german, texts)).contains(sure(german, 2));
    }

    @Test
    void a_widget_with_a_new_id_is_known_by_its_label() {
        Screen after = screen(button("cancel", "Cancel"), button("confirm", "Save"));

        assertThat(follow(Selector.id("save"), screen(button("save", "Save")), after, NO_TEXTS))
                .contains(sure(after, 1));
    }

    @Test
    void a_removed_widget_is_not_replaced_by_its_neighbour_or_its_namesake() {
        Screen before = screen(button("save", "Save"), button("save_note", "Save"));

        assertThat(follow(Selector.id("save"), before, screen(button("save_note", "Save")), NO_TEXTS))
                .isEmpty();
        assertThat(follow(SHARE, menu("Share", "Delete"), menu("Delete"), ENGLISH))
                .isEmpty();
    }

    @Test
    void another_label_in_the_same_place_is_only_a_guess() {
        Screen after = menu("Print", "Delete");

        assertThat(follow(SHARE, menu("Share", "Delete"), after, ENGLISH)).contains(guess(after, 0));
    }

    @Test
    void an_index_follows_its_row_and_not_its_position() {
        Widget tea = group(Widget.builder("Text").text("Tea").build(), button("remove", ""));
        Widget rice = group(Widget.builder("Text").text("Rice").build(), button("remove", ""));
        Widget salt = group(Widget.builder("Text").text("Salt").build(), button("remove", ""));
        Selector second = Selector.id("remove").withIndex(1);

        assertThat(follow(second, screen(tea, rice), screen(rice, tea), NO_TEXTS))
                .contains(new Landmark.Match(rice.children().get(1), true));
        assertThat(follow(second, screen(tea, rice), screen(tea, salt), NO_TEXTS))
                .contains(new Landmark.Match(salt.children().get(1), false));
    }

    @Test
    void widgets_that_nothing_tells_apart_are_sure_only_while_they_are_as_many() {
        Selector second = Selector.type("Button").withIndex(1);
        Screen two = screen(button("", ""), button("", ""));
        Screen three = screen(button("", ""), button("", ""), button("", ""));

        assertThat(follow(second, two, two, NO_TEXTS)).contains(sure(two, 1));
        assertThat(follow(second, two, three, NO_TEXTS)).contains(guess(three, 1));
    }

    @Test
    void the_same_selector_in_another_activity_is_only_a_guess() {
        Screen other = Screen.of("Other", Screen.Layer.ACTIVITY, menu("Share").root());

        assertThat(follow(SHARE, menu("Share"), other, ENGLISH)).contains(guess(other, 0));
    }
}
