package dev.fumble.embedded.internal.worker;

import static dev.fumble.embedded.internal.worker.FakeWorkers.USUAL_LIMITS;
import static dev.fumble.embedded.internal.worker.FakeWorkers.answerOf;
import static dev.fumble.embedded.internal.worker.FakeWorkers.order;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.fumble.core.FumbleException;
import dev.fumble.core.device.Device;
import dev.fumble.core.device.Ending;
import dev.fumble.core.device.Limitation;
import dev.fumble.core.device.Observation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.FutureTask;
import java.util.stream.Collectors;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(300)
class WorkerDeviceTest {
    private static final int MEGABYTE = 1 << 20;

    private final Set<ProcessHandle> earlierProcesses =
            ProcessHandle.current().descendants().collect(Collectors.toSet());
    private final Set<Thread> earlierThreads = Thread.getAllStackTraces().keySet();

    @TempDir
    Path folders;

    Optional<Bubblewrap> sandbox() {
        return Optional.empty();
    }

    @AfterEach
    void nothing_is_left_behind() {
        assertThat(folders).isEmptyDirectory();
        assertThat(ProcessHandle.current().descendants()).isSubsetOf(earlierProcesses);
        assertThat(Thread.getAllStackTraces().keySet())
                .filteredOn(thread -> thread.getName().startsWith("fumble"))
                .isSubsetOf(earlierThreads);
    }

    @Test
    void one_healthy_worker_answers_everything_whatever_else_it_prints() {
        try (Device device = open()) {
            assertThat(device.supports("tap")).isTrue();
            assertThat(device.supports("shake")).isFalse();
            String worker = answerOf(device.reset());
            assertThat(answerOf(order(device, "chatter"))).isEqualTo("done");
            assertThat(device.screenshot()).containsExactly(1, -2, 3);
            assertThat(device.log()).isEqualTo("the log");
            assertThat(answerOf(device.reset())).isEqualTo(worker);
        }
    }

    @Test
    void a_worker_sees_nothing_of_the_hosts_environment() {
        try (Device device = open()) {
            device.reset();
            assertThat(answerOf(order(device, "environment")).split(" "))
                    .doesNotContain("PATH", "HOME", "FUMBLE_CACHE_DIR");
        }
    }

    @ParameterizedTest
    @CsvSource({
        "exit, A worker exited, Exit status 9",
        "exhaust, A worker ran out of memory, Java heap space",
        "unknown, The embedded device failed, no such order: unknown",
        "spoil, The embedded device failed, a thread will not end",
        "giveUp, Gave up, ''"
    })
    void a_lost_worker_is_a_limitation_and_the_next_reset_replaces_it(String fault, String title, String detail) {
        try (Device device = open(USUAL_LIMITS, "-Xmx32m")) {
            String first = answerOf(device.reset());

            assertThat(lossIn(order(device, fault), title).detail()).contains(detail);
            lossIn(order(device, "identify"), title);
            assertThat(answerOf(device.reset())).isNotEqualTo(first);
            assertThat(Path.of(first)).doesNotExist();
        }
    }

    @Test
    void only_the_end_of_a_workers_output_is_kept() {
        try (Device device = open()) {
            device.reset();
            order(device, "chatter");

            assertThat(lossIn(order(device, "exit"), "A worker exited").detail())
                    .endsWith("last words")
                    .hasSizeLessThan(OutputTail.CAPACITY + 100);
        }
    }

    @Test
    void a_worker_that_hangs_says_where_and_is_replaced() {
        try (Device device = open(WorkerLimits.of(Duration.ofSeconds(4)))) {
            device.reset();

            Limitation loss = lossIn(order(device, "hang"), "A worker stopped answering");

            assertThat(loss.detail()).containsOnlyOnce("FakeWorker.misbehave").contains("LockSupport.park", "\t...");
            assertThat(device.reset().ending()).isEqualTo(Ending.COMPLETED);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"spoil", "exit", "giveUp"})
    void a_used_worker_that_cannot_reset_is_replaced_silently(String fault) {
        try (Device device = open()) {
            String first = answerOf(device.reset());
            order(device, "onReset", fault);

            Observation launch = device.reset();
            assertThat(launch.limitations()).isEmpty();
            assertThat(answerOf(launch)).isNotEqualTo(first);
        }
    }

    @Test
    void a_new_worker_that_dies_in_its_first_reset_is_a_limitation() {
        try (Device device = open(USUAL_LIMITS, "-DonReset=exit")) {
            lossIn(device.reset(), "A worker exited");
            assertThat(device.log()).isEmpty();
        }
    }

    @ParameterizedTest
    @CsvSource({
        "-DonBoot=unknown, no such order: unknown",
        "-XX:NoSuchFlag=1, Unrecognized VM option",
        "-DonReset=spoil, a thread will not end"
    })
    void a_worker_that_cannot_start_is_an_error_with_the_cause(String flag, String cause) {
        try (Device device = open(USUAL_LIMITS, flag)) {
            assertThatThrownBy(device::reset)
                    .isInstanceOf(FumbleException.class)
                    .hasMessageContaining(cause);
        }
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void a_worker_that_has_grown_is_replaced_at_the_next_reset() {
        WorkerLauncher launcher = launcher(new WorkerLimits(USUAL_LIMITS.patience(), 150 * MEGABYTE, Long.MAX_VALUE));
        try (Device device = launcher.openDevice()) {
            String first = answerOf(device.reset());
            assertThat(answerOf(device.reset())).isEqualTo(first);
            order(device, "grow", 150 * MEGABYTE);

            assertThat(answerOf(device.reset())).isNotEqualTo(first);
            assertThat(launcher.peakResidentBytes()).isGreaterThan(150 * MEGABYTE);
        }
    }

    @Test
    void only_a_worker_that_has_been_busy_for_long_is_followed_by_a_promoted_one() {
        Promotion promotion = new Promotion(Duration.ofSeconds(6), FakeWorkers.program("-Drank=promoted"));
        WorkerLauncher launcher = new WorkerLauncher(
                FakeWorkers.program("-Drank=usual"), Optional.of(promotion), folders, sandbox(), USUAL_LIMITS);
        try (Device device = launcher.openDevice()) {
            device.reset();
            order(device, "work", 10_000);
            assertThat(answerOf(order(device, "property", "rank"))).isEqualTo("usual");

            device.reset();
            assertThat(answerOf(order(device, "property", "rank"))).isEqualTo("promoted");

            order(device, "exit");
            device.reset();
            assertThat(answerOf(order(device, "property", "rank"))).isEqualTo("usual");
        }
    }

    @Test
    void a_promoted_worker_stays_and_is_followed_by_another() {
        Promotion atOnce = new Promotion(Duration.ZERO, FakeWorkers.program("-Drank=promoted"));
        WorkerLauncher launcher =
                new WorkerLauncher(FakeWorkers.program(), Optional.of(atOnce), folders, sandbox(), USUAL_LIMITS);
        try (Device device = launcher.openDevice()) {
            device.reset();
            String promoted = answerOf(device.reset());
            assertThat(answerOf(device.reset())).isEqualTo(promoted);

            order(device, "exit");
            device.reset();

            assertThat(answerOf(order(device, "property", "rank"))).isEqualTo("promoted");
        }
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void native_memory_is_limited_too() {
        try (Device device = open(new WorkerLimits(USUAL_LIMITS.patience(), Long.MAX_VALUE, 150 * MEGABYTE))) {
            device.reset();
            order(device, "grow", 150 * MEGABYTE);

            lossIn(order(device, "hang"), "A worker ran out of memory");
        }
    }

    @Test
    void an_interrupt_ends_a_request() {
        try (Device device = open()) {
            device.reset();
            Thread.currentThread().interrupt();

            lossIn(order(device, "hang"), "A run was cancelled");
            assertThat(Thread.interrupted()).isTrue();
        }
    }

    @Test
    void a_worker_outlives_the_thread_that_opened_its_device() throws Exception {
        FutureTask<Device> opening = new FutureTask<>(() -> {
            Device device = open();
            device.reset();
            return device;
        });
        Thread opener = new Thread(opening);
        opener.start();
        opener.join();
        try (Device device = opening.get()) {
            assertThat(answerOf(order(device, "chatter"))).isEqualTo("done");
        }
    }

    @Test
    void a_device_can_be_closed_while_it_boots_and_closed_twice() {
        WorkerLauncher launcher = launcher(USUAL_LIMITS);
        for (int i = 0; i < 20; i++) {
            Device device = launcher.openDevice();
            device.close();
            device.close();
            assertThatThrownBy(device::reset).isInstanceOf(IllegalStateException.class);
        }
    }

    @Test
    void removing_a_workers_folder_follows_no_link(@TempDir Path outside) throws IOException {
        Path precious = Files.writeString(outside.resolve("precious"), "kept");
        try (Device device = open()) {
            device.reset();
            assertThat(answerOf(order(device, "link", outside))).isEqualTo("done");
        }
        assertThat(precious).hasContent("kept");
    }

    Device open() {
        return open(USUAL_LIMITS);
    }

    private Device open(WorkerLimits limits, String... flags) {
        return launcher(limits, flags).openDevice();
    }

    private WorkerLauncher launcher(WorkerLimits limits, String... flags) {
        return new WorkerLauncher(FakeWorkers.program(flags), folders, sandbox(), limits);
    }

    private static Limitation lossIn(Observation observation, String title) {
        assertThat(observation.ending()).isEqualTo(Ending.DEVICE_LOST);
        assertThat(observation.limitations()).extracting(Limitation::title).containsExactly(title);
        return observation.limitations().get(0);
    }
}
