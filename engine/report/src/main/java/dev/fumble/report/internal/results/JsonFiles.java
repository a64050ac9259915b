package dev.fumble.report.internal.results;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.json.JsonWriteFeature;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fumble.core.InputException;
import dev.fumble.core.internal.store.AtomicFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** Reads and writes the JSON files that the reports are made from. A field that is missing reads as empty. */
public final class JsonFiles {
    private static final int FORMAT = 1;
    private static final ObjectMapper MAPPER = mapper();

    private JsonFiles() {}

    private static ObjectMapper mapper() {
        ObjectMapper mapper = new ObjectMapper().disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES);
        for (Class<?> type : List.of(String.class, List.class, Map.class)) {
            mapper.configOverride(type).setSetterInfo(JsonSetter.Value.construct(Nulls.AS_EMPTY, Nulls.FAIL));
        }
        return mapper;
    }

    public static ObjectNode object() {
        return MAPPER.createObjectNode();
    }

    public static JsonNode tree(Object value) {
        return MAPPER.valueToTree(value);
    }

    public static <T> T read(Path file, Class<T> type) {
        try {
            JsonNode json = MAPPER.readTree(Files.readAllBytes(file));
            if (!json.path("format").isInt()) {
                throw new InputException(file + " was not written by Fumble.");
            }
            if (json.path("format").asInt() > FORMAT) {
                throw new InputException("%s is format %s, and this release reads up to %d. Upgrade to read it."
                        .formatted(file, json.path("format"), FORMAT));
            }
            return MAPPER.treeToValue(json, type);
        } catch (IOException e) {
            throw new InputException(file + " is damaged or cannot be read.", e);
        }
    }

    /** Writes a record, or a tree, as a file with a format version. */
    public static void write(Path file, Object value) {
        ObjectNode json = object().put("format", FORMAT);
        json.setAll((ObjectNode) tree(value));
        AtomicFiles.write(file, text(json));
    }

    /** In plain ASCII, so that no text of the app's can steer the terminal of someone who prints it. */
    public static String text(JsonNode json) {
        try {
            return MAPPER.writerWithDefaultPrettyPrinter()
                            .with(JsonWriteFeature.ESCAPE_NON_ASCII)
                            .writeValueAsString(json)
                    + "\n";
        } catch (JsonProcessingException e) {
            throw new IllegalStateException("A tree can always be written", e);
        }
    }
}
