package dev.fumble.report.internal.results;

import dev.fumble.core.internal.text.Texts;
import java.util.List;
import org.apache.commons.lang3.StringUtils;

/**
 * A method that may hold the fault.
 *
 * @param method its class and name, as in a stack trace
 * @param file the name of its source file, or empty
 * @param lines its most suspicious lines, the worst first
 * @param score from 0 to 1
 * @param passingRuns how many passing runs of the campaign also ran the first of its lines
 */
public record Suspect(String method, String file, List<Integer> lines, double score, boolean onStack, int passingRuns) {
    /** The method without its package, and without the class name that D8 appends to a lambda. */
    public String shortName() {
        return method.substring(method.lastIndexOf('.', method.lastIndexOf('.') - 1) + 1)
                .replaceFirst("(lambda\\$.*\\$[0-9]+)\\$[^.]*-[^.]*$", "$1");
    }

    /** Such as {@code Cart.java:12, 14}, or empty. */
    public String place() {
        return file.isEmpty() || lines.isEmpty() ? file : file + ":" + StringUtils.join(lines, ", ");
    }

    /** Where the file lies under a source root that follows the packages. */
    public String path() {
        int end = method.lastIndexOf('.', method.lastIndexOf('.') - 1);
        return method.substring(0, end + 1).replace('.', '/') + file;
    }

    /** Why it is suspected. */
    public String reason() {
        String runs = passingRuns == 0 ? "no passing run" : Texts.count(passingRuns, "passing run");
        return (onStack ? "on the stack; in " : "in ") + runs;
    }
}
