package dev.fumble.report.internal.files;

import dev.fumble.core.internal.text.Texts;
import dev.fumble.report.internal.results.Bug;
import dev.fumble.report.internal.results.Results;
import dev.fumble.report.internal.words.Wording;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** A finding as plain text, for formats that have one field for it. */
final class Account {
    private Account() {}

    static String of(Results results, Bug bug) {
        List<String> lines = new ArrayList<>(List.of(results.opening()));
        for (String step : Wording.PLAIN.steps(bug)) {
            lines.add(lines.size() + ". " + step + ".");
        }
        lines.add(Wording.outcomeOf(bug.entry().oracle()));
        lines.addAll(bug.entry().differences());
        lines.add(bug.standing());
        lines.add("See " + bug.link() + "steps.md");
        return lines.stream().map(Texts::line).collect(Collectors.joining("\n"));
    }
}
