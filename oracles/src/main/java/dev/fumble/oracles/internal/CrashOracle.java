package dev.fumble.oracles.internal;

import dev.fumble.core.app.AppModel;
import dev.fumble.core.device.Ending;
import dev.fumble.core.extension.Finding;
import dev.fumble.core.extension.Oracle;
import dev.fumble.core.trace.Step;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;

/** Reports an exception that ended the app, on whichever thread. */
public final class CrashOracle implements Oracle {
    /** Fewer frames would merge bugs that fail in one helper. More would split a bug by the paths that lead to it. */
    private static final int SIGNATURE_FRAMES = 3;

    /** Fits a line of a terminal twice. Some messages hold a whole SQL statement or view tree. */
    private static final int LONGEST_MESSAGE = 120;

    @Override
    public String name() {
        return "crash";
    }

    @Override
    public List<Finding> inspect(Step step) {
        if (step.observation().ending() != Ending.APP_CRASHED) {
            return List.of();
        }
        return step.observation().failure().map(failure -> finding(failure.stack(), step.app())).stream()
                .toList();
    }

    private static Finding finding(String stack, AppModel app) {
        StackTrace trace = StackTrace.parse(stack);
        List<StackTrace.Frame> own = trace.frames().stream()
                .filter(frame -> app.owns(frame.className()))
                .toList();
        List<StackTrace.Frame> telling = own.isEmpty() ? trace.frames() : own;
        boolean overflow = trace.rootType().equals(StackOverflowError.class.getName());
        List<String> places = overflow
                ? recursion(telling)
                : telling.stream()
                        .limit(SIGNATURE_FRAMES)
                        .map(StackTrace.Frame::place)
                        .toList();

        StringBuilder title = new StringBuilder(simpleName(trace.rootType()));
        if (!telling.isEmpty()) {
            title.append(" in ").append(telling.get(0).shortName());
        }
        if (!trace.rootMessage().isEmpty()) {
            title.append(": ").append(StringUtils.abbreviate(trace.rootMessage(), LONGEST_MESSAGE));
        }
        String signature =
                trace.rootType() + places.stream().map(place -> " at " + place).collect(Collectors.joining());
        return Finding.of(signature, title.toString()).withStack(stack);
    }

    /** The stack runs out at any point of a cycle, so an overflow is named by the places that repeat. */
    private static List<String> recursion(List<StackTrace.Frame> frames) {
        Set<String> seen = new HashSet<>();
        return frames.stream()
                .map(StackTrace.Frame::place)
                .filter(place -> !seen.add(place))
                .distinct()
                .sorted()
                .limit(SIGNATURE_FRAMES)
                .toList();
    }

    private static String simpleName(String className) {
        return className.substring(className.lastIndexOf('.') + 1);
    }
}
