package dev.fumble.cli.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BadInputTest {
    @TempDir
    Path folder;

    private Path apk;

    @BeforeEach
    void unpack() throws IOException {
        apk = Fuzz.sampleApp(folder);
    }

    private String refusal(Object... arguments) {
        Stream<Object> folders = Stream.of("--out", folder.resolve("out"), "--cache-dir", folder.resolve("cache"));
        Fuzz fuzz =
                Fuzz.run(Stream.concat(Stream.of(arguments), folders).toArray()).expect(Exit.BAD_INPUT);
        assertThat(fuzz.out()).isEmpty();
        assertThat(fuzz.err()).doesNotContain("\tat ");
        assertThat(folder.resolve("out")).doesNotExist();
        assertThat(folder.resolve("cache").toFile().list())
                .as("nothing slow has begun")
                .isNullOrEmpty();
        return fuzz.err();
    }

    @Test
    void a_file_that_is_no_apk_is_named() throws IOException {
        byte[] whole = Files.readAllBytes(apk);
        List<Path> files = List.of(
                folder.resolve("missing.apk"),
                Files.createFile(folder.resolve("empty.apk")),
                Files.write(folder.resolve("truncated.apk"), Arrays.copyOf(whole, whole.length / 2)),
                Files.writeString(folder.resolve("notes.apk"), "just text"),
                Files.createDirectory(folder.resolve("folder.apk")));

        assertThat(files).allSatisfy(file -> assertThat(refusal("--apk", file)).contains(file.toString()));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --metrics | activity,methd | "methd". Valid choices: activity, method, instruction, screen, callback,
            --metrics | activity, | "". Valid choices
            --strategies | monkey | "monkey". Valid choices: depth, explore,
            --oracles | crush | "crush". Valid choices: anr, crash,
            --device | toaster | "toaster". Valid choices: embedded
            --api-level | 3 | 3. Valid choices:
            --minutes | -5 | --minutes must be a number above 0, such as 5 or 0.5, not "-5"
            --hours | 0 | --hours must be
            --hours | 99999999999999999999 | under a century
            --seconds | NaN | "NaN"
            --max-events | -1 | --max-events must be a whole number from 1, not -1
            --workers | 0 | from 1 to
            --seed | abc | abc
            --include | com/shop | com/shop
            --plugin | missing.jar | missing.jar does not exist
            --mapping | missing.txt | missing.txt does not exist
            --apk | other.apk | other.apk does not exist
            --allow-host | https://shop.invalid | "https://shop.invalid" is not a host
            --allow-host | 127.0.0.256 | "127.0.0.256" is not a host
            --map-host | shop.invalid=other.invalid:80 | must be NAME=127.0.0.1:PORT
            --map-host | shop.invalid=127.0.0.1:65536 | must be NAME=127.0.0.1:PORT
            --map-host | =127.0.0.1:80 | "" is not a host
            --before-run | '' | --before-run needs a command
            --avoid | '' | A name to avoid is empty
            --login | no-login.yaml | no-login.yaml does not exist
            --minuts | 5 | Valid choices: demo, replay, regress
            """)
    void a_bad_value_is_named_with_the_valid_choices(String flag, String value, String message) {
        assertThat(refusal("--apk", apk, flag, value)).contains(message);
    }

    @Test
    void a_jar_without_extensions_is_no_plugin() {
        assertThat(refusal("--apk", apk, "--plugin", apk))
                .contains("META-INF/services/dev.fumble.core.extension.Metric");
    }

    @Test
    void the_apk_is_required() {
        assertThat(refusal()).contains("--apk is required");
    }

    @Test
    void a_flag_before_the_command_is_not_ignored() {
        assertThat(refusal("--seconds", "5", "demo")).contains("fuzz demo --seconds");
    }

    @Test
    void a_bad_sequence_is_refused_with_its_line() throws IOException {
        Path file = Files.writeString(folder.resolve("steps.yaml"), "events:\n  - bcak\n");

        assertThat(refusal("inspect", "--apk", apk, file)).contains("steps.yaml, line 2", "bcak", "back");
        assertThat(Fuzz.run("replay", "--apk", apk, file).expect(Exit.BAD_INPUT).err())
                .contains("line 2");
    }

    @Test
    void an_output_folder_that_is_a_file_is_left_alone() throws IOException {
        Path file = Files.writeString(folder.resolve("precious"), "mine");

        assertThat(Fuzz.run("--apk", apk, "--out", file).expect(Exit.BAD_INPUT).err())
                .contains(file.toString());
        assertThat(file).hasContent("mine");
    }

    @Test
    void a_value_cannot_steer_the_terminal() {
        assertThat(refusal("--apk", apk, "--metrics", "\033[2J"))
                .doesNotContain("\033")
                .contains("\\u001b[2J");
    }
}
