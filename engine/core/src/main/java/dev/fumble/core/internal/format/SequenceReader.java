package dev.fumble.core.internal.format;

import dev.fumble.core.InputException;
import dev.fumble.core.event.Event;
import dev.fumble.core.event.Sequence;
import dev.fumble.core.extension.Check;
import dev.fumble.core.internal.text.Texts;
import dev.fumble.core.screen.Selector;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.Yaml;
import org.yaml.snakeyaml.error.MarkedYAMLException;
import org.yaml.snakeyaml.error.YAMLException;
import org.yaml.snakeyaml.nodes.MappingNode;
import org.yaml.snakeyaml.nodes.Node;
import org.yaml.snakeyaml.nodes.NodeTuple;
import org.yaml.snakeyaml.nodes.ScalarNode;
import org.yaml.snakeyaml.nodes.SequenceNode;

/** Reads sequence files. It works on YAML's nodes, so that errors have lines and {@code 007} or {@code no} stay text. */
public final class SequenceReader {
    private static final List<String> SELECTOR_KEYS = List.of("id", "text", "description", "type", "index");

    private final Path file;

    private SequenceReader(Path file) {
        this.file = file;
    }

    public static SequenceFile read(Path file) {
        SequenceReader reader = new SequenceReader(file);
        return reader.document(reader.parse(reader.text()));
    }

    private String text() {
        if (Files.isDirectory(file)) {
            throw new InputException(file + " is a folder. Name a sequence file, such as a finding's replay.yaml.");
        }
        return TextFile.read(file, "a sequence");
    }

    private Node parse(String text) {
        try {
            Node root = new Yaml(new LoaderOptions()).compose(new StringReader(text));
            if (root == null) {
                throw new InputException(file + " is empty. A sequence has a list named events.");
            }
            return root;
        } catch (MarkedYAMLException e) {
            int line = e.getProblemMark() == null ? 1 : e.getProblemMark().getLine() + 1;
            throw new InputException("%s, line %d: Not valid YAML: %s.".formatted(file, line, e.getProblem()), e);
        } catch (YAMLException | IllegalArgumentException e) {
            throw new InputException("%s is not valid YAML: %s.".formatted(file, e.getMessage()), e);
        }
    }

    private SequenceFile document(Node root) {
        checkFormat(root);
        Map<String, Node> keys = mapping(root, List.of("format", "app", "finding", "events", "check"));
        List<Event> events = events(root, keys, "events");
        Node app = keys.get("app");
        Node finding = keys.get("finding");
        Node check = keys.get("check");
        if (check != null && finding == null) {
            throw error(check, "A check needs a finding, which names the oracle that compares its screens.");
        }
        return new SequenceFile(
                Sequence.of(events),
                app == null ? null : scalar(app),
                finding == null ? null : expected(finding, check == null ? null : check(check, events)));
    }

    private List<Event> events(Node parent, Map<String, Node> keys, String key) {
        Node list = keys.get(key);
        if (!(list instanceof SequenceNode events)) {
            String owner = key.equals("events") ? "sequence" : "check";
            throw error(
                    list == null ? parent : list,
                    "A %s needs a list named %s. Write %2$s: [] for none.".formatted(owner, key));
        }
        return events.getValue().stream().map(this::event).toList();
    }

    private Check check(Node node, List<Event> events) {
        Map<String, Node> keys = mapping(node, List.of("treatment", "control"));
        String count = text(keys, "treatment");
        int length = count.matches("[0-9]{1,9}") ? Integer.parseInt(count) : 0;
        if (length < 1 || length > events.size()) {
            throw error(
                    keys.getOrDefault("treatment", node),
                    "treatment must say how many of the last events are the treatment, from 1 to " + events.size()
                            + ".");
        }
        return new Check(events.subList(events.size() - length, events.size()), events(node, keys, "control"));
    }

    /** Comes before all else, because a newer format may have keys that would be reported as mistakes. */
    private void checkFormat(Node root) {
        if (root instanceof MappingNode mapping) {
            for (NodeTuple entry : mapping.getValue()) {
                Node value = entry.getValueNode();
                if (scalar(entry.getKeyNode()).equalsIgnoreCase("format")
                        && !scalar(value).equals(String.valueOf(SequenceFile.FORMAT))) {
                    throw error(
                            value,
                            "This is format %s, and this release reads format %d. A newer file needs a newer Fumble."
                                    .formatted(Texts.line(scalar(value)), SequenceFile.FORMAT));
                }
            }
        }
    }

    private SequenceFile.Expected expected(Node node, @Nullable Check check) {
        Map<String, Node> keys = mapping(node, List.of("oracle", "signature", "title"));
        if (!keys.containsKey("oracle") || !keys.containsKey("signature")) {
            throw error(node, "A finding needs an oracle and a signature.");
        }
        return new SequenceFile.Expected(text(keys, "oracle"), text(keys, "signature"), text(keys, "title"), check);
    }

    private Event event(Node node) {
        Node name = node;
        Node body = null;
        if (node instanceof MappingNode mapping && mapping.getValue().size() == 1) {
            name = mapping.getValue().get(0).getKeyNode();
            body = mapping.getValue().get(0).getValueNode();
        } else if (!(node instanceof ScalarNode)) {
            throw error(node, "Write one event for each dash, such as - back or - tap: {id: save}.");
        }
        String given = scalar(name);
        EventKinds.Kind kind = EventKinds.named(given)
                .orElseThrow(() -> error(node, Texts.unknown("event", given, EventKinds.names())));
        List<String> allowed = new ArrayList<>(kind.targeted() ? SELECTOR_KEYS : List.of());
        kind.arguments().forEach(argument -> allowed.add(argument.name()));
        allowed.add("settle");
        boolean bare = body == null
                || (body instanceof ScalarNode empty && empty.getValue().isEmpty());
        Map<String, Node> keys = body == null || bare ? Map.of() : mapping(body, allowed);

        Map<String, String> arguments = new TreeMap<>();
        for (EventKinds.Argument argument : kind.arguments()) {
            if (keys.containsKey(argument.name())) {
                String value = text(keys, argument.name());
                arguments.put(argument.name(), argument.reader().apply(value).orElse(value));
            }
        }
        Event event = Event.of(kind.name(), selector(keys), arguments);
        Optional<String> problem = EventKinds.problemWith(event);
        if (problem.isPresent()) {
            throw error(node, problem.get());
        }
        return settles(keys.get("settle")) ? event : event.withoutSettling();
    }

    private @Nullable Selector selector(Map<String, Node> keys) {
        Node index = keys.get("index");
        if (index == null
                && SELECTOR_KEYS.stream().allMatch(key -> text(keys, key).isEmpty())) {
            return null;
        }
        if (index != null && !scalar(index).matches("[0-9]{1,9}")) {
            throw error(index, "index must be a whole number from 0, not " + Texts.quoted(scalar(index)) + ".");
        }
        return Selector.id(text(keys, "id"))
                .withText(text(keys, "text"))
                .withDescription(text(keys, "description"))
                .withType(text(keys, "type"))
                .withIndex(index == null ? 0 : Integer.parseInt(scalar(index)));
    }

    private boolean settles(@Nullable Node node) {
        if (node == null || scalar(node).equalsIgnoreCase("true")) {
            return true;
        }
        if (scalar(node).equalsIgnoreCase("false")) {
            return false;
        }
        throw error(node, Texts.unknown("value of settle", scalar(node), List.of("true", "false")));
    }

    private Map<String, Node> mapping(Node node, List<String> allowed) {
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

    private String text(Map<String, Node> keys, String key) {
        Node node = keys.get(key);
        return node == null ? "" : scalar(node);
    }

    private String scalar(Node node) {
        if (node instanceof ScalarNode scalar) {
            return scalar.getValue();
        }
        throw error(node, "Expected a single value. Put text that holds brackets or colons in double quotes.");
    }

    private InputException error(Node node, String problem) {
        return new InputException(
                "%s, line %d: %s".formatted(file, node.getStartMark().getLine() + 1, problem));
    }
}
