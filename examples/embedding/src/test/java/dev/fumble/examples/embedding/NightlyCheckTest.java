package dev.fumble.examples.embedding;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fumble.Report;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class NightlyCheckTest {
    @Test
    void its_own_metric_is_measured_beside_the_built_in_ones(@TempDir Path folder) throws IOException {
        Path apk = folder.resolve("sample.apk");
        try (InputStream in = NightlyCheckTest.class.getResourceAsStream("/dev/fumble/sample/sample.apk")) {
            Files.copy(in, apk);
        }

        Report report = NightlyCheck.campaign(apk, folder.resolve("out"))
                .seed(1)
                .workers(1)
                .maxEvents(60)
                .run();

        assertThat(report.coverage())
                .containsOnlyKeys(
                        "activity", "method", "instruction", "screen", "callback", "disturbance", "transition");
        // Each activity is entered by a transition, and going back makes more.
        assertThat(report.coverage().get("transition").covered())
                .isGreaterThan(report.coverage().get("activity").covered());
    }
}
