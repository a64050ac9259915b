package dev.fumble.oracles.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A stack trace, read from the text that Android prints.
 *
 * @param rootType the class of the last cause
 * @param rootMessage the first line of its message, or empty
 * @param frames those of the last cause, followed by those of each exception that wraps it
 */
record StackTrace(String rootType, String rootMessage, List<Frame> frames) {
    private static final String CAUSE = "Caused by: ";

    /** One tab only: frames that are indented further belong to suppressed exceptions. */
    private static final Pattern FRAME = Pattern.compile("\tat (?:\\S*/)?([^\\s(]+)\\.([^.(]+)\\((.*)\\)");

    private static final Pattern HEADER =
            Pattern.compile("([\\p{javaJavaIdentifierPart}.]+)(?:: ?(.*))?", Pattern.DOTALL);

    /** One line of a trace. {@code source} is what stands in the brackets. */
    record Frame(String className, String method, String source) {
        String shortName() {
            return className.substring(className.lastIndexOf('.') + 1) + "." + method;
        }

        String place() {
            return className + "." + method + "(" + source + ")";
        }
    }

    static StackTrace parse(String text) {
        String type = "";
        String message = "";
        List<Frame> frames = new ArrayList<>();
        int insertAt = 0;
        boolean inMessage = false;
        for (String line : text.lines().toList()) {
            Matcher frame = FRAME.matcher(line);
            Matcher header = HEADER.matcher(line.startsWith(CAUSE) ? line.substring(CAUSE.length()) : line);
            if (frame.matches()) {
                frames.add(insertAt++, new Frame(frame.group(1), frame.group(2), frame.group(3)));
                inMessage = false;
            } else if (line.startsWith("\t...")) {
                inMessage = false;
            } else if ((type.isEmpty() || (line.startsWith(CAUSE) && !inMessage)) && header.matches()) {
                type = header.group(1);
                message = Objects.requireNonNullElse(header.group(2), "").strip();
                insertAt = 0;
                inMessage = true;
            }
        }
        return new StackTrace(type.isEmpty() ? "Crash" : type, message, frames);
    }
}
