package dev.fumble.core.internal.login;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.fumble.core.FumbleException;
import dev.fumble.core.device.Device;
import dev.fumble.core.device.Ending;
import dev.fumble.core.device.Failure;
import dev.fumble.core.device.Limitation;
import dev.fumble.core.device.Observation;
import dev.fumble.core.internal.device.ForwardingDevice;
import dev.fumble.core.screen.Bounds;
import dev.fumble.core.screen.Widget;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.List;
import java.util.Random;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SecretsTest {
    private final Secrets secrets = secrets(Bank.PASSWORD);

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Tr0ub4dor &3/é",
                "TR0UB4DOR &3/É",
                "Tr0ub4dor+%263%2F%C3%A9",
                "Tr0ub4dor%20&3/%c3%a9",
                "Tr0ub4dor%2520%25263%252F%25C3%25A9",
                "Tr0ub4dor \\u00263\\/\\u00e9",
                "Tr0ub4dor &amp;3/&#233;",
                "547230756234646f722026332fc3a9"
            })
    void a_secret_is_found_however_it_is_escaped(String spelling) {
        assertThat(secrets.hide("<" + spelling + ">")).isEqualTo("<***>");
    }

    @ParameterizedTest
    @ValueSource(strings = {"a:", "ab:", "ada:"})
    void a_secret_is_found_in_base64_wherever_it_begins(String user) {
        byte[] credentials = (user + Bank.PASSWORD).getBytes(StandardCharsets.UTF_8);
        for (Base64.Encoder encoder : List.of(Base64.getEncoder(), Base64.getUrlEncoder())) {
            assertThat(secrets.hide(encoder.encodeToString(credentials))).matches(".{1,6}\\*{3}.{0,3}");
        }
    }

    @Test
    void nothing_is_left_of_a_long_token_that_was_cut_short_or_of_secrets_that_overlap() {
        byte[] random = new byte[6000];
        new Random(1).nextBytes(random);
        String token = Base64.getUrlEncoder().encodeToString(random);

        assertThat(secrets(token).hide("<" + token + ">")).isEqualTo("<***>");
        assertThat(secrets(token).hide(token.substring(0, 4000))).isEqualTo("***");
        assertThat(secrets("abcdef", "defghi").hide("abcdefghi")).isEqualTo("***");
    }

    @Test
    void a_short_secret_counts_only_as_a_word_and_frames_keep_their_names() {
        assertThat(secrets("ada").hide("adapter of ada")).isEqualTo("adapter of ***");
        assertThat(secrets("demo").hideInTrace("Error: demo\n\tat com.demo.Main.run(Main.java:3)\n\tat demo"))
                .isEqualTo("Error: ***\n\tat com.demo.Main.run(Main.java:3)\n\tat ***");
    }

    @Test
    void every_text_of_an_observation_and_of_a_devices_failure_is_cleaned() {
        String leak = "with " + Bank.PASSWORD;
        Device device = discreet(new ForwardingDevice(new Bank().open()) {
            @Override
            public Observation reset() {
                return Observation.builder(Ending.APP_CRASHED)
                        .operands(List.of(leak, "other"))
                        .notifications(List.of(leak))
                        .failure(new Failure(leak, leak))
                        .limitations(List.of(new Limitation(leak, leak, leak)))
                        .build();
            }

            @Override
            public String log() {
                throw new FumbleException("Lost " + leak, new IOException(leak));
            }
        });

        Observation seen = device.reset();

        assertThat(seen.operands()).containsExactly("other");
        assertThat(seen.notifications()).isEmpty();
        assertThat(seen.failure()).contains(new Failure("with ***", "with ***"));
        assertThat(seen.limitations()).containsExactly(new Limitation("with ***", "with ***", "with ***"));
        assertThatThrownBy(device::log).hasMessage("Lost with ***").hasNoCause();
    }

    @Test
    void a_screenshot_is_black_where_any_window_shows_a_secret() throws IOException {
        BufferedImage white = new BufferedImage(2, 1, BufferedImage.TYPE_INT_RGB);
        white.setRGB(0, 0, 2, 1, new int[] {-1, -1}, 0, 2);
        ByteArrayOutputStream png = new ByteArrayOutputStream();
        ImageIO.write(white, "png", png);
        Device device = discreet(new ForwardingDevice(new Bank().open()) {
            @Override
            public byte[] screenshot() {
                return png.toByteArray();
            }

            @Override
            public List<Widget> windows() {
                return List.of(Widget.builder("Toast")
                        .text(Bank.PASSWORD)
                        .bounds(new Bounds(1, -5, 9, 9))
                        .build());
            }
        });

        BufferedImage taken = ImageIO.read(new ByteArrayInputStream(device.screenshot()));

        assertThat(taken.getRGB(0, 0, 2, 1, null, 0, 2)).containsExactly(0xffffffff, 0xff000000);
    }

    private Device discreet(Device device) {
        return new DiscreetDevice(device, secrets);
    }

    private static Secrets secrets(String... values) {
        Secrets secrets = new Secrets();
        List.of(values).forEach(secrets::add);
        return secrets;
    }
}
