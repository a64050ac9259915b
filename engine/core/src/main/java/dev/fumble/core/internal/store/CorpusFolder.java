package dev.fumble.core.internal.store;

import dev.fumble.core.InputException;
import dev.fumble.core.event.Event;
import dev.fumble.core.event.Sequence;
import dev.fumble.core.internal.format.SequenceFile;
import dev.fumble.core.internal.format.SequenceWriter;
import dev.fumble.core.internal.text.Texts;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The corpus on disk: one file for each sequence, named by its hash. Not safe for several threads. */
public final class CorpusFolder {
    private static final Logger LOG = LoggerFactory.getLogger(CorpusFolder.class);
    private static final int NAME_DIGITS = 16;

    /** Those of a few hundred runs. */
    private static final int MOST_LINES = 20_000;

    private final Path folder;
    /** Sequences begin with those that they were bred from, so most of their events have been written before. */
    private final Map<Event, String> lines = new HashMap<>();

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
        String yaml = yamlOf(sequence);
        Path file = fileOf(yaml);
        AtomicFiles.write(file, yaml);
        return file;
    }

    public void remove(Path file) {
        AtomicFiles.delete(file);
    }

    public Path fileOf(Sequence sequence) {
        return fileOf(yamlOf(sequence));
    }

    private String yamlOf(Sequence sequence) {
        if (lines.size() > MOST_LINES) {
            lines.clear();
        }
        return SequenceWriter.write(
                new SequenceFile(sequence, null, null), event -> lines.computeIfAbsent(event, SequenceWriter::event));
    }

    private Path fileOf(String yaml) {
        return folder.resolve(Texts.hash(yaml, NAME_DIGITS) + ".yaml");
    }
}
