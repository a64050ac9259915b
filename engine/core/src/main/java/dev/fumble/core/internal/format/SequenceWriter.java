package dev.fumble.core.internal.format;

import dev.fumble.core.event.Event;
import dev.fumble.core.extension.Check;
import dev.fumble.core.internal.text.Texts;
import dev.fumble.core.screen.Selector;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.apache.commons.lang3.CharUtils;

/** Writes a sequence with one event a line. Equal sequences give equal bytes, because corpus files are named by them. */
public final class SequenceWriter {
    private static final Set<String> KEYWORDS = Set.of("true", "false", "null", "yes", "no", "on", "off", "y", "n");
    private static final Pattern DIGITS = Pattern.compile("[0-9]+");

    private SequenceWriter() {}

    public static String write(SequenceFile file) {
        return write(file, SequenceWriter::event);
    }

    /** {@code lines} must answer as {@link #event} does, and may remember its answers. */
    public static String write(SequenceFile file, Function<Event, String> lines) {
        StringBuilder out = new StringBuilder("format: " + SequenceFile.FORMAT + "\n");
        String app = file.app();
        if (app != null) {
            out.append("app: ").append(scalar(app)).append('\n');
        }
        SequenceFile.Expected finding = file.finding();
        if (finding != null) {
            out.append("finding:\n  oracle: ").append(scalar(finding.oracle()));
            out.append("\n  title: ").append(Texts.quoted(finding.title()));
            out.append("\n  signature: ")
                    .append(Texts.quoted(finding.signature()))
                    .append('\n');
        }
        appendList(out, "", "events", file.sequence().events(), lines);
        Check check = finding == null ? null : finding.check();
        if (check != null) {
            out.append("check:\n  treatment: ").append(check.treatment().size()).append('\n');
            appendList(out, "  ", "control", check.control(), lines);
        }
        return out.toString();
    }

    private static void appendList(
            StringBuilder out, String indent, String key, List<Event> events, Function<Event, String> lines) {
        out.append(indent).append(key).append(events.isEmpty() ? ": []\n" : ":\n");
        events.forEach(event ->
                out.append(indent).append("  - ").append(lines.apply(event)).append('\n'));
    }

    /** An event as it stands in a file. */
    public static String event(Event event) {
        List<String> parts = new ArrayList<>();
        event.target().ifPresent(target -> parts.addAll(parts(target)));
        event.arguments().forEach((name, value) -> {
            boolean number = !name.equals("value") && DIGITS.matcher(value).matches();
            parts.add(name + ": " + (number ? value : scalar(value)));
        });
        if (!event.settles()) {
            parts.add("settle: false");
        }
        return parts.isEmpty() ? event.kind() : event.kind() + ": {" + String.join(", ", parts) + "}";
    }

    /** A selector as it stands in a file. */
    public static String selector(Selector selector) {
        return "{" + String.join(", ", parts(selector)) + "}";
    }

    private static List<String> parts(Selector selector) {
        List<String> parts = new ArrayList<>();
        addPart(parts, "id", selector.id());
        addPart(parts, "text", selector.text());
        addPart(parts, "description", selector.description());
        addPart(parts, "type", selector.type());
        if (selector.index() != 0 || parts.isEmpty()) {
            parts.add("index: " + selector.index());
        }
        return parts;
    }

    private static void addPart(List<String> parts, String name, String value) {
        if (!value.isEmpty()) {
            parts.add(name + ": " + scalar(value));
        }
    }

    private static String scalar(String text) {
        return isPlain(text) && !KEYWORDS.contains(text.toLowerCase(Locale.ROOT)) ? text : Texts.quoted(text);
    }

    /** Whether every YAML reader takes it for the text that it looks like, unless it is a keyword. */
    private static boolean isPlain(String text) {
        for (int i = 0; i < text.length(); i++) {
            char next = text.charAt(i);
            boolean mayBegin = CharUtils.isAsciiAlpha(next) || next == '_';
            if (!mayBegin && (i == 0 || !(CharUtils.isAsciiNumeric(next) || next == '.'))) {
                return false;
            }
        }
        return !text.isEmpty();
    }
}
