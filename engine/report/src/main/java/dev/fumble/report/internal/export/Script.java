package dev.fumble.report.internal.export;

import dev.fumble.core.InputException;
import dev.fumble.core.event.Event;
import dev.fumble.core.extension.Finding;
import dev.fumble.core.internal.format.SequenceFile;
import dev.fumble.core.internal.format.SequenceReader;
import dev.fumble.core.internal.format.SequenceWriter;
import dev.fumble.core.internal.observe.Sighting;
import dev.fumble.core.screen.Selector;
import dev.fumble.report.internal.results.Evidence;
import dev.fumble.report.internal.results.JsonFiles;
import dev.fumble.report.internal.results.Outline;
import dev.fumble.report.internal.words.Wording;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * A sequence that is to be exported.
 *
 * @param name letters, digits and hyphens
 * @param title that of its finding, or empty
 * @param needsAssertion whether the bug shows on the screen, so that the steps alone would pass
 */
public record Script(
        String name, String packageName, String title, boolean needsAssertion, List<Event> events, Evidence evidence) {
    /** A fling goes on to the end of a list, at most this often. */
    static final int SWIPES_IN_A_FLING = 8;

    /** What is needed of {@code finding.json}. */
    record Stored(Outline.@Nullable App app) {}

    /** A target's code for one step. */
    interface Translation {
        String of(Event event, boolean foreign);
    }

    /** Thrown by a translation, with the reason why its target has no such step. */
    static final class Inexpressible extends RuntimeException {
        private static final long serialVersionUID = 1;

        Inexpressible(String reason) {
            super(reason);
        }
    }

    /** Reads a finding's folder or a sequence file. */
    public static Script read(Path path) {
        Path file = Files.isDirectory(path) ? path.resolve("replay.yaml") : path;
        if (Files.isDirectory(path) && !Files.exists(file)) {
            throw new InputException(
                    path + " holds no replay.yaml. Name the folder of one finding, or a sequence file.");
        }
        SequenceFile read = SequenceReader.read(file);
        String app = read.app();
        if (app == null || !app.matches("[A-Za-z]\\w*(\\.[A-Za-z]\\w*)*")) {
            throw new InputException(file + " does not name its app. Add a line such as: app: com.example.shop");
        }
        SequenceFile.Expected finding = read.finding();
        List<Event> events = read.sequence().events();
        if (finding == null) {
            return new Script("sequence", app, "", false, events, Evidence.NONE);
        }
        Path details = file.resolveSibling("finding.json");
        Outline.App build =
                Files.exists(details) ? JsonFiles.read(details, Stored.class).app() : null;
        Evidence evidence =
                Evidence.read(details.resolveSibling(""), read.sequence(), build == null ? "" : build.sha256());
        String id = new Sighting(finding.oracle(), Finding.of(finding.signature(), finding.title())).id();
        return new Script(
                id.replaceAll("[^A-Za-z0-9]", "-"),
                app,
                finding.title(),
                !finding.oracle().equals("crash"),
                events,
                evidence);
    }

    /** Every step under a comment that says it in words, or else an error that names each one that cannot be had. */
    String translate(String target, UnaryOperator<String> comment, Translation translation) {
        StringBuilder code = new StringBuilder();
        List<String> problems = new ArrayList<>();
        for (int i = 0; i < events.size(); i++) {
            Event event = events.get(i);
            Evidence.Shot shot = evidence.shot(i);
            try {
                if (!event.settles()) {
                    throw new Inexpressible("it always waits for the app between two steps");
                }
                code.append(comment.apply((i + 1) + ". " + Wording.PLAIN.step(event, shot.label())))
                        .append('\n');
                code.append(translation.of(event, shot.foreign())).append('\n');
            } catch (Inexpressible e) {
                problems.add("%s cannot express step %d (%s): %s."
                        .formatted(target, i + 1, SequenceWriter.event(event), e.getMessage()));
            }
        }
        if (!problems.isEmpty()) {
            throw new InputException(
                    String.join("\n", problems) + "\nfuzz replay and fuzz regress can perform every step.");
        }
        return code.toString();
    }

    /** A pattern for the id of a button of the permission dialog, which is the one foreign screen that phones share. */
    static String permissionButton(Event event) {
        String id = event.target().map(Selector::id).orElse("");
        if (!event.kind().equals("tap") || !id.matches("permission_(allow|deny|deny_and_dont_ask_again)_button")) {
            throw new Inexpressible("it is in another app, whose screen differs from phone to phone");
        }
        return ".*:id/" + id.replace("_button", "(_foreground_only)?_button");
    }

    /** The way that the finger moves: to see what lies below, it goes up. */
    static String finger(Event event) {
        String direction = argument(event, "direction");
        Map<String, String> opposite = Map.of("up", "down", "down", "up", "left", "right", "right", "left");
        return event.kind().equals("swipe") ? direction : opposite.getOrDefault(direction, direction);
    }

    static String argument(Event event, String name) {
        return event.arguments().getOrDefault(name, "");
    }

    static Inexpressible noSuchStep() {
        return new Inexpressible("it has no such step");
    }
}
