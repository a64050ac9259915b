package dev.fumble.os.internal.crash;

import dev.fumble.jvm.internal.boot.Scheduler;
import dev.fumble.jvm.internal.boot.VirtualClock;
import java.util.Arrays;
import java.util.Optional;
import java.util.regex.Pattern;

/** Tells the hangs that a phone would show too from those that the embedded device caused. In doubt, it is ours. */
public final class Hangs {
    /** These block for as long as their caller, or another thread of the app, decides. */
    private static final Pattern WAITS_FOR_THE_APP = Pattern.compile(
            "(java|jdk|sun|dev\\.fumble\\.jvm)\\..*|android\\.os\\.(SystemClock|AsyncTask|ConditionVariable)");

    private static final Pattern DEVICE =
            Pattern.compile("(android(?!\\.(support|arch)\\.)|com\\.android\\.(internal|okhttp|org)|libcore|dalvik"
                    + "|org\\.robolectric|dev\\.fumble)\\..*");

    private static final Pattern PLAY_SERVICES = Pattern.compile("com\\.google\\.(android\\.gms|firebase)\\..*");

    private final Gaps gaps;
    private final long lossesAtBoot = Scheduler.losses();
    private long networkLastUsed = Long.MIN_VALUE;

    public Hangs(Gaps gaps) {
        this.gaps = gaps;
    }

    public void networkUsed() {
        networkLastUsed = VirtualClock.uptimeNanos();
    }

    /** The title of the limitation, if any, that has kept the main thread at this stack since the given uptime. */
    public Optional<String> cause(StackTraceElement[] main, long since) {
        if (Scheduler.losses() != lossesAtBoot) {
            return Optional.of("A thread stalled in real time, as it can on a busy machine");
        }
        if (networkLastUsed >= since) {
            return Optional.of("The main thread waited for the network, whose timing differs on a phone");
        }
        if (Arrays.stream(main)
                .anyMatch(frame -> PLAY_SERVICES.matcher(frame.getClassName()).matches())) {
            return Optional.of(Blame.PLAY_SERVICES);
        }
        // The answer that the main thread waits for may be due on any other.
        return blockedInDevice(main)
                .or(() -> Scheduler.threads().stream()
                        .map(Scheduler::stackOf)
                        .flatMap(stack -> gaps.behind(stack).stream())
                        .findFirst());
    }

    private static Optional<String> blockedInDevice(StackTraceElement[] main) {
        return Arrays.stream(main)
                .map(StackTraceElement::getClassName)
                .filter(name -> !WAITS_FOR_THE_APP.matcher(name).matches())
                .findFirst()
                .filter(name -> DEVICE.matcher(name).matches())
                .map(name -> "The main thread waited for the embedded device, in " + Blame.simpleName(name));
    }
}
