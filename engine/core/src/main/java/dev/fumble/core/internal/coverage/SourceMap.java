package dev.fumble.core.internal.coverage;

import java.util.List;

/** Where in the source the probes of one build lie. */
public interface SourceMap {
    /**
     * The code that one probe proves to have run.
     *
     * @param method the name of its method, without the class
     * @param file the name of the source file, or empty
     * @param lines empty if the build has no line numbers
     */
    record Block(int probe, String method, String file, List<Integer> lines) {}

    /** The blocks of a class that is named as in a stack trace. A class that is not measured has none. */
    List<Block> blocksOf(String className);
}
