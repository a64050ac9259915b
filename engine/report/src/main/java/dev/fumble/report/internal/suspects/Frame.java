package dev.fumble.report.internal.suspects;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** One line of a stack trace. {@code line} is 0 if the trace has none. */
public record Frame(String className, String method, String file, int line) {
    /** One tab only: frames that are indented further belong to suppressed exceptions. */
    private static final Pattern LINE =
            Pattern.compile("\tat (?:\\S*/)?([^\\s(]+)\\.([^.(]+)\\(([^:()]*)(?::([0-9]{1,9}))?\\)");

    /** The frames of the root cause, followed by those of each exception that wraps it. */
    public static List<Frame> allOf(String stack) {
        List<Frame> frames = new ArrayList<>();
        int at = 0;
        for (String text : stack.lines().toList()) {
            Matcher line = LINE.matcher(text);
            if (line.matches()) {
                String file = line.group(3).contains(".") ? line.group(3) : "";
                frames.add(
                        at++,
                        new Frame(
                                line.group(1),
                                line.group(2),
                                file,
                                line.group(4) == null ? 0 : Integer.parseInt(line.group(4))));
            } else if (text.startsWith("Caused by: ")) {
                at = 0;
            }
        }
        return frames;
    }

    public String fullName() {
        return className + "." + method;
    }
}
