package dev.fumble.oracles.internal.compare;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fumble.core.event.Event;
import dev.fumble.core.report.SavedFinding;
import dev.fumble.core.testing.ModelApp;
import dev.fumble.core.testing.Page;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StaleViewOracleTest {
    @TempDir
    Path out;

    /** Reads its list and its count from storage when it starts, and after an edit only if it {@code refreshes}. */
    private static class Shelf extends ModelApp {
        private final boolean refreshes;
        private final List<String> stored = new ArrayList<>(List.of("Oats"));
        private List<String> shown = List.copyOf(stored);
        private String draft = "";
        private int starts;

        Shelf(boolean refreshes) {
            this.refreshes = refreshes;
        }

        @Override
        protected void home(Page page) {
            page.widget(ModelCampaign.label("count", shown.size() + " items"))
                    .widget(ModelCampaign.label("tip", "Tip " + starts))
                    .list(shown, row -> {})
                    .button("add", () -> open(this::form));
        }

        private void form(Page page) {
            page.activity("Form").field("name", 1, draft, text -> draft = text).button("save", () -> {
                if (!draft.isEmpty()) {
                    stored.add(draft);
                }
                shown = refreshes ? List.copyOf(stored) : shown;
                close();
            });
        }

        @Override
        protected void undergo(Event event) {
            if (event.kind().equals("killProcess")) {
                shown = List.copyOf(stored);
                starts++;
            }
        }
    }

    @Test
    void a_list_and_a_count_that_miss_an_edit_are_one_finding() {
        assertThat(ModelCampaign.findings(new StaleViewOracle(), () -> new Shelf(false), out))
                .singleElement()
                .satisfies(finding -> {
                    assertThat(finding.status()).isEqualTo(SavedFinding.Status.CONFIRMED);
                    assertThat(finding.differences())
                            .containsExactly(
                                    "Stale view in Main: count shows \"1 items\", and \"2 items\" when opened afresh",
                                    "Stale view in Main: list lacks the row \"Quince\" until it is opened afresh");
                });
    }

    @Test
    void content_that_differs_at_every_start_is_not_stale() {
        assertThat(ModelCampaign.findings(new StaleViewOracle(), () -> new Shelf(true), out))
                .isEmpty();
    }
}
