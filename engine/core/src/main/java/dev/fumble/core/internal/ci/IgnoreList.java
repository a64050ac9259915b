package dev.fumble.core.internal.ci;

import dev.fumble.core.extension.Finding;
import dev.fumble.core.internal.format.YamlFile;
import dev.fumble.core.internal.observe.Sighting;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.yaml.snakeyaml.nodes.Node;
import org.yaml.snakeyaml.nodes.SequenceNode;

/** Findings that the team has decided to live with, each with its reason. */
public record IgnoreList(List<Entry> entries) {
    public static final IgnoreList NONE = new IgnoreList(List.of());

    private static final List<String> KEYS = List.of("id", "oracle", "contains", "reason");

    /** Every part that is not empty must match. */
    public record Entry(String id, String oracle, String contains, String reason) {
        boolean matches(Sighting seen) {
            Finding finding = seen.finding();
            return (id.isEmpty() || id.equalsIgnoreCase(seen.id()))
                    && (oracle.isEmpty() || oracle.equalsIgnoreCase(seen.oracle()))
                    && (finding.title().contains(contains)
                            || finding.signature().contains(contains));
        }
    }

    public static IgnoreList read(Path file) {
        YamlFile yaml = YamlFile.read(file, "an ignore file");
        Node root = yaml.root().orElse(null);
        if (root == null) {
            return NONE;
        }
        if (!(root instanceof SequenceNode list)) {
            throw yaml.error(
                    root, "Expected a list, with a dash for each entry. Valid keys: " + String.join(", ", KEYS) + ".");
        }
        return new IgnoreList(
                list.getValue().stream().map(node -> entry(yaml, node)).toList());
    }

    private static Entry entry(YamlFile yaml, Node node) {
        Map<String, String> values = new HashMap<>();
        yaml.mapping(node, KEYS).forEach((key, value) -> {
            // An empty pattern would match every finding.
            if (yaml.scalar(value).isBlank()) {
                throw yaml.error(value, key + " is empty.");
            }
            values.put(key, yaml.scalar(value).strip());
        });
        String reason = values.remove("reason");
        if (reason == null) {
            throw yaml.error(node, "This entry needs a reason, so that others know when it can go.");
        }
        if (values.isEmpty()) {
            throw yaml.error(node, "This entry names no finding. Give it id, oracle or contains.");
        }
        return new Entry(
                values.getOrDefault("id", ""),
                values.getOrDefault("oracle", ""),
                values.getOrDefault("contains", ""),
                reason);
    }

    public Optional<String> reasonFor(Sighting sighting) {
        return entries.stream()
                .filter(entry -> entry.matches(sighting))
                .map(Entry::reason)
                .findFirst();
    }
}
