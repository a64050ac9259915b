package dev.fumble.core.internal.format;

import dev.fumble.core.InputException;
import dev.fumble.core.internal.text.Texts;
import java.io.StringReader;
import java.nio.file.Path;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.Yaml;
import org.yaml.snakeyaml.error.MarkedYAMLException;
import org.yaml.snakeyaml.error.YAMLException;
import org.yaml.snakeyaml.nodes.MappingNode;
import org.yaml.snakeyaml.nodes.Node;
import org.yaml.snakeyaml.nodes.NodeTuple;
import org.yaml.snakeyaml.nodes.ScalarNode;

/** A YAML file that a user wrote. It is read as nodes, so that errors have lines and every value stays text. */
public final class YamlFile {
    private final Path file;
    private final @Nullable Node root;

    private YamlFile(Path file, @Nullable Node root) {
        this.file = file;
        this.root = root;
    }

    /** {@code what} is the kind of file, such as "an ignore file". */
    public static YamlFile read(Path file, String what) {
        String text = TextFile.read(file, what);
        try {
            return new YamlFile(file, new Yaml(new LoaderOptions()).compose(new StringReader(text)));
        } catch (MarkedYAMLException e) {
            int line = e.getProblemMark() == null ? 1 : e.getProblemMark().getLine() + 1;
            throw new InputException("%s, line %d: Not valid YAML: %s.".formatted(file, line, e.getProblem()), e);
        } catch (YAMLException | IllegalArgumentException e) {
            throw new InputException("%s is not valid YAML: %s.".formatted(file, e.getMessage()), e);
        }
    }

    /** Empty if the file holds only comments. */
    public Optional<Node> root() {
        return Optional.ofNullable(root);
    }

    /** The values by key, in the file's order. Keys ignore case, and come back as {@code allowed} spells them. */
    public Map<String, Node> mapping(Node node, Collection<String> allowed) {
        if (!(node instanceof MappingNode mapping)) {
            throw error(node, "Expected keys with values. Valid keys: " + String.join(", ", allowed) + ".");
        }
        Map<String, Node> keys = new LinkedHashMap<>();
        for (NodeTuple entry : mapping.getValue()) {
            String given = scalar(entry.getKeyNode());
            String key = allowed.stream()
                    .filter(given::equalsIgnoreCase)
                    .findFirst()
                    .orElseThrow(() -> error(entry.getKeyNode(), Texts.unknown("key", given, allowed)));
            if (keys.put(key, entry.getValueNode()) != null) {
                throw error(entry.getKeyNode(), key + " is given twice.");
            }
        }
        return keys;
    }

    public String scalar(Node node) {
        if (node instanceof ScalarNode scalar) {
            return scalar.getValue();
        }
        throw error(node, "Expected a single value. Put text that holds brackets or colons in double quotes.");
    }

    public InputException error(Node node, String problem) {
        return new InputException(
                "%s, line %d: %s".formatted(file, node.getStartMark().getLine() + 1, problem));
    }
}
