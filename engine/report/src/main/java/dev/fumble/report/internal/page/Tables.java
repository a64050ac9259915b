package dev.fumble.report.internal.page;

import dev.fumble.core.internal.text.Texts;
import dev.fumble.report.internal.results.ClassCoverage;
import dev.fumble.report.internal.results.Outline;
import dev.fumble.report.internal.results.Results;
import dev.fumble.report.internal.words.Wording;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** The parts of the page that are lists: what was missed, what paid, and what Fumble could not do. */
final class Tables {
    private static final int MOST_CLASSES = 15;
    private static final int LONGEST_EXAMPLE = 4000;

    private final Html html;
    private final Results results;

    Tables(Html html, Results results) {
        this.html = html;
        this.results = results;
    }

    void gaps() {
        html.section("gaps", "Not tested").open("div.pair").open("div.card").leaf("h3", "Activities never reached");
        List<String> missed = new ArrayList<>(results.exploration().neverReached());
        missed.removeAll(results.outline().activitiesByIntent());
        if (missed.isEmpty()) {
            html.leaf(
                    "p.note",
                    results.exploration().reached().isEmpty() ? "Not recorded." : "None: every activity was reached.");
        } else {
            html.open("ul.names");
            missed.forEach(activity -> className(html.open("li"), activity).close());
            html.close();
        }
        if (!results.outline().activitiesByIntent().isEmpty()) {
            html.leaf("h4", "Reached only by an intent").open("ul.names");
            results.outline()
                    .activitiesByIntent()
                    .forEach(activity -> className(html.open("li"), activity).close());
            html.close();
        }
        html.close().open("div.card").leaf("h3", "Least covered classes");
        classes();
        html.close().close().close();
    }

    /** By the instructions that were missed, because a share would put every small unused class first. */
    private void classes() {
        List<ClassCoverage> all = ClassCoverage.read(results.folder());
        Map<String, ClassCoverage> outer = new TreeMap<>();
        for (ClassCoverage one : all) {
            String name = StringUtils.substringBefore(one.name(), '$');
            outer.merge(
                    name,
                    new ClassCoverage(name, one.covered(), one.missed(), List.of()),
                    (a, b) -> new ClassCoverage(name, a.covered() + b.covered(), a.missed() + b.missed(), List.of()));
        }
        List<ClassCoverage> worst = outer.values().stream()
                .filter(one -> one.missed() > 0)
                .sorted(Comparator.comparingInt(one -> -one.missed()))
                .limit(MOST_CLASSES)
                .toList();
        if (worst.isEmpty()) {
            html.leaf("p.note", all.isEmpty() ? "Not recorded." : "None: every instruction ran.");
            return;
        }
        table("Class", "Instructions missed", "Covered");
        for (ClassCoverage one : worst) {
            long percent = 100L * one.covered() / (one.covered() + one.missed());
            className(html.open("tr").open("td"), one.name()).close().leaf("td", Html.number(one.missed()));
            bar(percent + "%", percent, 100).close();
        }
        html.close().close();
    }

    void earnings() {
        Outline outline = results.outline();
        html.section("search", "What paid")
                .leaf("p.note", "A discovery is a step that covered something new.")
                .open("div.pair");
        if (!outline.strategies().isEmpty()) {
            html.open("div.card").leaf("h3", "Strategies");
            table("Strategy", "Events", "Discoveries", "Findings");
            for (Outline.Earnings one : outline.strategies()) {
                html.open("tr").leaf("td", one.name()).leaf("td", Html.number(one.events()));
                discoveries(one, outline.strategies())
                        .leaf("td", Html.number(one.findings()))
                        .close();
            }
            html.close().close().close();
        }
        if (!outline.metrics().isEmpty()) {
            html.open("div.card").leaf("h3", "Metrics");
            table("Metric", "Runs", "Discoveries");
            for (Outline.Earnings one : outline.metrics()) {
                html.open("tr").leaf("td", one.name()).leaf("td", Html.number(one.runs()));
                discoveries(one, outline.metrics()).close();
            }
            html.close().close().close();
        }
        html.close().close();
    }

    void limitations() {
        html.section("limitations", "Limitations");
        List<Outline.Limit> limits = results.outline().limitations();
        html.leaf(
                "p.note",
                limits.isEmpty() ? "None." : "What Fumble or the device could not do. These are not the app's fault.");
        for (Outline.Limit limit : limits) {
            html.open("div.card.limit").leaf("h3", Texts.line(limit.title()));
            html.leaf(
                            "p.note",
                            Texts.count(limit.count(), "time") + ", and it ended "
                                    + Texts.count(limit.runsEnded(), "run") + ".")
                    .leaf("p", limit.remedy());
            if (!limit.example().isBlank()) {
                html.open("details")
                        .leaf("summary", "Example")
                        .leaf("pre", StringUtils.abbreviate(limit.example().strip(), LONGEST_EXAMPLE), "tabindex", "0")
                        .close();
            }
            html.close();
        }
        html.close();
    }

    private void table(String... headings) {
        html.open("table").open("thead").open("tr");
        Stream.of(headings).forEach(heading -> html.leaf("th", heading, "scope", "col"));
        html.close().close().open("tbody");
    }

    private Html discoveries(Outline.Earnings one, List<Outline.Earnings> all) {
        return bar(
                Html.number(one.discoveries()),
                one.discoveries(),
                all.stream().mapToLong(Outline.Earnings::discoveries).max().orElse(1));
    }

    private Html bar(String text, long value, long most) {
        return html.open("td.bar")
                .text(text)
                .leaf("meter", "", "value", "" + value, "max", "" + Math.max(1, most), "aria-hidden", "true")
                .close();
    }

    private static Html className(Html html, String name) {
        return html.leaf("code", Wording.simpleName(name))
                .leaf("small", name.contains(".") ? StringUtils.substringBeforeLast(name, ".") : "");
    }
}
