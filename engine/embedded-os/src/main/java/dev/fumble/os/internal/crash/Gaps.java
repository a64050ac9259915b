package dev.fumble.os.internal.crash;

import dev.fumble.os.internal.util.Reflect;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Remembers where the app got null from a part of Android that the device does not model. */
public final class Gaps {
    /** From the app, through a manager class or two, to the system. Anything deeper is the framework's own business. */
    private static final int MAX_FRAMES_TO_APP = 4;

    /** A resolver passes a request through several overloads of its own, and so does a provider. */
    private static final int MAX_FRAMES_THROUGH_A_RESOLVER = 10;

    /** The method that is refused, one that swallows the exception, and the caller that gets its null. */
    private static final int METHODS_HURT_BY_A_REFUSAL = 3;

    private static final Pattern LIBRARY = Pattern.compile("(androidx?|kotlinx?)\\..*");
    private static final StackWalker WALKER = StackWalker.getInstance(StackWalker.Option.RETAIN_CLASS_REFERENCE);

    private static final ClassValue<Boolean> IS_BELOW_FRAMEWORK = new ClassValue<>() {
        @Override
        protected Boolean computeValue(Class<?> type) {
            return StackTraces.isPlumbing(type.getName()) || type.getName().startsWith("java.");
        }
    };

    private final Map<String, String> byAppMethod = new HashMap<>();

    private final Map<String, String> byFrameworkMethod = new HashMap<>();

    private final Map<String, String> byMethodThatTheAppAsked = new HashMap<>();

    private final Map<String, String> byWaitingClass = new HashMap<>();

    /** Called on the thread that is about to get the null. */
    public void answeredNull(String what) {
        note(what, MAX_FRAMES_TO_APP);
    }

    /** As {@link #answeredNull}, for what the app has asked through a {@code ContentResolver}. */
    public void resolvedNothing(String what) {
        note(what, MAX_FRAMES_THROUGH_A_RESOLVER);
    }

    private void note(String what, int maxFrames) {
        List<StackWalker.StackFrame> callers =
                WALKER.walk(frames -> frames.dropWhile(frame -> IS_BELOW_FRAMEWORK.get(frame.getDeclaringClass()))
                        .limit(maxFrames)
                        .toList());
        List<String> framework = new ArrayList<>();
        for (StackWalker.StackFrame caller : callers) {
            if (Reflect.isAppClass(caller.getDeclaringClass())) {
                byAppMethod.put(methodOf(caller), what);
                framework.forEach(method -> byMethodThatTheAppAsked.put(method, what));
                break;
            }
            framework.add(methodOf(caller));
        }
        framework.forEach(method -> byFrameworkMethod.put(method, what));
    }

    /** Called on the thread that is about to get an exception which a phone would not throw. */
    public void refused(String what) {
        WALKER.walk(frames -> frames.filter(frame -> Reflect.isAppClass(frame.getDeclaringClass()))
                        .limit(METHODS_HURT_BY_A_REFUSAL)
                        .toList())
                .forEach(caller -> byAppMethod.put(methodOf(caller), what));
    }

    /**
     * The app has asked for something that most phones have, and will wait for it in vain. The classes that asked may
     * then leave a field unset and trip over it much later.
     */
    public void leftWaiting(String limitation) {
        WALKER.forEach(frame -> {
            if (Reflect.isAppClass(frame.getDeclaringClass())
                    && !LIBRARY.matcher(frame.getClassName()).matches()) {
                byWaitingClass.put(frame.getClassName(), limitation);
            }
        });
    }

    /** The title of the limitation, if any, that code on this stack has run into. */
    Optional<String> behind(StackTraceElement[] stack) {
        return metBy(stack).map(Gaps::title).or(() -> waitedFor(stack));
    }

    /**
     * The title of the limitation, if the framework method that threw had got such a null for the app. Those that it
     * gets on its own do not excuse what it throws at the app.
     */
    Optional<String> behindThrower(StackTraceElement[] stack) {
        return metByThrower(stack, byMethodThatTheAppAsked)
                .filter(Objects::nonNull)
                .findFirst()
                .map(Gaps::title);
    }

    private static String title(String gap) {
        return "The embedded device does not model " + gap;
    }

    /** The limitation that has left a class on this stack waiting, if any. */
    private Optional<String> waitedFor(StackTraceElement[] stack) {
        return Arrays.stream(stack)
                .map(frame -> byWaitingClass.get(frame.getClassName()))
                .filter(Objects::nonNull)
                .findFirst();
    }

    /** The gap, if any, that was met by the framework method that threw, or by a method of the app's on its stack. */
    private Optional<String> metBy(StackTraceElement[] stack) {
        return Stream.concat(
                        metByThrower(stack, byFrameworkMethod),
                        Arrays.stream(stack).map(frame -> byAppMethod.get(methodOf(frame))))
                .filter(Objects::nonNull)
                .findFirst();
    }

    private static Stream<@Nullable String> metByThrower(StackTraceElement[] stack, Map<String, String> byMethod) {
        return Arrays.stream(stack).limit(1).map(frame -> byMethod.get(methodOf(frame)));
    }

    private static String methodOf(StackTraceElement frame) {
        return methodOf(frame.getClassName(), frame.getMethodName());
    }

    private static String methodOf(StackWalker.StackFrame frame) {
        return methodOf(frame.getClassName(), frame.getMethodName());
    }

    /** A null is noted and its exception is thrown under different names where Robolectric has split a method in two. */
    private static String methodOf(String className, String methodName) {
        return className + "." + StackTraces.sourceName(methodName);
    }
}
