package dev.fumble.core.internal.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.fumble.core.InputException;
import dev.fumble.core.event.Event;
import dev.fumble.core.event.Sequence;
import dev.fumble.core.extension.Check;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CheckFormatTest {
    private static final String FINDING = "finding: {oracle: state-loss, signature: s}\n";

    @TempDir
    Path folder;

    private SequenceFile read(String text) throws IOException {
        return SequenceReader.read(Files.writeString(folder.resolve("replay.yaml"), text));
    }

    @Test
    void a_check_is_read_back_as_it_was_written() throws IOException {
        Check check = new Check(List.of(Event.rotate(), Event.rotate()), List.of(Event.pause(Duration.ofSeconds(3))));
        SequenceFile file = new SequenceFile(
                Sequence.of(Event.menu(), Event.rotate(), Event.rotate()),
                "a.b",
                new SequenceFile.Expected("state-loss", "s", "t", check));

        assertThat(read(SequenceWriter.write(file))).isEqualTo(file);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {treatment: 2, control: []} | from 1 to 1
            {treatment: 0, control: []} | from 1 to 1
            {control: []}               | from 1 to 1
            {treatment: 1}              | a list named control
            """)
    void a_check_that_does_not_fit_its_events_is_refused(String check, String message) {
        assertThatThrownBy(() -> read(FINDING + "events: [rotate]\ncheck: " + check))
                .isInstanceOf(InputException.class)
                .hasMessageContainingAll("line 3", message);
    }

    @Test
    void a_setting_names_the_values_that_it_takes() {
        assertThatThrownBy(() -> read("events:\n- setting: {name: fontSize, value: huge}"))
                .hasMessageContaining("default, small, large, largest");
    }
}
