package dev.fumble.strategies.internal.otherapps;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fumble.core.screen.Screen.Layer;
import dev.fumble.core.testing.FakeCampaign;
import dev.fumble.core.testing.ModelApp;
import dev.fumble.core.testing.Page;
import dev.fumble.strategies.internal.explore.Explorer;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class OtherAppsStrategyTest {
    private static final List<String> SAMPLES = List.of("pick_text", "pick_table", "pick_pdf", "pick_empty");
    private static final List<String> FORMATS = List.of("csv", "json", "xml");
    private static final int EVENTS = 700;

    private final Set<String> imported = new TreeSet<>();

    /** Exports in three formats, and reads a picked file only once its dialog has been confirmed. */
    private final class BackupApp extends ModelApp {
        private String saved = "";

        @Override
        protected void home(Page page) {
            page.button("import", () -> open(this::picker));
            for (String format : FORMATS) {
                page.button("export_" + format, () -> open(other -> saver(other, format)));
            }
            for (int i = 0; i < 20; i++) {
                page.button("idle" + i, () -> {});
            }
        }

        private void saver(Page page, String format) {
            page.activity("Saver").layer(Layer.FOREIGN).button("save", () -> {
                saved = format;
                close();
            });
        }

        private void picker(Page page) {
            page.activity("Picker").layer(Layer.FOREIGN);
            SAMPLES.forEach(sample -> page.button(sample, () -> pick(sample)));
            if (!saved.isEmpty()) {
                page.button("pick_created", () -> pick(saved));
            }
        }

        private void pick(String file) {
            close();
            open(page -> page.layer(Layer.DIALOG)
                    .text("Replace everything?")
                    .button("button2", "Cancel", this::close)
                    .button("button1", "OK", () -> {
                        imported.add(file);
                        close();
                    }));
        }
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3, 4, 5})
    void every_sample_and_every_export_is_imported(long seed, @TempDir Path out) {
        FakeCampaign campaign = new FakeCampaign(launches -> new BackupApp());
        campaign.strategies = List.of(new Explorer(), new OtherAppsStrategy());
        campaign.seed = seed;

        campaign.run(out, EVENTS);

        assertThat(imported).containsAll(SAMPLES).containsAll(FORMATS);
    }
}
