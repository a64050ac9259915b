package dev.fumble.jvm.internal.agent;

import dev.fumble.jvm.internal.boot.Backtracking;
import dev.fumble.jvm.internal.boot.ThreadHooks;
import java.util.List;
import java.util.Map;

/** Puts the JDK's threads, locks and clocks under the scheduler. */
final class ThreadPatches {
    /** Every class of these trees that waits or reads a clock on the app's behalf, in Java 17 to 25. */
    private static final Map<String, String> SCHEDULED = Map.of(
            "java/io/", "PipedInputStream PipedOutputStream PipedReader PipedWriter",
            "java/lang/", "Thread ref/ReferenceQueue",
            "java/net/", "HttpCookie",
            "java/text/", "SimpleDateFormat",
            "java/time/", "Clock Clock$SystemClock Clock$SystemInstantSource",
            "java/util/",
                    "Date GregorianCalendar JapaneseImperialCalendar Random Timer Timer$ThreadReaper TimerThread zip/ZipOutputStream",
            "java/util/concurrent/",
                    "AbstractExecutorService CompletableFuture CompletableFuture$Signaller DelayScheduler Exchanger"
                            + " Executors ForkJoinPool ForkJoinTask FutureTask LinkedTransferQueue"
                            + " LinkedTransferQueue$DualNode Phaser Phaser$QNode ScheduledThreadPoolExecutor"
                            + " ScheduledThreadPoolExecutor$ScheduledFutureTask SubmissionPublisher$BufferedSubscription"
                            + " SynchronousQueue$TransferQueue SynchronousQueue$TransferStack ThreadPerTaskExecutor TimeUnit",
            "java/util/concurrent/locks/",
                    "AbstractQueuedLongSynchronizer AbstractQueuedLongSynchronizer$ConditionObject"
                            + " AbstractQueuedSynchronizer AbstractQueuedSynchronizer$ConditionObject LockSupport StampedLock",
            "sun/util/",
                    "calendar/AbstractCalendar calendar/Gregorian calendar/JulianCalendar"
                            + " calendar/LocalGregorianCalendar calendar/ZoneInfo locale/provider/CalendarProviderImpl");

    /** The parts of a compiled regular expression that try more than one way. A search for the start is only linear. */
    private static final String BACKTRACKING =
            "BmpCharPropertyGreedy Branch CharPropertyGreedy Curly GroupCurly LazyLoop Loop Ques";

    private ThreadPatches() {}

    static void addTo(Patches patches) {
        for (Map.Entry<String, String> tree : SCHEDULED.entrySet()) {
            for (String name : tree.getValue().split(" ", -1)) {
                patches.of(tree.getKey().concat(name)).schedule();
            }
        }
        patches.of("java/lang/Thread", ThreadHooks.class)
                .onExit("<init>", "created", "this")
                .beforeCall("start", "start0", "starting", "this")
                .onEntry("run", "running")
                .onExit("exit", "exiting")
                .replaceCall("dispatchUncaughtException", "uncaughtException", "uncaught")
                .beforeCall("interrupt", "interrupt0", "interrupting", "this")
                .mapResult("isInterrupted", "isInterrupted", "this")
                .mapResult("getState", "state", "this")
                .mapCallResult("join", "isAlive", "isAlive", "this")
                // It is native in the first updates of Java 17.
                .mapResult("isAlive", "isAlive", "this")
                .ifPresent();
        for (String thread : List.of("TimerThread", "concurrent/ForkJoinWorkerThread", "concurrent/DelayScheduler")) {
            patches.of("java/util/".concat(thread), ThreadHooks.class).onEntry("run", "running");
        }
        patches.of("java/lang/InterruptedException", ThreadHooks.class).onEntry("<init>", "noticingInterrupt");
        patches.of("java/util/regex/Matcher", Backtracking.class).onEntry("search|match", "beginMatch");
        for (String node : BACKTRACKING.split(" ", -1)) {
            patches.of("java/util/regex/Pattern$".concat(node), Backtracking.class)
                    .beforeCall("*", "match", "countTry");
        }
    }
}
