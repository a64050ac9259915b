package dev.fumble.core.internal.format;

import dev.fumble.core.InputException;
import dev.fumble.core.event.Event;
import dev.fumble.core.event.Sequence;
import dev.fumble.core.extension.Check;
import dev.fumble.core.internal.text.Texts;
import dev.fumble.core.screen.Selector;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.yaml.snakeyaml.nodes.MappingNode;
import org.yaml.snakeyaml.nodes.Node;
import org.yaml.snakeyaml.nodes.NodeTuple;
import org.yaml.snakeyaml.nodes.ScalarNode;
import org.yaml.snakeyaml.nodes.SequenceNode;

/** Reads sequence files. It works on YAML's nodes, so that errors have lines and {@code 007} or {@code no} stay text. */
public final class SequenceReader {
    private static final List<String> SELECTOR_KEYS = List.of("id", "text", "description", "type", "index");

    private final YamlFile yaml;

    private SequenceReader(YamlFile yaml) {
        this.yaml = yaml;
    }

    public static SequenceFile read(Path file) {
        if (Files.isDirectory(file)) {
            throw new InputException(file + " is a folder. Name a sequence file, such as a finding's replay.yaml.");
        }
        YamlFile yaml = YamlFile.read(file, "a sequence");
        Node root = yaml.root()
                .orElseThrow(() -> new InputException(file + " is empty. A sequence has a list named events."));
        return new SequenceReader(yaml).document(root);
    }

    private SequenceFile document(Node root) {
        checkFormat(root);
        Map<String, Node> keys = yaml.mapping(root, List.of("format", "app", "finding", "events", "check"));
        List<Event> events = events(root, keys, "events");
        Node app = keys.get("app");
        Node finding = keys.get("finding");
        Node check = keys.get("check");
        if (check != null && finding == null) {
            throw yaml.error(check, "A check needs a finding, which names the oracle that compares its screens.");
        }
        return new SequenceFile(
                Sequence.of(events),
                app == null ? null : yaml.scalar(app),
                finding == null ? null : expected(finding, check == null ? null : check(check, events)));
    }

    private List<Event> events(Node parent, Map<String, Node> keys, String key) {
        Node list = keys.get(key);
        if (!(list instanceof SequenceNode events)) {
            String owner = key.equals("events") ? "sequence" : "check";
            throw yaml.error(
                    list == null ? parent : list,
                    "A %s needs a list named %s. Write %2$s: [] for none.".formatted(owner, key));
        }
        return events.getValue().stream().map(this::event).toList();
    }

    private Check check(Node node, List<Event> events) {
        Map<String, Node> keys = yaml.mapping(node, List.of("treatment", "control"));
        String count = text(keys, "treatment");
        int length = count.matches("[0-9]{1,9}") ? Integer.parseInt(count) : 0;
        if (length < 1 || length > events.size()) {
            throw yaml.error(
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
                if (yaml.scalar(entry.getKeyNode()).equalsIgnoreCase("format")
                        && !yaml.scalar(value).equals(String.valueOf(SequenceFile.FORMAT))) {
                    throw yaml.error(
                            value,
                            "This is format %s, and this release reads format %d. A newer file needs a newer Fumble."
                                    .formatted(Texts.line(yaml.scalar(value)), SequenceFile.FORMAT));
                }
            }
        }
    }

    private SequenceFile.Expected expected(Node node, @Nullable Check check) {
        Map<String, Node> keys = yaml.mapping(node, List.of("oracle", "signature", "title"));
        if (!keys.containsKey("oracle") || !keys.containsKey("signature")) {
            throw yaml.error(node, "A finding needs an oracle and a signature.");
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
            throw yaml.error(node, "Write one event for each dash, such as - back or - tap: {id: save}.");
        }
        String given = yaml.scalar(name);
        EventKinds.Kind kind = EventKinds.named(given)
                .orElseThrow(() -> yaml.error(node, Texts.unknown("event", given, EventKinds.names())));
        List<String> allowed = new ArrayList<>(kind.targeted() ? SELECTOR_KEYS : List.of());
        kind.arguments().forEach(argument -> allowed.add(argument.name()));
        allowed.add("settle");
        boolean bare = body == null
                || (body instanceof ScalarNode empty && empty.getValue().isEmpty());
        Map<String, Node> keys = body == null || bare ? Map.of() : yaml.mapping(body, allowed);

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
            throw yaml.error(node, problem.get());
        }
        return settles(keys.get("settle")) ? event : event.withoutSettling();
    }

    private @Nullable Selector selector(Map<String, Node> keys) {
        Node index = keys.get("index");
        if (index == null
                && SELECTOR_KEYS.stream().allMatch(key -> text(keys, key).isEmpty())) {
            return null;
        }
        if (index != null && !yaml.scalar(index).matches("[0-9]{1,9}")) {
            throw yaml.error(
                    index, "index must be a whole number from 0, not " + Texts.quoted(yaml.scalar(index)) + ".");
        }
        return Selector.id(text(keys, "id"))
                .withText(text(keys, "text"))
                .withDescription(text(keys, "description"))
                .withType(text(keys, "type"))
                .withIndex(index == null ? 0 : Integer.parseInt(yaml.scalar(index)));
    }

    private boolean settles(@Nullable Node node) {
        if (node == null || yaml.scalar(node).equalsIgnoreCase("true")) {
            return true;
        }
        if (yaml.scalar(node).equalsIgnoreCase("false")) {
            return false;
        }
        throw yaml.error(node, Texts.unknown("value of settle", yaml.scalar(node), List.of("true", "false")));
    }

    private String text(Map<String, Node> keys, String key) {
        Node node = keys.get(key);
        return node == null ? "" : yaml.scalar(node);
    }
}
