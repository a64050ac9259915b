package dev.fumble.protocol.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.fumble.core.device.Ending;
import dev.fumble.core.device.Failure;
import dev.fumble.core.device.Limitation;
import dev.fumble.core.device.Observation;
import dev.fumble.core.event.Event;
import dev.fumble.core.screen.Bounds;
import dev.fumble.core.screen.Screen;
import dev.fumble.core.screen.Selector;
import dev.fumble.core.screen.Widget;
import java.io.IOException;
import java.io.StreamCorruptedException;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class CodecTest {
    private final Random random = new Random(1);
    private final KnownScreens screens = new KnownScreens();
    private final Vocabulary vocabulary = new Vocabulary();
    private final Glossary glossary = new Glossary();

    @Test
    void every_utf16_unit_survives_including_lone_surrogates() throws IOException {
        StringBuilder all = new StringBuilder();
        IntStream.rangeClosed(0, Character.MAX_VALUE).forEach(unit -> all.append((char) (0xffff - unit)));
        String longText = all.toString().repeat(20);

        assertThat(reader(new MessageWriter(vocabulary).text(longText)).text().equals(longText))
                .isTrue();
    }

    @Test
    void any_event_comes_back_equal() throws IOException {
        for (int i = 0; i < 500; i++) {
            Selector target =
                    Selector.id(text()).withText(text()).withDescription(text()).withType(text());
            Event event = Event.of(
                    text(),
                    random.nextBoolean() ? target.withIndex(random.nextInt(1000)) : null,
                    random.nextBoolean() ? Map.of("a" + text(), text(), "b" + text(), text()) : Map.of());
            event = random.nextBoolean() ? event : event.withoutSettling();
            MessageWriter out = new MessageWriter(vocabulary);
            EventCodec.write(out, event);

            assertThat(EventCodec.read(reader(out))).isEqualTo(event);
        }
    }

    @Test
    void any_observation_comes_back_with_every_field() throws IOException {
        for (int i = 0; i < 100; i++) {
            Observation observation = observation();

            assertThat(ObservationCodec.read(new MessageReader(bytesOf(observation), glossary), screens))
                    .usingRecursiveComparison()
                    .isEqualTo(observation);
        }
    }

    @Test
    void a_screen_that_comes_again_is_the_same_object_until_many_others_have_come() throws IOException {
        Screen often = received("often");
        Screen once = received("once");
        for (int i = 0; i < KnownScreens.MOST_SCREENS; i++) {
            assertThat(received("other " + i).root().text()).isEqualTo("other " + i);
            assertThat(received("often")).isSameAs(often);
        }

        assertThat(received("once")).isNotSameAs(once);
    }

    @Test
    void a_huge_screen_is_not_kept() throws IOException {
        String text = "x".repeat(KnownScreens.MOST_BYTES);

        assertThat(received(text)).isNotSameAs(received(text));
    }

    @Test
    void a_truncated_message_is_refused() throws IOException {
        byte[] whole = bytesOf(observation());
        for (int length = 0; length < whole.length; length++) {
            MessageReader part = new MessageReader(Arrays.copyOf(whole, length), glossary);

            assertThatThrownBy(() -> ObservationCodec.read(part, screens)).isInstanceOf(StreamCorruptedException.class);
        }
    }

    @Test
    void a_damaged_message_never_fails_in_any_other_way() throws IOException {
        int refused = 0;
        for (int i = 0; i < 2000; i++) {
            byte[] bytes = bytesOf(observation());
            bytes[random.nextInt(bytes.length)] = (byte) random.nextInt();
            Throwable thrown = catchThrowable(() -> ObservationCodec.read(new MessageReader(bytes, glossary), screens));
            if (thrown != null) {
                assertThat(thrown).isInstanceOf(StreamCorruptedException.class);
                refused++;
            }
        }
        assertThat(refused).isPositive();
    }

    private Screen received(String text) throws IOException {
        MessageWriter out = new MessageWriter(vocabulary);
        ScreenCodec.write(
                out,
                Screen.of(
                        "Main",
                        Screen.Layer.ACTIVITY,
                        Widget.builder("Label").text(text).build()));
        return screens.read(reader(out));
    }

    private Observation observation() {
        return Observation.builder(anyOf(Ending.values()))
                .performed(random.nextInt(500))
                .screen(random.nextInt(4) == 0 ? null : Screen.of(text(), anyOf(Screen.Layer.values()), widget(3)))
                .newProbes(
                        random.ints(random.nextInt(20), 0, 1_000_000).sorted().toArray())
                .activities(List.of(text(), text()))
                .failure(random.nextBoolean() ? null : new Failure(text(), text()))
                .limitations(random.nextBoolean() ? List.of() : List.of(new Limitation(text(), text(), text())))
                .build();
    }

    private Widget widget(int depth) {
        Widget.Builder widget = Widget.builder(text())
                .id(text())
                .text(text())
                .hint(text())
                .description(text())
                .inputType(random.nextInt())
                .bounds(new Bounds(random.nextInt(), random.nextInt(), random.nextInt(), random.nextInt()));
        for (Widget.Trait trait : Widget.Trait.values()) {
            widget.trait(trait, random.nextInt(4) == 0);
        }
        for (int left = random.nextInt(depth); left > 0; left--) {
            widget.child(widget(depth - 1));
        }
        return widget.build();
    }

    private String text() {
        StringBuilder text = new StringBuilder();
        random.ints(random.nextInt(4), 0, random.nextBoolean() ? 3 : 0x10000).forEach(unit -> text.append((char) unit));
        return text.toString();
    }

    private <T> T anyOf(T[] values) {
        return values[random.nextInt(values.length)];
    }

    private byte[] bytesOf(Observation observation) throws IOException {
        MessageWriter out = new MessageWriter(vocabulary);
        ObservationCodec.write(out, observation);
        return sent(out);
    }

    private MessageReader reader(MessageWriter out) throws IOException {
        return new MessageReader(sent(out), glossary);
    }

    private byte[] sent(MessageWriter out) throws IOException {
        glossary.learnNews(new MessageReader(vocabulary.takeNews(), glossary));
        return out.toBytes();
    }
}
