package dev.fumble.core.internal.store;

import dev.fumble.core.InputException;
import dev.fumble.core.event.Sequence;
import dev.fumble.core.internal.text.Texts;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The corpus on disk: one file for each sequence, named by its hash. */
public final class CorpusFolder {
    private static final Logger LOG = LoggerFactory.getLogger(CorpusFolder.class);
    private static final int NAME_DIGITS = 16;

    private final Path folder;

    public CorpusFolder(Path out) {
        folder = out.resolve("corpus");
    }

    /** Every sequence that can be read, in the order of the file names. */
    public List<Sequence> load() {
        List<Sequence> sequences = new ArrayList<>();
        for (Path file : AtomicFiles.list(folder)) {
            if (file.toString().endsWith(".yaml")) {
                try {
                    sequences.add(Sequence.read(file));
                } catch (InputException e) {
                    LOG.warn("Skipping a corpus file. {}", Texts.line(String.valueOf(e.getMessage())));
                }
            }
        }
        return sequences;
    }

    /** Returns the file. */
    public Path add(Sequence sequence) {
        String yaml = sequence.toYaml();
        Path file = fileOf(yaml);
        AtomicFiles.write(file, yaml);
        return file;
    }

    public void remove(Path file) {
        AtomicFiles.delete(file);
    }

    public Path fileOf(Sequence sequence) {
        return fileOf(sequence.toYaml());
    }

    private Path fileOf(String yaml) {
        return folder.resolve(Texts.hash(yaml, NAME_DIGITS) + ".yaml");
    }
}
