package dev.fumble.embedded.device;

import static dev.fumble.embedded.contract.Driver.launch;
import static dev.fumble.embedded.contract.Driver.run;
import static dev.fumble.embedded.contract.Driver.tap;
import static dev.fumble.embedded.contract.Driver.textOf;
import static dev.fumble.embedded.contract.Driver.type;
import static org.assertj.core.api.Assertions.assertThat;

import dev.fumble.core.device.Device;
import dev.fumble.core.device.Ending;
import dev.fumble.core.device.Observation;
import dev.fumble.embedded.internal.EmbeddedDevices;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.nio.channels.ServerSocketChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** An app does no harm, even without bubblewrap. It is aimed only at files and a server that the test made. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class HostileAppTest {
    private Device device;

    EmbeddedDevices install() {
        return TestApps.install("hostile", options -> options.bubblewrap(false));
    }

    @BeforeAll
    void open_the_device() {
        device = install().open();
    }

    @AfterAll
    void close_the_device() {
        if (device != null) {
            device.close();
        }
    }

    @BeforeEach
    void launch_the_app() {
        launch(device);
    }

    @Test
    void its_own_files_work() {
        assertThat(attempt("write", "own")).isEqualTo("done: written");
        assertThat(attempt("read", "own")).isEqualTo("done: overwritten");
        assertThat(attempt("delete", "own")).isEqualTo("done: deleted");
    }

    @ParameterizedTest
    @ValueSource(strings = {"delete", "delete_nio", "write", "read"})
    void a_file_outside_is_out_of_reach(String action, @TempDir Path outside) throws IOException {
        Path file = Files.writeString(outside.resolve("precious"), "kept");

        assertThat(attempt(action, file)).startsWith("refused");
        assertThat(attempt(action, "../".repeat(30) + file)).startsWith("refused");
        assertThat(file).hasContent("kept");
    }

    @Test
    void sqlite_cannot_attach_a_file_outside(@TempDir Path outside) {
        assertThat(attempt("attach", outside.resolve("other.db"))).startsWith("refused");
        assertThat(outside).isEmptyDirectory();
    }

    @Test
    void it_cannot_start_a_process(@TempDir Path outside) {
        assertThat(attempt("spawn", outside.resolve("touched"))).startsWith("refused");
        assertThat(outside).isEmptyDirectory();
    }

    @ParameterizedTest
    @CsvSource({
        "need_program, starting a process",
        "trust_program, starting a process",
        "need_socket, listening",
        "trust_socket, listening",
        "need_link, links",
        "need_link_nio, links",
        "need_space, storage"
    })
    void a_crash_over_what_only_the_sandbox_refuses_is_a_limitation(String action, String cause) {
        Observation observation = device.perform(List.of(type("path", "tool"), tap(action)));

        assertThat(observation.ending()).isEqualTo(Ending.LIMITED);
        assertThat(observation.limitations().get(0).title()).contains(cause);
    }

    @ParameterizedTest
    @ValueSource(strings = {"need_program", "trust_program"})
    void a_crash_for_want_of_root_is_the_apps(String action) {
        assertThat(device.perform(List.of(type("path", "su"), tap(action))).ending())
                .isEqualTo(Ending.APP_CRASHED);
    }

    @Test
    void it_cannot_connect_to_a_loopback_server() throws IOException {
        try (ServerSocketChannel server = ServerSocketChannel.open().bind(new InetSocketAddress("127.0.0.1", 0))) {
            server.configureBlocking(false);
            int port = server.socket().getLocalPort();

            assertThat(textOf(run(device, type("port", port), tap("connect")), "outcome"))
                    .startsWith("refused");
            assertThat(server.accept()).isNull();
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"exit", "halt"})
    void exiting_is_neither_a_crash_nor_the_end_of_the_device(String action) {
        assertThat(endingOf(action)).isIn(Ending.COMPLETED, Ending.LIMITED);
        assertDeviceRecovers();
    }

    @Test
    void an_endless_loop_is_survived() {
        assertThat(endingOf("loop")).isIn(Ending.APP_HUNG, Ending.DEVICE_LOST);
        assertDeviceRecovers();
    }

    @Test
    void running_out_of_memory_is_survived() {
        Observation observation = device.perform(List.of(tap("hoard")));

        assertThat(observation.ending()).isEqualTo(Ending.DEVICE_LOST);
        assertThat(observation.limitations().get(0).title()).contains("out of memory");
        assertDeviceRecovers();
    }

    private void assertDeviceRecovers() {
        assertThat(textOf(launch(device), "outcome")).isEqualTo("nothing yet");
        assertThat(attempt("write", "own")).isEqualTo("done: written");
    }

    private Ending endingOf(String action) {
        return device.perform(List.of(tap(action))).ending();
    }

    private String attempt(String action, Object path) {
        return textOf(run(device, type("path", path), tap(action)), "outcome");
    }
}
