package dev.fumble.oracles.internal.compare;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fumble.core.event.Event;
import dev.fumble.core.report.SavedFinding;
import dev.fumble.core.testing.ModelApp;
import dev.fumble.core.testing.Page;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SettingOracleTest {
    @TempDir
    Path out;

    /** Shows a banner in airplane mode, beside a clock and a label that any stop of the activity changes. */
    private static ModelApp app(boolean recovers) {
        return new ModelApp() {
            private boolean offline;
            private boolean stopped;
            private int seconds;

            @Override
            protected void home(Page page) {
                page.widget(ModelCampaign.label("uptime", "Up for " + seconds))
                        .widget(ModelCampaign.label("greeting", stopped ? "Welcome back" : "Welcome"))
                        .button("idle", () -> {});
                if (offline) {
                    page.widget(ModelCampaign.label("banner", "Offline"));
                }
            }

            @Override
            protected void undergo(Event event) {
                seconds++;
                String name = event.arguments().getOrDefault("name", event.kind());
                stopped |= name.matches("background|killProcess|language|nightMode|fontSize|timeZone|hour24");
                if (name.equals("airplaneMode")) {
                    offline = event.arguments().get("value").equals("on") || !recovers;
                }
            }
        };
    }

    @Test
    void a_banner_that_stays_is_found() {
        assertThat(ModelCampaign.findings(new SettingOracle(), () -> app(false), out))
                .singleElement()
                .extracting(SavedFinding::title)
                .isEqualTo(
                        "After airplaneMode is changed and changed back, banner in Main goes from hidden to \"Offline\"");
    }

    @Test
    void a_clock_and_what_the_control_changes_too_raise_nothing() {
        assertThat(ModelCampaign.findings(new SettingOracle(), () -> app(true), out))
                .isEmpty();
    }
}
