package dev.fumble.oracles.internal.compare;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fumble.core.event.Event;
import dev.fumble.core.extension.Run;
import dev.fumble.core.extension.Strategy;
import dev.fumble.core.report.SavedFinding;
import dev.fumble.core.testing.ModelApp;
import dev.fumble.core.testing.Page;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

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

    /** Shows an error in a new process, until its activity is made anew. */
    private static final class BadlyRestored extends ModelApp {
        private boolean restored;

        @Override
        protected void home(Page page) {
            page.button("idle", () -> {});
            if (restored) {
                page.widget(ModelCampaign.label("error", "Not loaded"));
            }
        }

        @Override
        protected void undergo(Event event) {
            String name = event.arguments().getOrDefault("name", event.kind());
            restored = name.matches("killProcess|revoke|restart|displaySize|broadcast")
                    || (restored && !name.matches("language|nightMode|fontSize"));
        }
    }

    private record ProcessKiller(List<Event> death) implements Strategy {
        @Override
        public String name() {
            return "killer";
        }

        @Override
        public List<Event> propose(Run run) {
            return death;
        }
    }

    static Stream<List<Event>> deaths() {
        return Stream.of(
                List.of(Treatments.KILL_PROCESS),
                List.of(Event.of("restart", null, Map.of())),
                List.of(Event.of("revoke", null, Map.of("permission", "android.permission.CAMERA"))),
                List.of(Event.setting("displaySize", "large"), Event.setting("displaySize", "default")),
                List.of(Event.of("broadcast", null, Map.of("action", "android.intent.action.BOOT_COMPLETED"))),
                List.of(Event.of("broadcast", null, Map.of("action", "android.intent.action.MY_PACKAGE_REPLACED"))));
    }

    @ParameterizedTest
    @MethodSource("deaths")
    void a_setting_is_not_blamed_for_clearing_what_a_process_death_left(List<Event> death) {
        assertThat(ModelCampaign.findings(new SettingOracle(), BadlyRestored::new, new ProcessKiller(death), out))
                .isEmpty();
    }

    @Test
    void a_setting_whose_control_only_waits_is_still_checked_after_a_process_death() {
        assertThat(ModelCampaign.findings(
                        new SettingOracle(),
                        () -> app(false),
                        new ProcessKiller(List.of(Treatments.KILL_PROCESS)),
                        out))
                .singleElement()
                .extracting(SavedFinding::title)
                .asString()
                .startsWith("After airplaneMode is changed");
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
