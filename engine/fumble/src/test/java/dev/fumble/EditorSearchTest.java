package dev.fumble;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fumble.core.report.SavedFinding;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class EditorSearchTest {
    @Test
    void the_search_selects_text_moves_the_cursor_and_begins_lines(@TempDir Path folder) throws IOException {
        Path apk = Apks.unpack("editor.apk", folder);

        Report report = Fumble.fuzz(apk)
                .out(folder.resolve("out"))
                .workers(1)
                .seed(1)
                .strategiesNamed(List.of("text"))
                .oraclesNamed(List.of("crash"))
                .maxEvents(500)
                .run();

        assertThat(report.findings())
                .extracting(SavedFinding::title)
                .map(title -> title.substring(title.indexOf(": ") + 2))
                .containsExactlyInAnyOrder(
                        "bold on a selection",
                        "a heading at the start",
                        "no line to indent like",
                        "quoting a selection");
    }
}
