package dev.fumble.report.internal.files;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fumble.core.internal.text.Texts;
import dev.fumble.report.internal.results.Bug;
import dev.fumble.report.internal.results.JsonFiles;
import dev.fumble.report.internal.results.Outline;
import dev.fumble.report.internal.results.Results;
import dev.fumble.report.internal.results.Suspect;
import dev.fumble.report.internal.suspects.Sources;
import dev.fumble.report.internal.words.Wording;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The findings in SARIF 2.1.0, which code hosts show beside the source. */
public final class Sarif {
    private static final int MOST_RELATED = 4;

    private Sarif() {}

    /** Source files under {@code base} are named relative to it. */
    public static String of(Results results, Sources sources, Path base) {
        ObjectNode log = JsonFiles.object()
                .put("$schema", "https://json.schemastore.org/sarif-2.1.0.json")
                .put("version", "2.1.0");
        ObjectNode run = log.putArray("runs").addObject();
        ArrayNode rules =
                run.putObject("tool").putObject("driver").put("name", "Fumble").putArray("rules");
        results.bugs().stream()
                .map(bug -> bug.entry().oracle())
                .distinct()
                .sorted()
                .forEach(oracle -> {
                    ObjectNode rule = rules.addObject().put("id", oracle);
                    rule.putObject("shortDescription").put("text", Wording.kindOf(oracle));
                    rule.putObject("fullDescription").put("text", Wording.outcomeOf(oracle));
                });
        ObjectNode invocation = run.putArray("invocations")
                .addObject()
                .put("executionSuccessful", results.doubts().isEmpty());
        ArrayNode notices = invocation.putArray("toolExecutionNotifications");
        results.doubts().forEach(doubt -> message(notices.addObject().put("level", "error"), Texts.line(doubt)));
        results.outline()
                .limitations()
                .forEach(limit -> message(
                        notices.addObject().put("level", "warning"), Texts.line(limit.title() + " " + limit.remedy())));
        ArrayNode all = run.putArray("results");
        results.bugs().forEach(bug -> result(all.addObject(), results, bug, suspect -> uri(suspect, sources, base)));
        return JsonFiles.text(log);
    }

    private static void result(ObjectNode result, Results results, Bug bug, Function<Suspect, String> uris) {
        Outline.Entry entry = bug.entry();
        result.put("ruleId", entry.oracle())
                .put("level", bug.fails() ? "error" : entry.status().equals("unconfirmed") ? "note" : "warning");
        message(result, Texts.line(entry.title()) + "\n\n" + Account.of(results, bug));
        result.putObject("partialFingerprints").put("fumbleFinding/v1", entry.id());
        result.put("baselineState", entry.known() ? "unchanged" : "new");
        ArrayNode suppressions = result.putArray("suppressions");
        if (!entry.ignored().isEmpty()) {
            suppressions.addObject().put("kind", "external").put("justification", Texts.line(entry.ignored()));
        }
        List<Suspect> placed = bug.evidence().suspects().stream()
                .filter(suspect -> !suspect.file().isEmpty())
                .toList();
        ObjectNode first = result.putArray("locations").addObject();
        if (placed.isEmpty()) {
            // Code hosts drop a result that has no file.
            first.putObject("physicalLocation").putObject("artifactLocation").put("uri", bug.link() + "steps.md");
        } else {
            locate(first, placed.get(0), uris);
            ArrayNode related = result.putArray("relatedLocations");
            placed.stream()
                    .skip(1)
                    .limit(MOST_RELATED)
                    .forEach(suspect -> locate(related.addObject().put("id", related.size()), suspect, uris));
        }
        result.putObject("properties")
                .put("status", entry.status())
                .put("replay", bug.link() + "replay.yaml")
                .put("stack", Texts.block(entry.stack()));
    }

    private static void locate(ObjectNode location, Suspect suspect, Function<Suspect, String> uris) {
        ObjectNode physical = location.putObject("physicalLocation");
        physical.putObject("artifactLocation").put("uri", uris.apply(suspect));
        suspect.lines().stream()
                .findFirst()
                .filter(line -> line > 0)
                .ifPresent(line -> physical.putObject("region").put("startLine", line));
        location.putArray("logicalLocations")
                .addObject()
                .put("fullyQualifiedName", Texts.line(suspect.method()))
                .put("kind", "member");
        message(location, Texts.line(suspect.shortName() + ": " + suspect.reason()));
    }

    private static String uri(Suspect suspect, Sources sources, Path base) {
        Optional<Path> file = sources.fileOf(suspect);
        if (file.isPresent()) {
            return base.toUri().relativize(file.get().toUri()).toASCIIString();
        }
        // A file's name is the app's to choose, and must not come out as a scheme, a host or a way up.
        return Stream.of(suspect.path().split("/"))
                .filter(part -> !part.matches("\\.*"))
                .map(part -> URLEncoder.encode(part, StandardCharsets.UTF_8).replace("+", "%20"))
                .collect(Collectors.joining("/"));
    }

    /** In a message, braces are placeholders and square brackets are links. */
    private static void message(ObjectNode owner, String text) {
        owner.putObject("message")
                .put(
                        "text",
                        text.replaceAll("[\\\\\\[\\]]", "\\\\$0")
                                .replace("{", "{{")
                                .replace("}", "}}"));
    }
}
