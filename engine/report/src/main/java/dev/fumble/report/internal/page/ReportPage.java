package dev.fumble.report.internal.page;

import dev.fumble.core.internal.text.Texts;
import dev.fumble.report.internal.results.Bug;
import dev.fumble.report.internal.results.Outline;
import dev.fumble.report.internal.results.Results;
import dev.fumble.report.internal.suspects.Sources;
import dev.fumble.report.internal.words.Templates;
import java.util.Base64;
import java.util.HexFormat;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** One file that needs no network. It reads well without its script, which adds the filter, the zoom and the lines. */
public final class ReportPage {
    private final Html html = new Html();
    private final Results results;
    private final Outline outline;

    private ReportPage(Results results) {
        this.results = results;
        outline = results.outline();
    }

    /** Unless it is made {@code withPictures}, it links to those in its folder. */
    public static String of(Results results, Sources sources, boolean withPictures) {
        return new ReportPage(results).write(sources, withPictures);
    }

    private String write(Sources sources, boolean withPictures) {
        String style = Templates.read("page/report.css");
        String script = Templates.read("page/report.js");
        html.trusted("<!DOCTYPE html>\n")
                .open("html", "lang", "en")
                .open("head")
                .empty("meta", "charset", "utf-8");
        html.empty("meta", "name", "viewport", "content", "width=device-width, initial-scale=1");
        // Should any text of the app's ever get through as markup, it still could run nothing and fetch nothing.
        html.empty(
                "meta",
                "http-equiv",
                "Content-Security-Policy",
                "content",
                "default-src 'none'; img-src data: file: 'self'; style-src %s; script-src %s"
                        .formatted(hash(style), hash(script)));
        html.leaf("title", headline() + " in " + outline.app().packageName() + " \u00b7 Fumble");
        html.open("style").trusted(style).close().close().open("body");
        boolean earnings = !outline.strategies().isEmpty() || !outline.metrics().isEmpty();
        navigation(earnings);
        html.open("main");
        verdict();
        new FindingCards(html, results, sources, withPictures).write();
        CoverageCharts.write(html, results);
        ScreenMap.write(html, results, withPictures);
        Tables tables = new Tables(html, results);
        tables.gaps();
        if (earnings) {
            tables.earnings();
        }
        tables.limitations();
        html.leaf("p.note.build", "SHA-256 of the app: " + outline.app().sha256())
                .close();
        html.open("dialog", "id", "zoom", "aria-label", "Screenshot")
                .open("form", "method", "dialog")
                .leaf("button", "Close")
                .close()
                .close();
        return html.open("script").trusted(script).close().close().close() + "\n";
    }

    private void navigation(boolean earnings) {
        html.open("nav").leaf("b", "Fumble").open("div");
        if (!results.bugs().isEmpty()) {
            html.leaf("a", "Findings", "href", "#findings");
        }
        html.leaf("a", "Coverage", "href", "#coverage");
        if (!results.exploration().screens().isEmpty()) {
            html.leaf("a", "Screens", "href", "#screens");
        }
        html.leaf("a", "Not tested", "href", "#gaps");
        if (earnings) {
            html.leaf("a", "What paid", "href", "#search");
        }
        html.leaf("a", "Limitations", "href", "#limitations").close();
        html.leaf("button", "Theme", "id", "theme", "type", "button", "title", "Switch between light and dark")
                .close();
    }

    private long failing() {
        return results.bugs().stream().filter(Bug::fails).count();
    }

    private String headline() {
        boolean excused = results.bugs().stream()
                .anyMatch(bug -> bug.entry().known() || !bug.entry().ignored().isEmpty());
        String noun = excused ? "new finding" : outline.failOn().equals("flaky") ? "finding" : "confirmed finding";
        if (failing() > 0) {
            return Texts.count(failing(), noun);
        }
        return results.doubts().isEmpty() ? "No " + noun + "s" : "Nothing proved";
    }

    private void verdict() {
        String mood = failing() > 0 ? "bad" : results.doubts().isEmpty() ? "good" : "unsure";
        html.open("header.verdict." + mood)
                .leaf("p.app", outline.app().packageName())
                .leaf("h1", headline());
        Map<String, Long> others = results.bugs().stream()
                .filter(bug -> !bug.fails())
                .map(Bug::entry)
                .collect(Collectors.groupingBy(
                        entry -> !entry.ignored().isEmpty() ? "ignored" : entry.known() ? "known" : entry.status(),
                        TreeMap::new,
                        Collectors.counting()));
        if (!others.isEmpty()) {
            html.leaf(
                    "p",
                    "Not counted: "
                            + others.entrySet().stream()
                                    .map(group -> group.getValue() + " " + group.getKey())
                                    .collect(Collectors.joining(", "))
                            + ".");
        }
        results.doubts().forEach(doubt -> html.leaf("p.doubt", doubt));
        outline.warnings().forEach(warning -> html.leaf("p.doubt", warning));
        switch (outline.stopReason()) {
            case "running" -> html.leaf("p", "The campaign had not ended when this page was made.");
            case "cancelled" -> html.leaf("p", "The campaign was cancelled.");
            case "deadline" -> html.leaf("p", "The search was stopped to keep the deadline.");
            case "exhausted" ->
                html.leaf("p", "The campaign stopped early: no strategy had an event that the app would take.");
            default -> {}
        }
        html.open("dl");
        fact("Searched", Html.clock(outline.seconds()));
        fact("Events", Html.number(outline.events()));
        fact("Runs", Html.number(outline.runs()));
        fact("Screens", Html.number(outline.screens()));
        fact("Device", results.device());
        fact("Seed", "" + outline.seed());
        html.close().close();
    }

    private void fact(String name, String value) {
        html.open("div").leaf("dt", name).leaf("dd", value).close();
    }

    private static String hash(String text) {
        return "'sha256-" + Base64.getEncoder().encodeToString(HexFormat.of().parseHex(Texts.hash(text, 64))) + "'";
    }
}
