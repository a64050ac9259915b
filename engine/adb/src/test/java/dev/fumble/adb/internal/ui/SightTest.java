package dev.fumble.adb.internal.ui;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fumble.agent.internal.wire.Box;
import dev.fumble.agent.internal.wire.Display;
import dev.fumble.agent.internal.wire.Node;
import dev.fumble.agent.internal.wire.Touch;
import dev.fumble.agent.internal.wire.Window;
import dev.fumble.core.screen.Selector;
import dev.fumble.core.screen.Widget;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

class SightTest {
    private static final Box DISPLAY = new Box(0, 0, 100, 200);

    private static Node button(String id, String text, int top) {
        return new Node(
                "android.widget.Button",
                id,
                text,
                "",
                "",
                0,
                new Box(0, top, 100, top + 10),
                Set.of(Node.Flag.CLICKABLE),
                List.of());
    }

    private static Window window(String owner, Node... children) {
        return new Window(
                owner,
                true,
                DISPLAY,
                new Node("android.widget.FrameLayout", "", "", "", "", 0, DISPLAY, Set.of(), List.of(children)));
    }

    private static Sight sight(Window... windows) {
        return new Sight(new Display(DISPLAY, List.of(windows)), "app");
    }

    @Test
    void a_widget_under_a_system_bar_is_covered_and_may_not_be_touched() {
        Window bar = new Window("", false, new Box(0, 190, 100, 200), null);
        Sight sight = sight(window("app", button("app:id/low", "", 190), button("app:id/high", "", 50)), bar);
        assertThat(sight.find(Selector.id("low")).orElseThrow().traits()).contains(Widget.Trait.COVERED);
        assertThat(sight.find(Selector.id("high")).orElseThrow().traits()).doesNotContain(Widget.Trait.COVERED);
        assertThat(sight.mayTouch(new Touch.Point(50, 195))).isFalse();
        assertThat(sight.mayTouch(new Touch.Point(50, 55))).isTrue();
    }

    @Test
    void a_permission_dialog_offers_only_its_answers_under_the_embedded_devices_names() {
        String ids = "com.android.permissioncontroller:id/";
        Sight sight = sight(window(
                "com.google.android.permissioncontroller",
                button(ids + "detail_message", "Allow in settings", 10),
                button(ids + "permission_allow_foreground_only_button", "While using the app", 30),
                button(ids + "permission_deny_button", "Don't allow", 50)));
        assertThat(sight.screen("").widgets())
                .filteredOn(widget -> widget.is(Widget.Trait.CLICKABLE))
                .extracting(Widget::id)
                .containsExactly("permission_allow_button", "permission_deny_button");
    }

    @Test
    void the_toolbar_of_a_selection_offers_nothing_because_it_could_paste_the_owners_clipboard() {
        Box box = new Box(0, 10, 100, 20);
        String labelId = "android:id/floating_toolbar_menu_item_text";
        Node label = new Node("android.widget.TextView", labelId, "Paste", "", "", 0, box, Set.of(), List.of());
        Node paste = new Node(
                "android.widget.LinearLayout",
                "",
                "",
                "",
                "Paste",
                0,
                box,
                Set.of(Node.Flag.CLICKABLE),
                List.of(label));

        assertThat(sight(window("app", paste, button("app:id/bold", "", 50)))
                        .screen("")
                        .widgets())
                .filteredOn(widget -> widget.is(Widget.Trait.CLICKABLE))
                .extracting(Widget::id)
                .containsExactly("bold");
    }

    @Test
    void another_app_and_the_installer_show_no_widget() {
        for (String owner : List.of("com.bank", "com.android.packageinstaller")) {
            Sight sight = sight(window(owner, button("android:id/button1", "Fumble helper", 10)));
            assertThat(sight.screen("").root().children()).isEmpty();
            assertThat(sight.answerToSystemDialog()).isEmpty();
        }
    }

    @Test
    void a_review_of_permissions_ends_with_continue_and_only_the_systems_does() {
        String ids = "com.android.permissioncontroller:id/";
        Node[] buttons = {button(ids + "cancel_button", "Cancel", 10), button(ids + "continue_button", "Continue", 30)};
        assertThat(sight(window("com.google.android.permissioncontroller", buttons))
                        .endOfPermissionReview())
                .contains(new Touch.Point(50, 35));
        assertThat(sight(window("com.bank", buttons)).endOfPermissionReview()).isEmpty();
    }

    @Test
    void just_once_is_pressed_only_for_the_helper() {
        Node once = button("android:id/button_once", "Just once", 30);
        Node row = button("android:id/text1", "Fumble helper", 50);
        assertThat(sight(window("android", button("android:id/title", "Open with Camera", 10), once, row))
                        .answerToSystemDialog())
                .contains(new Touch.Point(50, 55));
        assertThat(sight(window("android", button("android:id/title", "Open with Fumble helper", 10), once))
                        .answerToSystemDialog())
                .contains(new Touch.Point(50, 35));
    }
}
