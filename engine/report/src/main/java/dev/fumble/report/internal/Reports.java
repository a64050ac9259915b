package dev.fumble.report.internal;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fumble.core.internal.store.AtomicFiles;
import dev.fumble.core.internal.store.Json;
import dev.fumble.report.internal.files.JunitXml;
import dev.fumble.report.internal.files.Sarif;
import dev.fumble.report.internal.files.StepsMarkdown;
import dev.fumble.report.internal.page.ReportPage;
import dev.fumble.report.internal.results.Bug;
import dev.fumble.report.internal.results.JsonFiles;
import dev.fumble.report.internal.results.Results;
import dev.fumble.report.internal.suspects.Sources;
import java.nio.file.Path;
import java.util.List;

/** Writes every report of an output folder from what the folder holds. It needs no device and no APK. */
public final class Reports {
    public static final String PAGE = "report.html";

    private Reports() {}

    /** {@code sourceFolders} hold the app's code, which is then shown beside the suspects. */
    public static void write(Path folder, List<Path> sourceFolders) {
        Results results = Results.read(folder);
        Sources sources = Sources.under(sourceFolders);
        results.bugs().forEach(Reports::addSuspects);
        write(results, sources, true);
    }

    /**
     * For a campaign that is running. It leaves each {@code finding.json} alone, since the workers write those. The page
     * links to its pictures, because reducing them would take seconds from the search.
     */
    public static void refresh(Path folder, Sources sources) {
        write(Results.read(folder), sources, false);
    }

    private static void write(Results results, Sources sources, boolean withPictures) {
        Path folder = results.folder();
        for (Bug bug : results.bugs()) {
            AtomicFiles.write(bug.home().resolve("steps.md"), StepsMarkdown.of(results, bug, sources));
        }
        AtomicFiles.write(folder.resolve("junit.xml"), JunitXml.of(results));
        AtomicFiles.write(
                folder.resolve("findings.sarif"),
                Sarif.of(results, sources, Path.of("").toAbsolutePath()));
        AtomicFiles.write(folder.resolve(PAGE), ReportPage.of(results, sources, withPictures));
    }

    private static void addSuspects(Bug bug) {
        Path file = bug.home().resolve("finding.json");
        if (Json.readIfWhole(file, "It gets no suspects.").orElse(null) instanceof ObjectNode json) {
            json.set("suspects", JsonFiles.tree(bug.evidence().suspects()));
            if (bug.entry().advice() != null) {
                json.set("advice", JsonFiles.tree(bug.entry().advice()));
            }
            JsonFiles.write(file, json);
        }
    }
}
