package dev.fumble.core.internal.store;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.json.JsonWriteFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fumble.core.InputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Reads and writes the JSON files of the output folder, each of which carries a format version. */
public final class Json {
    private static final int FORMAT = 1;
    private static final ObjectMapper MAPPER = new ObjectMapper();

    private Json() {}

    public static ObjectNode document() {
        return MAPPER.createObjectNode().put("format", FORMAT);
    }

    public static void write(Path file, ObjectNode document) {
        try {
            // In plain ASCII, no text of the app's can steer the terminal of someone who prints the file.
            String text = MAPPER.writerWithDefaultPrettyPrinter()
                    .with(JsonWriteFeature.ESCAPE_NON_ASCII)
                    .writeValueAsString(document);
            AtomicFiles.write(file, text + "\n");
        } catch (JsonProcessingException e) {
            throw new IllegalStateException("A tree can always be written", e);
        }
    }

    public static JsonNode read(Path file) {
        JsonNode document;
        try {
            document = MAPPER.readTree(Files.readAllBytes(file));
        } catch (IOException e) {
            throw new InputException(file + " is damaged or cannot be read. Delete it, or use another folder.", e);
        }
        if (!document.path("format").isInt()) {
            throw new InputException(file + " was not written by Fumble. Use another folder.");
        }
        int format = document.path("format").asInt();
        if (format > FORMAT) {
            throw new InputException("%s is format %d, and this release reads up to %d. Upgrade to resume it."
                    .formatted(file, format, FORMAT));
        }
        return document;
    }

    /** The elements of an array, or none if it is missing. */
    public static List<String> texts(JsonNode array) {
        List<String> texts = new ArrayList<>();
        array.forEach(element -> texts.add(element.asText()));
        return List.copyOf(texts);
    }
}
