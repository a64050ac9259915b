package dev.fumble.report.internal;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fumble.core.internal.store.AtomicFiles;
import dev.fumble.report.internal.files.JunitXml;
import dev.fumble.report.internal.files.Sarif;
import dev.fumble.report.internal.files.StepsMarkdown;
import dev.fumble.report.internal.page.ReportPage;
import dev.fumble.report.internal.results.Bug;
import dev.fumble.report.internal.results.JsonFiles;
import dev.fumble.report.internal.results.Results;
import dev.fumble.report.internal.suspects.Sources;
import java.nio.file.Files;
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
        for (Bug bug : results.bugs()) {
            addSuspects(bug);
            AtomicFiles.write(bug.home().resolve("steps.md"), StepsMarkdown.of(results, bug, sources));
        }
        AtomicFiles.write(folder.resolve("junit.xml"), JunitXml.of(results));
        AtomicFiles.write(
                folder.resolve("findings.sarif"),
                Sarif.of(results, sources, Path.of("").toAbsolutePath()));
        AtomicFiles.write(folder.resolve(PAGE), ReportPage.of(results, sources));
    }

    private static void addSuspects(Bug bug) {
        Path file = bug.home().resolve("finding.json");
        if (Files.exists(file)) {
            ObjectNode json = JsonFiles.read(file, ObjectNode.class);
            json.set("suspects", JsonFiles.tree(bug.evidence().suspects()));
            JsonFiles.write(file, json);
        }
    }
}
