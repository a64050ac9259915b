package dev.fumble.strategies.internal.intents;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fumble.core.app.EntryPoint;
import java.util.List;
import org.junit.jupiter.api.Test;

class IntentsTest {
    private record Viewer(List<String> uris, List<String> mimeTypes) implements EntryPoint {
        @Override
        public Kind kind() {
            return Kind.ACTIVITY;
        }

        @Override
        public String component() {
            return "model.Viewer";
        }

        @Override
        public List<String> actions() {
            return List.of("android.intent.action.VIEW");
        }
    }

    @Test
    void a_filter_for_endings_gets_a_file_with_each() {
        assertThat(sent(new Viewer(List.of("file:///1.gpx", "content://example.com/1.kml"), List.of())))
                .containsExactly("shared.gpx -", "shared.kml -");
    }

    @Test
    void a_filter_for_any_type_gets_several_as_documents_and_by_path() {
        assertThat(sent(new Viewer(List.of(), List.of("*/*"))))
                .containsExactly(
                        "- text/plain",
                        "- image/jpeg",
                        "- application/zip",
                        "shared.txt text/plain",
                        "shared.jpg image/jpeg",
                        "shared.zip application/zip");
    }

    private static List<String> sent(EntryPoint filter) {
        return Intents.acceptedBy(filter).stream()
                .map(event -> event.arguments().getOrDefault("file", "-") + " "
                        + event.arguments().getOrDefault("mime", "-"))
                .toList();
    }
}
