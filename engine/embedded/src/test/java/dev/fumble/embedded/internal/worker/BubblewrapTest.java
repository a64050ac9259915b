package dev.fumble.embedded.internal.worker;

import static dev.fumble.embedded.internal.Requirements.require;
import static dev.fumble.embedded.internal.worker.FakeWorkers.answerOf;
import static dev.fumble.embedded.internal.worker.FakeWorkers.order;
import static org.assertj.core.api.Assertions.assertThat;

import dev.fumble.core.device.Device;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Workers live and die under bubblewrap as they do without it, and it alone is enough to confine them. */
class BubblewrapTest extends WorkerDeviceTest {
    private static final Optional<Bubblewrap> BUBBLEWRAP = Bubblewrap.find();

    @TempDir
    Path outside;

    @BeforeAll
    static void needs_bubblewrap() {
        require(BUBBLEWRAP.isPresent(), "a working bwrap");
    }

    @Override
    Optional<Bubblewrap> sandbox() {
        return BUBBLEWRAP;
    }

    @Test
    void it_refuses_what_a_bare_worker_can_do() throws IOException {
        Path file = Files.writeString(outside.resolve("file"), "kept");
        WorkerLauncher bare =
                new WorkerLauncher(FakeWorkers.program(), folders, Optional.empty(), FakeWorkers.USUAL_LIMITS);
        try (ServerSocket server = new ServerSocket(0, 1, InetAddress.getLoopbackAddress());
                Device confined = open();
                Device free = bare.openDevice()) {
            assertThat(reachOut(confined, file, server)).containsOnly("refused");
            assertThat(file).hasContent("kept");
            assertThat(reachOut(free, file, server)).containsOnly("done");
        }
    }

    @Test
    void a_worker_writes_only_in_its_folder_and_sees_no_other_process() throws IOException {
        Path shared = Files.writeString(outside.resolve("shared"), "kept");
        WorkerProgram usual = FakeWorkers.program();
        List<Path> readable = new ArrayList<>(usual.readable());
        readable.add(outside);
        WorkerProgram program = new WorkerProgram(usual.jvmFlags(), usual.classPath(), usual.mainClass(), readable);
        try (Device device = new WorkerLauncher(program, folders, BUBBLEWRAP, FakeWorkers.USUAL_LIMITS).openDevice()) {
            Path root = Path.of(answerOf(device.reset()));

            assertThat(answerOf(order(device, "write", root.resolve("own")))).isEqualTo("done");
            assertThat(answerOf(order(device, "read", shared))).isEqualTo("done");
            assertThat(answerOf(order(device, "write", shared))).isEqualTo("refused");
            assertThat(answerOf(order(device, "processes"))).isEqualTo("1");
        }
    }

    @Test
    void a_worker_can_tell_whether_the_kernel_offers_huge_pages() {
        Path setting = Path.of("/sys/kernel/mm/transparent_hugepage/enabled");
        try (Device device = open()) {
            device.reset();

            assertThat(answerOf(order(device, "read", setting)))
                    .isEqualTo(Files.isReadable(setting) ? "done" : "refused");
        }
    }

    @Test
    void one_that_does_not_work_is_not_used() throws IOException {
        Path broken = Files.writeString(outside.resolve("bwrap"), "#!/bin/sh\necho 'No permission' >&2\nexit 1\n");
        assertThat(broken.toFile().setExecutable(true)).isTrue();

        assertThat(Bubblewrap.tryOut(broken)).isEmpty();
    }

    private static List<String> reachOut(Device device, Path file, ServerSocket server) {
        device.reset();
        return List.of(
                answerOf(order(device, "read", file)),
                answerOf(order(device, "write", file)),
                answerOf(order(device, "connect", server.getLocalPort())));
    }
}
