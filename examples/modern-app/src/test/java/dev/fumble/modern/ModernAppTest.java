package dev.fumble.modern;

import static dev.fumble.core.screen.Selector.id;
import static dev.fumble.core.screen.Selector.text;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.fumble.Fumble;
import dev.fumble.Inspection;
import dev.fumble.cli.internal.Main;
import dev.fumble.core.event.Event;
import dev.fumble.core.event.Sequence;
import dev.fumble.core.screen.Bounds;
import dev.fumble.core.screen.Screen;
import dev.fumble.core.screen.Widget;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Jotter shows, logs, encodes and throws its password. It is aimed only at a loopback server of the test's own. */
@Timeout(value = 20, unit = TimeUnit.MINUTES)
class ModernAppTest {
    /** URL-encoding changes the middle and leaves both words, so a search for either finds those forms too. */
    private static final String PASSWORD = "Quince7 &/Marmalade9";

    private static final String VARIABLE = "JOTTER_PASSWORD";
    private static final Path LOGIN = Path.of("login.yaml").toAbsolutePath();

    @TempDir
    static Path folder;

    private static Path apk;
    private static Path mapping;

    @BeforeAll
    static void unpackApp() throws IOException {
        apk = unpack("app.apk");
        mapping = unpack("mapping.txt");
    }

    @Test
    void a_campaign_finds_the_crash_behind_the_login_and_the_password_is_nowhere() throws Exception {
        Path out = folder.resolve("out");
        Path console = folder.resolve("console.txt");
        try (JotterServer server = new JotterServer(PASSWORD)) {
            int exit = fuzz(server, out, console);

            assertThat(exit).as(Files.readString(console)).isEqualTo(77);
            assertThat(server.accepted).contains("POST /login", "POST /notes").doesNotContain("DELETE /account");
        }

        JsonNode report = new ObjectMapper().readTree(out.resolve("report.json").toFile());
        assertThat(report.get("limitations")).isEmpty();
        assertThat(report.get("findings")).hasSize(1);
        JsonNode crash = report.get("findings").get(0);
        assertThat(crash.get("status").asText()).isEqualTo("confirmed");
        assertThat(crash.get("stack").asText())
                .contains("at dev.fumble.jotter.Backend.backupAddress(Backend.kt:", "password=***");
        Path replay = out.resolve(crash.get("replay").asText());
        assertThat(Sequence.read(replay)).isEqualTo(Sequence.of(tap("account"), tap("back_up")));
        assertThat(replay.resolveSibling("log.txt")).content().contains("Backing up with *** as Basic ");
        assertThat(console).content().contains("DEBUG", "--login", "--avoid");

        String basic = Base64.getEncoder().encodeToString(("ada:" + PASSWORD).getBytes(StandardCharsets.UTF_8));
        try (Stream<Path> written = Stream.concat(Files.walk(out), Stream.of(console))) {
            for (Path file : written.filter(Files::isRegularFile).toList()) {
                assertThat(Files.readString(file, StandardCharsets.ISO_8859_1))
                        .as(file.toString())
                        .doesNotContainIgnoringCase("Quince7", "Marmalade9", basic.substring(8, 24));
            }
        }
    }

    @Test
    void the_libraries_work_a_logout_is_undone_and_the_screenshot_hides_the_password() throws IOException {
        try (JotterServer server = new JotterServer(PASSWORD)) {
            Inspection seen = Fumble.fuzz(apk)
                    .mapping(mapping)
                    .mapHost(JotterServer.HOST, server.address())
                    .login(LOGIN, Map.of(VARIABLE, PASSWORD))
                    .inspect(Sequence.of(
                            tap("new_note"),
                            Event.type(id("text"), "Buy pears"),
                            tap("save"),
                            tap("sync"),
                            waitFor("Sync: SUCCEEDED"),
                            tap("account"),
                            tap("sign_out"),
                            waitFor("Buy pears"),
                            tap("account"),
                            waitFor("Firebase project: jotter")));

            assertThat(seen.replay().explanation()).startsWith("Passed");
            assertThat(server.accepted).containsExactly("POST /login", "POST /notes", "POST /login");
            Screen screen = seen.screen().orElseThrow();
            Widget credentials = id("credentials").find(screen).orElseThrow();
            assertThat(credentials.text()).isEqualTo("ada, password ***");
            BufferedImage picture =
                    ImageIO.read(new ByteArrayInputStream(seen.screenshot().orElseThrow()));
            assertThat(pixels(picture, credentials)).containsOnly(0xff000000);
            assertThat(pixels(picture, id("back_up").find(screen).orElseThrow()))
                    .doesNotContain(0xff000000);
        }
    }

    /** Runs the command as a process, since only so can it be given an environment and its whole console be read. */
    private static int fuzz(JotterServer server, Path out, Path console) throws IOException, InterruptedException {
        List<Object> command = new ArrayList<>(List.of(Path.of(System.getProperty("java.home"), "bin", "java")));
        command.addAll(List.of("-XX:TieredStopAtLevel=1", "-Dorg.slf4j.simpleLogger.log.dev.fumble=debug"));
        command.addAll(List.of("-cp", System.getProperty("java.class.path"), Main.class.getName()));
        command.addAll(List.of("--apk", apk, "--mapping", mapping, "--out", out));
        command.addAll(List.of("--seed", 1, "--workers", 1, "--max-events", 200, "--oracles", "crash"));
        command.addAll(List.of("--login", LOGIN, "--avoid", "Delete account"));
        command.addAll(List.of(
                "--map-host",
                JotterServer.HOST + "=127.0.0.1:" + server.address().getPort()));
        ProcessBuilder builder =
                new ProcessBuilder(command.stream().map(Object::toString).toList());
        builder.environment().put(VARIABLE, PASSWORD);
        Process process = builder.redirectErrorStream(true)
                .redirectOutput(console.toFile())
                .start();
        try {
            return process.waitFor();
        } finally {
            process.destroy();
        }
    }

    private static int[] pixels(BufferedImage picture, Widget widget) {
        Bounds box = widget.bounds();
        return picture.getRGB(box.left(), box.top(), box.width(), box.height(), null, 0, box.width());
    }

    private static Event tap(String tag) {
        return Event.tap(id(tag));
    }

    private static Event waitFor(String label) {
        return Event.of("waitFor", text(label), Map.of());
    }

    private static Path unpack(String name) throws IOException {
        try (InputStream content = ModernAppTest.class.getResourceAsStream(name)) {
            Files.copy(content, folder.resolve(name));
        }
        return folder.resolve(name);
    }
}
