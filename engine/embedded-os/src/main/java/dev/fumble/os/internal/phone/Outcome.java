package dev.fumble.os.internal.phone;

import android.util.Log;
import dev.fumble.core.device.Ending;
import dev.fumble.core.device.Failure;
import dev.fumble.core.device.Limitation;
import dev.fumble.os.internal.crash.Blame;
import dev.fumble.os.internal.crash.Gaps;
import dev.fumble.os.internal.crash.Hangs;
import dev.fumble.os.internal.crash.StackTraces;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** How a run ended, if it has, and what the device lacked on the way. The first ending stands. */
public final class Outcome {
    private final Gaps gaps = new Gaps();
    private final Hangs hangs = new Hangs(gaps);
    private final Map<String, Limitation> limitations = new LinkedHashMap<>();
    private final Set<String> reported = new HashSet<>();
    private @Nullable Ending ending;
    private @Nullable Failure failure;

    /** An exception has reached the top of one of the app's threads. */
    public void crashed(String thread, Throwable thrown) {
        if (hasEnded()) {
            return;
        }
        // Set first: printing the exception runs the app's own getMessage, which may fail in turn.
        ending = Ending.APP_CRASHED;
        String stack = StackTraces.print(thrown);
        Logcat.add(Log.ERROR, "AndroidRuntime", "FATAL EXCEPTION: " + thread + "\n" + stack);
        Optional<Limitation> ours = Blame.limitation(thrown, gaps);
        if (ours.isPresent()) {
            ending = Ending.LIMITED;
            limitations.put(ours.get().title(), ours.get());
        } else {
            failure = new Failure(thread, stack);
        }
    }

    /** The main thread has not returned to its queue since the given uptime. */
    public void hung(StackTraceElement[] mainThread, long since) {
        String stack = StackTraces.print("Application Not Responding", mainThread);
        hangs.cause(mainThread, since).ifPresent(title -> limited(new Limitation(title, Blame.USE_A_PHONE, stack)));
        if (!hasEnded()) {
            ending = Ending.APP_HUNG;
            failure = new Failure("main", stack);
        }
    }

    /** The app cannot go on, for want of something that the device does not have. */
    public void limited(Limitation cause) {
        if (!hasEnded()) {
            ending = Ending.LIMITED;
            limitations.put(cause.title(), cause);
        }
    }

    /** The app goes on, but part of it is out of reach. Counted once in a run. */
    public void note(Limitation limitation) {
        if (reported.add(limitation.title())) {
            limitations.put(limitation.title(), limitation);
        }
    }

    public Gaps gaps() {
        return gaps;
    }

    Hangs hangs() {
        return hangs;
    }

    public boolean hasEnded() {
        return ending != null;
    }

    public Optional<Ending> ending() {
        return Optional.ofNullable(ending);
    }

    public @Nullable Failure failure() {
        return failure;
    }

    public List<Limitation> drainLimitations() {
        List<Limitation> drained = List.copyOf(limitations.values());
        limitations.clear();
        return drained;
    }
}
