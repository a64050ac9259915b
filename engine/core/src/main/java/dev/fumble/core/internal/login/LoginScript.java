package dev.fumble.core.internal.login;

import dev.fumble.core.InputException;
import dev.fumble.core.event.Event;
import dev.fumble.core.event.Sequence;
import dev.fumble.core.internal.device.Events;
import dev.fumble.core.internal.format.SequenceWriter;
import dev.fumble.core.screen.Selector;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A login file with its variables filled in. */
public final class LoginScript {
    /** The escape, or else the start of a variable with the rest of it if that is well formed. */
    private static final Pattern VARIABLE = Pattern.compile("\\$\\$\\{|\\$\\{(?:([A-Za-z_][A-Za-z0-9_]*)})?");

    private final Path file;
    private final List<Event> written;
    private final List<Event> events = new ArrayList<>();
    private final Set<Integer> stepsWithVariables = new HashSet<>();
    private final Secrets secrets = new Secrets();

    private LoginScript(Path file, List<Event> written, Map<String, String> variables) {
        this.file = file;
        this.written = written;
        for (Event event : written) {
            int step = events.size();
            events.add(filled(
                    event,
                    text -> VARIABLE.matcher(text)
                            .replaceAll(found -> Matcher.quoteReplacement(valueOf(found, step, variables)))));
        }
    }

    /** @throws InputException if the file is no sequence, or names a variable that has no value */
    public static LoginScript read(Path file, Map<String, String> variables) {
        List<Event> events = Sequence.read(file).events();
        if (events.isEmpty()) {
            throw new InputException("The login " + file + " has no events.");
        }
        return new LoginScript(file, events, variables);
    }

    private String valueOf(MatchResult found, int step, Map<String, String> variables) {
        if (found.group().startsWith("$$")) {
            return "${";
        }
        String name = found.group(1);
        if (name == null) {
            throw new InputException("%s, step %d: A variable is written ${NAME}. For the characters ${ write $${."
                    .formatted(file, step + 1));
        }
        // A CI system hands out a secret that it does not have as an empty text.
        String value = variables.getOrDefault(name, "");
        if (value.isEmpty()) {
            throw new InputException(
                    "%s, step %d: The variable %s is not set, or is empty. For the text itself write $${%s}."
                            .formatted(file, step + 1, name, name));
        }
        stepsWithVariables.add(step);
        secrets.add(value);
        return value;
    }

    private static Event filled(Event event, UnaryOperator<String> fill) {
        Map<String, String> arguments = new TreeMap<>(event.arguments());
        arguments.replaceAll((name, value) -> fill.apply(value));
        Selector target = event.target()
                .map(given -> given.withId(fill.apply(given.id()))
                        .withText(fill.apply(given.text()))
                        .withDescription(fill.apply(given.description())))
                .orElse(null);
        return Events.changed(event, target, arguments);
    }

    public Secrets secrets() {
        return secrets;
    }

    Path file() {
        return file;
    }

    List<Event> events() {
        return events;
    }

    boolean hasVariable(int step) {
        return stepsWithVariables.contains(step);
    }

    /** Leaves out the arguments, since a password may stand in the file itself. */
    String describe(int step) {
        Event event = written.get(step);
        String target = event.target()
                .map(selector -> " " + SequenceWriter.selector(selector))
                .orElse("");
        return "step %d (%s%s)".formatted(step + 1, event.kind(), target);
    }
}
