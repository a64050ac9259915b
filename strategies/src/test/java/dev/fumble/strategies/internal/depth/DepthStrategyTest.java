package dev.fumble.strategies.internal.depth;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fumble.core.report.SavedFinding;
import dev.fumble.core.testing.FakeCampaign;
import dev.fumble.core.testing.ModelApp;
import dev.fumble.core.testing.Page;
import dev.fumble.strategies.internal.explore.Explorer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DepthStrategyTest {
    /** Takes a row's place in the list for its place on the screen, which is right until the list has scrolled. */
    private static final class NamesApp extends ModelApp {
        private static final int ROWS_IN_VIEW = 16;
        private static final int TEXT = 1;

        private final List<String> names = new ArrayList<>();
        private final int[] top = new int[1];
        private String draft = "";

        @Override
        protected void home(Page page) {
            page.button("add", () -> open(this::form)).list(names, top, ROWS_IN_VIEW, name -> {
                if (names.indexOf(name) >= ROWS_IN_VIEW) {
                    throw new IllegalStateException("no such child");
                }
            });
        }

        private void form(Page page) {
            page.activity("Form")
                    .field("name", TEXT, draft, text -> draft = text)
                    .button("save", () -> {
                        if (!draft.isBlank() && !names.contains(draft)) {
                            names.add(draft);
                        }
                        draft = "";
                        close();
                    });
        }
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3})
    void it_fills_a_list_with_different_names_until_it_scrolls(long seed, @TempDir Path out) {
        FakeCampaign campaign = new FakeCampaign(launches -> new NamesApp());
        campaign.strategies = List.of(new Explorer(), new DepthStrategy());
        campaign.seed = seed;

        assertThat(campaign.run(out, 600).progress().findings())
                .extracting(SavedFinding::title)
                .containsExactly("java.lang.IllegalStateException: no such child");
    }
}
