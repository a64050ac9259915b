package dev.fumble.report.internal.compare;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.fumble.core.InputException;
import dev.fumble.report.internal.Folders;
import dev.fumble.report.internal.compare.Comparison.Combination;
import dev.fumble.report.internal.compare.Comparison.Kind;
import dev.fumble.report.internal.results.Exploration;
import dev.fumble.report.internal.results.JsonFiles;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ComparisonTest {
    @TempDir
    Path folder;

    @Test
    void the_best_pair_need_not_hold_the_best_single_run() {
        Folders wide = run("wide", "a", "b", "d", "e");
        Folders left = run("left", "a", "b", "c");
        Folders right = run("right", "d", "e", "f");
        wide.finding("crash-shared");
        left.finding("crash-shared");
        left.finding("crash-own");
        right.finding("crash-flaky").put("status", "flaky");

        Comparison comparison = new Comparison(List.of(wide.save(), left.save(), right.save()));

        assertThat(comparison.best(Kind.METHODS))
                .containsExactly(new Combination(List.of(0), 4), new Combination(List.of(1, 2), 6));
        assertThat(comparison.count(Kind.METHODS, 1)).isEqualTo(3);
        assertThat(comparison.only(Kind.METHODS, 0)).isEmpty();
        assertThat(comparison.only(Kind.METHODS, 2)).containsExactly("shop.Cart.f()V");
        assertThat(comparison.only(Kind.ACTIVITIES, 1)).containsExactly("shop.left");
        assertThat(comparison.only(Kind.FINDINGS, 1)).containsExactly("crash-own Title of crash-own");
        assertThat(comparison.total(Kind.FINDINGS)).isEqualTo(2);
    }

    @Test
    void another_app_or_a_campaign_that_never_ended_is_refused() {
        Path good = run("good", "a").save();
        Folders other = run("other", "a");
        other.report.withObjectProperty("app").put("package", "bank");
        Path killed = new Folders(folder.resolve("killed")).save();

        assertThatThrownBy(() -> new Comparison(List.of(good, other.save())))
                .isInstanceOf(InputException.class)
                .hasMessageContainingAll("shop", "bank");
        assertThatThrownBy(() -> new Comparison(List.of(good, killed))).hasMessageContaining("holds no jacoco.xml");
        assertThatThrownBy(() -> new Comparison(List.of(good))).hasMessageContaining("from 2");
    }

    private Folders run(String name, String... methods) {
        Folders run = new Folders(folder.resolve(name)).covering(methods);
        JsonFiles.write(
                run.path.resolve(Exploration.FILE),
                new Exploration(28, false, List.of(), List.of(), List.of("shop.Main", "shop." + name), List.of()));
        return run;
    }
}
