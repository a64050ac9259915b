package dev.fumble.report.internal.page;

import dev.fumble.core.internal.text.Texts;
import dev.fumble.report.internal.results.Bug;
import dev.fumble.report.internal.results.Outline;
import dev.fumble.report.internal.results.Results;
import dev.fumble.report.internal.results.Suspect;
import dev.fumble.report.internal.suspects.Sources;
import dev.fumble.report.internal.words.Wording;
import java.nio.file.Files;
import java.util.List;
import org.apache.commons.lang3.StringUtils;

/** The findings, each as a filmstrip with its suspects and its trace. */
final class FindingCards {
    /** With this many, the filter is worth its space. */
    private static final int FEWEST_TO_FILTER = 5;

    private static final int MOST_STEPS = 20;
    private static final int SUSPECTS_IN_VIEW = 3;

    /** A stack overflow prints a thousand frames. The whole trace is in the finding's folder. */
    private static final int LONGEST_TRACE = 8000;

    /** Leaves room under 25 MB for the map, and for the text of hundreds of findings. */
    private static final long PICTURE_CHARACTERS = 15_000_000;

    private final Html html;
    private final Results results;
    private final List<Bug> bugs;
    private final Sources sources;
    private final Gallery gallery;

    FindingCards(Html html, Results results, Sources sources, boolean withPictures) {
        this.html = html;
        this.results = results;
        bugs = results.bugs();
        this.sources = sources;
        gallery = new Gallery(
                bugs.stream()
                        .mapToLong(bug ->
                                Math.min(MOST_STEPS, bug.evidence().shots().size()))
                        .sum(),
                withPictures ? PICTURE_CHARACTERS : 0);
    }

    void write() {
        if (bugs.isEmpty()) {
            return;
        }
        html.section("findings", "Findings");
        if (results.exploration().loggedIn()) {
            html.leaf("p.note", "The steps begin after the login.");
        }
        if (bugs.size() >= FEWEST_TO_FILTER) {
            html.open("p.filter")
                    .empty(
                            "input",
                            "id",
                            "filter",
                            "type",
                            "search",
                            "aria-label",
                            "Filter the findings",
                            "placeholder",
                            "Filter by title, step, class or status")
                    .leaf("output", "", "id", "shown", "for", "filter")
                    .close();
        }
        bugs.forEach(this::card);
        html.close();
    }

    private void card(Bug bug) {
        Outline.Entry entry = bug.entry();
        html.open("article.card.finding", "id", entry.id()).open("header").open("p.tags");
        html.leaf(bug.fails() ? "span.tag.bad" : "span.tag", Wording.kindOf(entry.oracle()));
        html.leaf("span", bug.standing()).close();
        html.open("h3")
                .leaf("a", Texts.line(entry.title()), "href", "#" + entry.id())
                .close()
                .close();
        Outline.Advice advice = entry.advice();
        if (advice != null) {
            html.leaf(
                    "p.note",
                    Texts.line("Found by the steps of the report \u201c%s\u201d, %s"
                            .formatted(advice.title(), advice.url())));
        }
        filmstrip(bug);
        suspects(bug.evidence().suspects());
        if (!entry.stack().isEmpty()) {
            html.open("details")
                    .leaf("summary", "Stack trace")
                    .leaf("pre", StringUtils.abbreviate(entry.stack().strip(), LONGEST_TRACE), "tabindex", "0")
                    .close();
        }
        html.open("footer").leaf("code", results.replayCommand(bug));
        for (String file : List.of("steps.md", "replay.yaml", "log.txt")) {
            if (Files.exists(bug.home().resolve(file))) {
                html.leaf("a", file, "href", bug.link() + file);
            }
        }
        html.close().close();
    }

    private void filmstrip(Bug bug) {
        List<String> steps = Wording.PLAIN.steps(bug);
        int first = Math.max(0, steps.size() - MOST_STEPS);
        if (first > 0) {
            html.leaf(
                    "p.note", "The first " + Texts.count(first, "step") + " of " + steps.size() + " are in steps.md.");
        }
        html.open("ol.film", "tabindex", "0", "aria-label", "Steps");
        boolean pictured =
                bug.evidence().shots().stream().anyMatch(shot -> !shot.picture().isEmpty());
        for (int i = first; i < steps.size(); i++) {
            html.open("li");
            if (pictured) {
                picture(bug, bug.evidence().shot(i).picture(), "The screen before step " + (i + 1));
            }
            html.open("p")
                    .leaf("b.number", "" + (i + 1))
                    .leaf("span", steps.get(i))
                    .close()
                    .close();
        }
        List<String> compared = Bug.COMPARED.stream()
                .filter(name -> bug.picture(name).isPresent())
                .toList();
        for (String name : compared) {
            ending(bug, name, StringUtils.capitalize(name.replace(".png", "")));
        }
        if (compared.isEmpty() && bug.picture(bug.evidence().result()).isPresent()) {
            ending(bug, bug.evidence().result(), "After the last step");
        }
        html.open(pictured ? "li.outcome.tall" : "li.outcome")
                .leaf("strong", Wording.outcomeOf(bug.entry().oracle()))
                .close()
                .close();
        if (!bug.entry().differences().isEmpty()) {
            html.leaf("h4", "What differs").open("ul.differences");
            bug.entry().differences().forEach(line -> html.leaf("li", Texts.line(line)));
            html.close();
        }
    }

    private void ending(Bug bug, String name, String caption) {
        html.open("li");
        picture(bug, name, caption);
        html.open("p").leaf("b", caption).close().close();
    }

    private void picture(Bug bug, String name, String description) {
        gallery.show(html, bug.picture(name), bug.link() + name, description);
    }

    private void suspects(List<Suspect> suspects) {
        if (suspects.isEmpty()) {
            return;
        }
        html.leaf("h4", "Where to look").open("ol.suspects");
        suspects.stream().limit(SUSPECTS_IN_VIEW).forEach(suspect -> suspect(suspect, sources.excerpt(suspect)));
        html.close();
        if (suspects.size() > SUSPECTS_IN_VIEW) {
            html.open("details").leaf("summary", Texts.count(suspects.size() - SUSPECTS_IN_VIEW, "more place"));
            html.open("ol.suspects", "start", "" + (SUSPECTS_IN_VIEW + 1));
            suspects.stream().skip(SUSPECTS_IN_VIEW).forEach(suspect -> suspect(suspect, List.of()));
            html.close().close();
        }
    }

    private void suspect(Suspect suspect, List<Sources.Line> excerpt) {
        html.open("li")
                .open("p")
                .leaf("code", suspect.shortName(), "title", suspect.method())
                .leaf("span", suspect.place())
                .leaf("small", suspect.reason())
                .leaf("meter", "" + suspect.score(), "value", "" + suspect.score(), "title", "Score " + suspect.score())
                .close();
        if (!excerpt.isEmpty()) {
            html.open("pre.source", "tabindex", "0");
            for (Sources.Line line : excerpt) {
                html.open(line.suspected() ? "mark" : "span")
                        .leaf("i", "" + line.number())
                        .text(line.text())
                        .close();
            }
            html.close();
        }
        html.close();
    }
}
