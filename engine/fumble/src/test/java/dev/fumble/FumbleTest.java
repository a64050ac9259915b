package dev.fumble;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.fumble.core.InputException;
import dev.fumble.core.internal.store.OutputFolder;
import dev.fumble.core.report.StopReason;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(value = 15, unit = TimeUnit.MINUTES)
class FumbleTest {
    @TempDir
    Path folder;

    private Fumble fumble;

    @BeforeEach
    void unpack() throws IOException {
        Path apk = Apks.unpack("sample.apk", folder);
        fumble = Fumble.fuzz(apk).workers(1).seed(1);
    }

    @Test
    void two_campaigns_run_at_once_and_leave_nothing_behind() throws InterruptedException {
        try (Campaign endless =
                fumble.out(folder.resolve("a")).budget(Duration.ofHours(1)).start()) {
            Report bounded = fumble.out(folder.resolve("b")).maxEvents(3).run();
            while (endless.progress().events() == 0) {
                assertThat(endless.awaitEnd(Duration.ofMillis(50))).isFalse();
            }
            endless.cancel();

            assertThat(bounded.events()).isEqualTo(3);
            assertThat(bounded.stopReason()).isEqualTo(StopReason.BUDGET);
            assertThat(endless.await().stopReason()).isEqualTo(StopReason.CANCELLED);
        }
        assertThat(ProcessHandle.current().children()).isEmpty();
        assertThat(Thread.getAllStackTraces().keySet())
                .noneMatch(thread -> thread.getName().startsWith("fumble"));
    }

    @Test
    void a_campaign_that_is_cancelled_while_preparing_frees_its_folder() {
        CountDownLatch cancelled = new CountDownLatch(1);
        SetupListener waiting = new SetupListener() {
            @Override
            public void notice(String message) {
                try {
                    cancelled.await();
                } catch (InterruptedException e) {
                    cancelled.countDown();
                }
            }
        };
        Campaign campaign = fumble.out(folder.resolve("out")).onSetup(waiting).start();

        campaign.cancel();

        Report report = campaign.await();
        assertThat(report.stopReason()).isEqualTo(StopReason.CANCELLED);
        assertThat(report.events()).isZero();
        OutputFolder.open(folder.resolve("out"), report.app()).close();
    }

    @Test
    void bad_input_is_refused_by_start_itself() {
        assertThatThrownBy(() -> fumble.budget(Duration.ofSeconds(-1))).isInstanceOf(InputException.class);
        assertThatThrownBy(() -> fumble.metrics(List.of()).start())
                .isInstanceOf(InputException.class)
                .hasMessageContaining("instruction");
    }
}
