package dev.fumble.protocol.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.StreamCorruptedException;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ChannelTest {
    private final ByteArrayOutputStream wire = new ByteArrayOutputStream();
    private final ByteArrayOutputStream noise = new ByteArrayOutputStream();
    private final Channel sender = new Channel(InputStream.nullInputStream(), wire, OutputStream.nullOutputStream());

    @Test
    void text_between_messages_is_set_aside() throws IOException {
        wire.write("warning: é\n".getBytes(UTF_8));
        sender.send(sender.newMessage().text("first"));
        wire.write("more".getBytes(UTF_8));
        sender.send(sender.newMessage().text("second"));
        Channel receiver = receiverOf(wire.toByteArray());

        assertThat(receiver.receive().text()).isEqualTo("first");
        assertThat(receiver.receive().text()).isEqualTo("second");
        assertThat(receiver.receive()).isNull();
        assertThat(noise.toString(UTF_8)).isEqualTo("warning: é\nmore");
    }

    @Test
    void input_that_ends_inside_a_message_is_an_error() throws IOException {
        sender.send(sender.newMessage().text("cut short"));

        assertThatThrownBy(receiverOf(Arrays.copyOf(wire.toByteArray(), wire.size() - 1))::receive)
                .isInstanceOf(EOFException.class);
    }

    @Test
    void an_absurd_length_is_refused_before_memory_is_taken() throws IOException {
        sender.send(sender.newMessage().text("x"));
        byte[] frame = wire.toByteArray();
        frame[2] = 0x7f;

        assertThatThrownBy(receiverOf(frame)::receive).isInstanceOf(StreamCorruptedException.class);
    }

    @Test
    void a_text_is_spelled_only_the_first_time_and_stays_one_object() throws IOException {
        String text = "android.widget.TextView";
        sender.send(sender.newMessage().text(text).text(text));
        int first = wire.size();
        sender.send(sender.newMessage().text(text));
        Channel receiver = receiverOf(wire.toByteArray());

        assertThat(wire.toString(UTF_8)).containsOnlyOnce(text);
        assertThat(wire.size() - first).isLessThan(10);
        assertThat(receiver.receive().text())
                .isEqualTo(text)
                .isSameAs(receiver.receive().text());
    }

    @Test
    void recurring_texts_arrive_whatever_stood_in_their_place_before() throws IOException {
        String content = "x".repeat(Vocabulary.LONGEST_TEXT + 1);
        List<List<String>> screens = List.of(
                List.of("a", "b", ""),
                List.of("a", content, "b"),
                List.of("b", "b", content),
                Collections.nCopies(5000, "c"));
        for (List<String> texts : screens) {
            sender.send(sender.newMessage().list(texts, MessageWriter::recurringText));
        }
        Channel receiver = receiverOf(wire.toByteArray());

        for (List<String> texts : screens) {
            assertThat(receiver.receive().list(MessageReader::text)).isEqualTo(texts);
        }
    }

    @Test
    void a_message_that_was_never_sent_leaves_later_ones_whole() throws IOException {
        sender.newMessage().text("begun").text("shared");
        sender.send(sender.newMessage().text("shared").text("new"));
        MessageReader message = receiverOf(wire.toByteArray()).receive();

        assertThat(List.of(message.text(), message.text())).containsExactly("shared", "new");
    }

    @Test
    void texts_still_arrive_when_no_more_can_be_remembered() throws IOException {
        List<String> texts = IntStream.range(0, Vocabulary.MOST_TEXTS + 5)
                .mapToObj(i -> "text " + i)
                .toList();
        sender.send(sender.newMessage().list(texts, MessageWriter::text));
        sender.send(sender.newMessage().list(texts, MessageWriter::text));
        Channel receiver = receiverOf(wire.toByteArray());

        assertThat(receiver.receive().list(MessageReader::text)).isEqualTo(texts);
        assertThat(receiver.receive().list(MessageReader::text)).isEqualTo(texts);
    }

    @Test
    void a_sender_cannot_make_the_receiver_remember_without_end() throws IOException {
        MessageWriter huge =
                sender.newMessage().list(List.of("x".repeat(Vocabulary.LONGEST_TEXT + 1)), MessageWriter::spelling);
        MessageWriter many =
                sender.newMessage().list(Collections.nCopies(Vocabulary.MOST_TEXTS + 1, "x"), MessageWriter::spelling);
        for (MessageWriter news : List.of(huge, many)) {
            Glossary glossary = new Glossary();

            assertThatThrownBy(() -> glossary.learnNews(new MessageReader(news.toBytes(), glossary)))
                    .isInstanceOf(StreamCorruptedException.class);
        }
    }

    private Channel receiverOf(byte[] bytes) {
        return new Channel(new ByteArrayInputStream(bytes), OutputStream.nullOutputStream(), noise);
    }
}
