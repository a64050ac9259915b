package dev.fumble.os.internal.crash;

import dev.fumble.jvm.internal.boot.AndroidMessages;
import dev.fumble.jvm.internal.boot.AppStatics;
import dev.fumble.os.internal.phone.Phone;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Prints traces as Android does, without the frames that exist only because the app runs in a JVM. */
public final class StackTraces {
    private static final Pattern PLUMBING = Pattern.compile(
            "(fumble\\.dex|dev\\.fumble\\.(os|jvm)\\.internal|org\\.robolectric"
                    + "|jdk\\.internal|jdk\\.proxy\\d*|com\\.sun\\.proxy|java\\.lang\\.invoke)\\..*|.*\\$Proxy\\d+|.*\\$\\$Reflector.*");
    private static final Pattern TWIN = Pattern.compile("\\$\\$robo\\$\\$(?:(\\w+)\\$nativeBinding|\\w+?\\$(.+))");

    /** ART keeps no more than this, which matters when the stack has overflowed. */
    private static final int MAX_FRAMES = 256;

    private StackTraces() {}

    public static String print(Throwable thrown) {
        StringBuilder text = new StringBuilder();
        List<StackTraceElement> enclosing = List.of();
        for (Throwable link : chain(thrown)) {
            List<StackTraceElement> frames = clean(link.getStackTrace());
            text.append(text.isEmpty() ? "" : "Caused by: ")
                    .append(describe(link))
                    .append('\n');
            int shared = sharedFrames(frames, enclosing);
            append(text, frames.subList(0, frames.size() - shared));
            if (shared > 0) {
                text.append("\t... ").append(shared).append(" more\n");
            }
            enclosing = frames;
        }
        return text.toString();
    }

    public static String print(String title, StackTraceElement[] frames) {
        StringBuilder text = new StringBuilder(title).append('\n');
        append(text, clean(frames));
        return text.toString();
    }

    /** An exception and its causes, outermost first. */
    static List<Throwable> chain(Throwable thrown) {
        List<Throwable> chain = new ArrayList<>();
        Set<Throwable> seen = Collections.newSetFromMap(new IdentityHashMap<>());
        for (Throwable link = thrown; link != null && seen.add(link); link = link.getCause()) {
            chain.add(link);
        }
        return chain;
    }

    /** A wrapper's message often quotes its cause, and then it must quote it in Android's words. */
    static String describe(Throwable thrown) {
        String text = reworded(thrown);
        for (Throwable cause : chain(thrown).stream().skip(1).toList()) {
            text = text.replace(asTheJvmSays(cause), reworded(cause));
        }
        return text;
    }

    private static String asTheJvmSays(Throwable thrown) {
        try {
            return String.valueOf(thrown.toString());
        } catch (RuntimeException | StackOverflowError e) {
            return thrown.getClass().getName();
        }
    }

    private static String reworded(Throwable thrown) {
        try {
            String androids = Phone.running()
                    .map(phone -> AndroidMessages.of(thrown, phone.zygote().appLoader()))
                    .filter(message -> !message.equals(thrown.getMessage()))
                    .orElse(null);
            return androids == null ? asTheJvmSays(thrown) : thrown.getClass().getName() + ": " + androids;
        } catch (RuntimeException | StackOverflowError e) {
            return thrown.getClass().getName();
        }
    }

    static boolean isPlumbing(StackTraceElement frame) {
        return isPlumbing(frame.getClassName());
    }

    static boolean isPlumbing(String className) {
        return PLUMBING.matcher(className).matches();
    }

    private static List<StackTraceElement> clean(StackTraceElement[] frames) {
        List<StackTraceElement> kept = new ArrayList<>();
        StackTraceElement previous = null;
        // A refusal comes from inside the system, whose use of the JDK is no part of the app's trace.
        boolean inSystem = frames.length > 0 && frames[0].getClassName().equals(Refusal.class.getName());
        for (StackTraceElement frame : AppStatics.withoutRewriting(frames)) {
            inSystem &= isPlumbing(frame) || frame.getClassName().startsWith("java.");
            if (inSystem
                    || isPlumbing(frame)
                    || frame.getMethodName().equals("$$robo$init")
                    || kept.size() == MAX_FRAMES) {
                continue;
            }
            StackTraceElement named = new StackTraceElement(
                    frame.getClassName(),
                    sourceName(frame.getMethodName()),
                    frame.getFileName(),
                    frame.getLineNumber());
            boolean wraps = previous != null
                    && previous.getClassName().equals(named.getClassName())
                    && sourceName(previous.getMethodName()).equals(named.getMethodName())
                    && !previous.getMethodName().equals(frame.getMethodName());
            if (!wraps) {
                kept.add(named);
            }
            previous = frame;
        }
        // On a phone, nothing of ours starts the main thread.
        int size = kept.size();
        if (size > 1 && kept.get(size - 2).getClassName().equals("android.app.ActivityThread")) {
            kept.removeIf(frame -> frame.getClassName().equals("java.lang.Thread")
                    && frame.getMethodName().equals("run"));
        }
        return kept;
    }

    static String sourceName(String method) {
        Matcher twin = TWIN.matcher(method);
        String name = !twin.matches() ? method : twin.group(1) != null ? twin.group(1) : twin.group(2);
        if (name.equals("__staticInitializer__")) {
            return "<clinit>";
        }
        return name.equals("__constructor__") ? "<init>" : name;
    }

    private static int sharedFrames(List<StackTraceElement> frames, List<StackTraceElement> enclosing) {
        int shared = 0;
        while (shared < Math.min(frames.size(), enclosing.size())
                && frames.get(frames.size() - 1 - shared).equals(enclosing.get(enclosing.size() - 1 - shared))) {
            shared++;
        }
        return shared;
    }

    private static void append(StringBuilder text, List<StackTraceElement> frames) {
        frames.forEach(frame -> text.append("\tat ").append(frame).append('\n'));
    }
}
