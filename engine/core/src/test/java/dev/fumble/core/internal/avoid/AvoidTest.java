package dev.fumble.core.internal.avoid;

import static dev.fumble.core.screen.Selector.id;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.fumble.core.InputException;
import dev.fumble.core.device.Device;
import dev.fumble.core.device.Ending;
import dev.fumble.core.device.Observation;
import dev.fumble.core.event.Event;
import dev.fumble.core.screen.Bounds;
import dev.fumble.core.screen.Selector;
import dev.fumble.core.screen.Widget;
import dev.fumble.core.screen.Widget.Trait;
import dev.fumble.core.testing.FakeDevices;
import dev.fumble.core.testing.ModelApp;
import dev.fumble.core.testing.Page;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class AvoidTest {
    private final FakeDevices devices = new FakeDevices(launches -> new Settings());

    /** A list whose second row deletes the account, with a button that floats over that row. */
    private static final class Settings extends ModelApp {
        @Override
        protected void home(Page page) {
            Widget title = at("title", 10, 15)
                    .text("DELETE\u00a0ACCOUNT")
                    .description("Danger")
                    .build();
            Widget row = at("row", 10, 20, Trait.CLICKABLE)
                    .child(title)
                    .child(at("summary", 15, 18).build())
                    .child(at("switch", 18, 20, Trait.CLICKABLE).build())
                    .build();
            Widget card = at("card", 20, 40, Trait.CLICKABLE)
                    .child(at("caption", 20, 25).build())
                    .child(at("share", 25, 30, Trait.CLICKABLE).build())
                    .child(at("buy", 30, 40, Trait.CLICKABLE).build())
                    .build();
            page.widget(at("list", 0, 40, Trait.LIST, Trait.SCROLLS_DOWN)
                            .child(at("about", 0, 10, Trait.CLICKABLE).build())
                            .child(row)
                            .child(card)
                            .build())
                    .widget(at("floating", 19, 20, Trait.CLICKABLE).build())
                    .button(
                            "billing",
                            () -> open(next -> next.activity("pay.Billing").button("pay", () -> {})));
        }

        private static Widget.Builder at(String id, int top, int bottom, Trait... traits) {
            Widget.Builder widget = Widget.builder("View").id(id).bounds(new Bounds(0, top, 100, bottom));
            Stream.of(traits).forEach(trait -> widget.trait(trait, true));
            return widget;
        }
    }

    static Stream<Event> couldHitTheRow() {
        return Stream.of(
                Event.tap(id("title")),
                Event.tap(id("row")),
                Event.tap(id("summary")),
                Event.tap(id("switch")),
                Event.tap(id("floating")),
                Event.tap(id("list"), 50, 30),
                Event.tap(Selector.type("FrameLayout")),
                Event.longPress(id("row")),
                Event.type(id("row"), "x"),
                Event.of("hold", id("row"), Map.of()),
                Event.of("swipe", id("list"), Map.of("direction", "left")),
                Event.of("drag", id("about"), Map.of("x", "50", "y", "30")),
                Event.scroll(id("list"), Event.Direction.LEFT),
                Event.of("notification", null, Map.of("label", "Delete account")),
                Event.key("ENTER"));
    }

    @ParameterizedTest
    @MethodSource("couldHitTheRow")
    void an_event_that_could_hit_an_avoided_widget_stops_its_batch(Event event) {
        Observation seen = launch("Delete account").perform(List.of(Event.tap(id("about")), event, Event.back()));

        assertThat(seen.ending()).isEqualTo(Ending.DIVERGED);
        assertThat(seen.performed()).isOne();
        assertThat(seen.screen()).isPresent();
        assertThat(devices.events).hasValue(1);
    }

    @Test
    void the_rest_of_the_screen_can_be_used_and_scrolled() {
        List<Event> events =
                List.of(Event.tap(id("share")), Event.scroll(id("list"), Event.Direction.DOWN), Event.key("MENU"));

        assertThat(launch("Delete account").perform(events).performed()).isEqualTo(3);
    }

    @ParameterizedTest
    @ValueSource(strings = {"title", "row", "Delete account", "danger", "delete*"})
    void strategies_see_it_as_disabled_whatever_it_is_named_by(String name) {
        assertThat(disabled(launch(name).reset())).containsExactly("row", "title", "summary", "switch", "floating");
    }

    @Test
    void a_row_that_holds_an_avoided_button_is_barred_but_its_other_buttons_are_not() {
        Device device = launch("buy");

        assertThat(Stream.of("card", "caption", "buy", "share")
                        .map(name ->
                                device.perform(List.of(Event.tap(id(name)))).performed()))
                .containsExactly(0, 0, 0, 1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"model.pay.Billing", ".pay.Billing", "pay.*"})
    void an_avoided_activity_gets_no_intent_and_can_only_be_left(String name) {
        Device device = launch(name);
        Event intent = Event.of("intent", null, Map.of("component", "model.pay.Billing", "action", "VIEW"));
        assertThat(device.perform(List.of(intent)).performed()).isZero();

        Observation opened = device.perform(List.of(Event.tap(id("billing")), Event.tap(id("pay"))));

        assertThat(opened.performed()).isOne();
        assertThat(disabled(opened)).contains("pay");
        assertThat(device.perform(List.of(Event.menu())).performed()).isZero();
        assertThat(disabled(device.perform(List.of(Event.back())))).isEmpty();
    }

    @Test
    void the_language_stays_as_it_is_unless_no_name_can_be_a_label() {
        List<Event> change = List.of(Event.of("setting", null, Map.of("name", "language", "value", "de")));

        assertThat(Stream.of("Delete", "Delete account", "Wait...", "delete_account", "PayActivity", ".pay.Billing")
                        .map(name -> launch(name).perform(change).performed()))
                .containsExactly(0, 0, 0, 1, 1, 1);
    }

    @Test
    void an_intent_cannot_name_an_avoided_activity_without_its_package() {
        Event intent = Event.of("intent", null, Map.of("component", ".pay.Billing", "action", "VIEW"));

        assertThat(Stream.of("model.pay.Billing", "other.pay.Billing")
                        .map(name -> launch(name).perform(List.of(intent)).performed()))
                .containsExactly(0, 1);
    }

    static Stream<Event> couldReachAnyWidget() {
        return Stream.of(Event.doubleTap(id("about")), Event.of("homeScreen", null, Map.of()));
    }

    @ParameterizedTest
    @MethodSource("couldReachAnyWidget")
    void what_could_reach_a_widget_on_another_screen_is_refused_while_one_may_be_avoided(Event event) {

        assertThat(Stream.of("Log out", "log_out", "PayActivity", ".pay.Billing")
                        .map(name -> launch(name).perform(List.of(event)).performed()))
                .containsExactly(0, 0, 1, 1);
    }

    @Test
    void a_blank_name_is_an_error() {
        assertThatThrownBy(() -> new Avoided(List.of(" "))).isInstanceOf(InputException.class);
    }

    private Device launch(String name) {
        Device device = new Avoided(List.of(name)).on(devices.open(), "model");
        device.reset();
        return device;
    }

    private static List<String> disabled(Observation seen) {
        return seen.screen().orElseThrow().widgets().stream()
                .filter(widget -> widget.is(Trait.DISABLED))
                .map(Widget::id)
                .toList();
    }
}
