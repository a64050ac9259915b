package dev.fumble.os.internal.crash;

import dev.fumble.core.device.Limitation;
import dev.fumble.os.internal.binder.Parcels;
import dev.fumble.os.internal.phone.AppProcess;
import dev.fumble.os.internal.ui.Keyboard;
import dev.fumble.os.internal.util.Tables;
import java.io.IOException;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Tells the crashes that a phone would show too from those that the embedded device caused. In doubt, it is ours. */
public final class Blame {
    public static final String USE_A_PHONE = "Test this part of the app on a phone or an emulator.";
    private static final String REPORT_IT = "The cause is most likely a gap in Fumble. " + USE_A_PHONE;

    public static final String PLAY_SERVICES = "The app needs Google Play services";

    public static final String WEB_PAGES = "The embedded device does not show web pages or run their scripts";

    private static final Pattern OURS = Pattern.compile("(dev\\.fumble\\.os\\.internal|org\\.robolectric)\\..*");
    private static final Pattern FOR_NATIVE_CODE =
            Pattern.compile("(dev\\.fumble\\.os\\.internal\\.(patch|link|graphics)|org\\.robolectric)\\..*");
    private static final Pattern PLATFORM = Pattern.compile("(java|javax|jdk|sun|com\\.sun|libcore|dalvik|com\\.android"
            + "|android(?!\\.(support|arch)\\.)|com\\.google\\.common|dev\\.fumble\\.jvm)\\..*");

    /** These only carry the app's own actions, as the kernel or the keyboard would. */
    private static final Set<String> CARRIERS = Set.of(
            Refusal.class.getName(),
            Parcels.class.getName(),
            AppProcess.class.getName(),
            Keyboard.class.getName(),
            "dev.fumble.os.internal.zygote.AppClassLoader");

    private static final List<Rule> RULES = Tables.lines(Blame.class, "limitations.txt").stream()
            .map(line -> line.split(" => ", 2))
            .map(columns -> new Rule(Pattern.compile(columns[0]), columns[1]))
            .toList();

    private record Rule(Pattern pattern, String title) {}

    private Blame() {}

    public static Optional<Limitation> limitation(Throwable thrown, Gaps gaps) {
        List<Throwable> chain = StackTraces.chain(thrown);
        Throwable root = chain.get(chain.size() - 1);
        String detail = StackTraces.print(thrown);
        Optional<Limitation> known = chain.stream()
                .flatMap(link -> byRule(link).stream())
                .findFirst()
                .map(title -> new Limitation(title, USE_A_PHONE, detail));
        return known.or(() ->
                ourFault(root, gaps).map(title -> new Limitation(title, REPORT_IT, withOurFrames(detail, root))));
    }

    private static Optional<String> byRule(Throwable link) {
        StackTraceElement[] frames = link.getStackTrace();
        String subject = StackTraces.describe(link).lines().findFirst().orElse("")
                + Arrays.stream(frames)
                        .filter(frame -> !StackTraces.isPlumbing(frame)
                                && !frame.getClassName().startsWith("java."))
                        .findFirst()
                        .map(frame -> " at " + frame.getClassName())
                        .orElse(" at nowhere");
        for (Rule rule : RULES) {
            Matcher match = rule.pattern().matcher(subject);
            if (match.matches()) {
                return Optional.of(match.replaceFirst(rule.title()));
            }
        }
        return Optional.empty();
    }

    private static Optional<String> ourFault(Throwable root, Gaps gaps) {
        if (root instanceof StackOverflowError) {
            return ourRecursion(root.getStackTrace());
        }
        if (root instanceof UnsupportedOperationException
                && Arrays.stream(root.getStackTrace())
                        .limit(1)
                        .anyMatch(frame -> frame.getClassName().equals("java.nio.ByteBuffer"))) {
            return Optional.of("The JDK's direct buffers have no array, and Android's do");
        }
        Optional<String> failed = ourFrame(root)
                .map(frame -> "The embedded device failed in %s.%s with %s"
                        .formatted(
                                simpleName(frame.getClassName()),
                                frame.getMethodName(),
                                root.getClass().getSimpleName()));
        StackTraceElement[] stack = root.getStackTrace();
        return failed.or(() -> root instanceof NullPointerException
                ? gaps.behind(stack).or(() -> withoutTheApp(stack))
                : gaps.behindThrower(stack));
    }

    /**
     * The frame of ours that is nearer to the exception than any of the app's. Where native code throws as on a phone,
     * the fault is its caller's, which may still be one of our services.
     */
    private static Optional<StackTraceElement> ourFrame(Throwable root) {
        boolean asOnAPhone = false;
        for (StackTraceElement frame : root.getStackTrace()) {
            String owner = frame.getClassName();
            if (CARRIERS.contains(owner)) {
                break;
            }
            asOnAPhone |= owner.startsWith("org.robolectric.") && isAndroidsOwn(root, frame);
            if (OURS.matcher(owner).matches()
                    && !(asOnAPhone && FOR_NATIVE_CODE.matcher(owner).matches())) {
                return Optional.of(frame);
            }
            if (!PLATFORM.matcher(owner).matches() && !StackTraces.isPlumbing(frame)) {
                break;
            }
        }
        return Optional.empty();
    }

    /**
     * A stack runs out in whatever is called last, so the fault lies with the frames that repeat below that. The device
     * may call back at once where a phone posts a message, and Android's matcher keeps its choices on the heap.
     */
    private static Optional<String> ourRecursion(StackTraceElement[] stack) {
        Set<StackTraceElement> seen = new HashSet<>();
        List<String> cycle = Arrays.stream(stack, stack.length / 2, stack.length)
                .filter(frame -> !seen.add(frame))
                .map(StackTraceElement::getClassName)
                .toList();
        if (!cycle.isEmpty() && cycle.stream().allMatch(owner -> owner.startsWith("java.util.regex."))) {
            return Optional.of("A text is too long for the JDK's regular expressions");
        }
        return cycle.stream()
                .filter(owner -> OURS.matcher(owner).matches() && !CARRIERS.contains(owner))
                .min(Comparator.naturalOrder())
                .map(owner -> "The embedded device recursed in " + simpleName(owner));
    }

    /** The framework seldom trips over a null on a phone with no code of the app's on the stack. */
    private static Optional<String> withoutTheApp(StackTraceElement[] stack) {
        boolean onlyPlatform = Arrays.stream(stack)
                .allMatch(frame -> StackTraces.isPlumbing(frame)
                        || PLATFORM.matcher(frame.getClassName()).matches());
        return Arrays.stream(stack)
                .filter(frame -> onlyPlatform)
                .findFirst()
                .map(frame -> "The framework failed by itself in " + simpleName(frame.getClassName()));
    }

    /** Native code throws what it throws on a phone, and shadows imitate its checks of arguments. */
    private static boolean isAndroidsOwn(Throwable root, StackTraceElement frame) {
        return frame.isNativeMethod()
                || root instanceof IllegalArgumentException
                || root instanceof IOException
                || root.getClass().getName().startsWith("android.");
    }

    private static String withOurFrames(String detail, Throwable root) {
        return Arrays.stream(root.getStackTrace())
                .limit(8)
                .map(frame -> "\tat " + frame + "\n")
                .collect(Collectors.joining("", detail + "Inside the device:\n", ""));
    }

    static String simpleName(String className) {
        return className.substring(className.lastIndexOf('.') + 1);
    }
}
