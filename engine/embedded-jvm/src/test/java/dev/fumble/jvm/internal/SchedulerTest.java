package dev.fumble.jvm.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SchedulerTest extends WorkerTestBase {
    @Test
    void racing_threads_interleave_the_same_way_in_every_run_and_process(@TempDir Path other) throws IOException {
        String order = repeated("Threads.race");
        assertThat(order).contains("abc").hasSize(30);
        try (TestWorker second = new TestWorker(other)) {
            assertThat(second.run("Threads.race")).isEqualTo(order);
        }
    }

    @Test
    void contended_monitors_exclude_each_other_and_repeat() {
        assertThat(repeated("Threads.contend")).matches("(([abc])\\2){24}");
    }

    @Test
    void a_thread_that_takes_a_monitor_again_at_once_does_not_starve_another() {
        assertThat(repeated("Threads.greedy")).isEqualTo("16 ms");
    }

    @Test
    void a_monitor_inside_the_jdk_may_be_held_across_a_sleep() {
        assertThat(repeated("Threads.contendInJdk")).isEqualTo("first first");
    }

    @Test
    void sleeps_and_every_clock_are_virtual() {
        assertThat(repeated("Threads.sleepForADay")).isEqualTo("86400 s 2024-06-13 10:00 2024-06-13T10:00:00Z 13");
    }

    @Test
    void timers_and_executors_fire_in_order_of_virtual_time() {
        assertThat(repeated("Threads.timers"))
                .isEqualTo("[pool-1-thread-1@1, Timer-0@2, Thread-1@3, pool-1-thread-1@4, timeout@5]");
    }

    @Test
    void wait_and_notify_hand_over_items_and_time_out() {
        assertThat(repeated("Threads.waitAndNotify")).isEqualTo("[0, 1, 2, 3, 4] 7 s piped 42");
    }

    @Test
    void interrupts_end_every_kind_of_wait() {
        assertThat(repeated("Threads.interrupts"))
                .isEqualTo(
                        "[TIMED_WAITING, true, sleep, false, WAITING, true, wait, false, WAITING, true, take, false]");
    }

    @Test
    void a_busy_loop_lets_time_pass_and_others_run() {
        assertThat(repeated("Threads.spin")).isEqualTo("flag after 50 ms");
    }

    @Test
    void a_regular_expression_that_backtracks_lets_time_pass_and_others_run() {
        assertThat(repeated("Threads.backtrack")).isEqualTo("RUNNABLE after 50 ms");
    }

    @Test
    void a_regular_expression_that_reads_a_long_text_once_takes_next_to_no_time() {
        assertThat(repeated("Threads.matchQuickly")).isEqualTo("true after 2 ms");
    }

    @Test
    void the_common_pool_works_in_every_run() {
        assertThat(repeated("Threads.commonPool")).isEqualTo("ForkJoinPool.commonPool-worker-1 499500 delayed 4");
    }

    @Test
    void threads_that_swallow_everything_are_killed_quietly() {
        assertThat(repeated("Threads.stubborn")).isEqualTo("started");
        assertThat(worker.errors()).doesNotContain("Killed");
    }

    @Test
    void nothing_runs_after_a_crash() {
        assertThat(repeated("Threads.crash")).isEqualTo("uncaught java.lang.IllegalStateException: crash");
    }

    @Test
    void a_deadlock_returns_to_the_driver_and_spoils_the_worker(@TempDir Path other) throws IOException {
        try (TestWorker spoilt = new TestWorker(other)) {
            assertThat(spoilt.run("Threads.deadlock")).isEqualTo("stuck; immortal");
        }
    }

    @Test
    void the_jdks_own_threads_cannot_deadlock_with_the_scheduler() {
        assertThat(worker.run("Driver.unmanagedThreadsNeedNoSchedulerLock")).isEqualTo("true");
    }

    @Test
    void a_blocked_driver_lets_time_pass() {
        assertThat(repeated("Driver.waitsForSleeper")).isEqualTo("3 s");
    }

    @Test
    void the_driver_never_hangs_on_a_halted_app() {
        assertThat(repeated("Driver.waitsForHaltedApp")).isEqualTo("stalled");
        assertThat(repeated("Driver.needsMonitorOfHaltedApp")).isEqualTo("entered");
    }

    @Test
    void the_clock_jumps_from_wait_to_wait_but_not_past_the_horizon() {
        assertThat(repeated("Driver.jumpsUpToTheHorizon")).isEqualTo("[1, 2, 3] true");
    }

    @Test
    void slow_work_is_held_unless_the_main_thread_needs_it() {
        assertThat(repeated("Driver.holdsSlowWork"))
                .isEqualTo("[needed, quick, driver, slow] java.util.concurrent.locks.LockSupport");
    }

    @Test
    void a_busy_thread_cannot_stall_the_driver() {
        assertThat(repeated("Driver.cutsShortBusyThreads")).isEqualTo("false false");
    }

    @Test
    void a_pool_works_again_after_its_threads_were_killed() {
        assertThat(worker.run("Driver.killsPoolThatOutlivesTheRun")).isEqualTo("abc abc abc abc abc abc");
    }
}
