package dev.fumble.core.internal.ci;

import dev.fumble.core.InputException;
import dev.fumble.core.app.AppModel;
import dev.fumble.core.event.Sequence;
import dev.fumble.core.internal.store.Json;
import dev.fumble.core.internal.text.Texts;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.lang3.exception.ExceptionUtils;

/** The corpus of another campaign, to begin with. Its folder is only read. */
public final class StartingCorpus {
    private StartingCorpus() {}

    /** The folder is an output folder or a folder of sequences. It may be empty, as a CI cache is at first. */
    public static List<Sequence> read(Path folder, AppModel app) {
        if (!Files.isDirectory(folder)) {
            throw new InputException(folder + (Files.exists(folder) ? " is not a folder" : " does not exist")
                    + ". Start from an output folder or a folder of sequences, which may be empty.");
        }
        Path report = folder.resolve("report.json");
        String other =
                Files.exists(report) ? Json.read(report).at("/app/package").asText() : app.packageName();
        if (!other.equals(app.packageName())) {
            throw new InputException(
                    "%s holds a campaign on %s, and this app is %s. To start from it all the same, name its folder corpus."
                            .formatted(folder, Texts.line(other), app.packageName()));
        }
        Path corpus = Files.isDirectory(folder.resolve("corpus")) ? folder.resolve("corpus") : folder;
        try (Stream<Path> files = Files.list(corpus)) {
            return files.filter(file -> file.toString().endsWith(".yaml"))
                    .sorted()
                    .map(Sequence::read)
                    .toList();
        } catch (IOException e) {
            throw new InputException(corpus + " cannot be read: " + ExceptionUtils.getMessage(e), e);
        }
    }
}
