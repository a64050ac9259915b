package dev.fumble.strategies.internal.text;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fumble.core.device.Ending;
import dev.fumble.core.device.Observation;
import dev.fumble.core.event.Event;
import dev.fumble.core.extension.Run;
import dev.fumble.core.screen.Screen;
import dev.fumble.core.screen.Selector;
import dev.fumble.core.testing.FakeAppModel;
import dev.fumble.core.testing.Page;
import dev.fumble.core.trace.Step;
import dev.fumble.strategies.internal.RunAt;
import java.util.List;
import org.junit.jupiter.api.Test;

class TextStrategyTest {
    private static final int ONE_LINE = 0x1;
    private static final int SEVERAL_LINES = 0x20001;

    @Test
    void a_field_with_several_lines_gets_all_that_the_app_looked_for_at_once() {
        assertThat(firstTextFor(SEVERAL_LINES)).isEqualTo("#a\n*b*\n> c\n[d]\n");
    }

    @Test
    void a_field_with_one_line_gets_them_in_turn() {
        assertThat(firstTextFor(ONE_LINE)).isEqualTo("#a");
    }

    private static String firstTextFor(int inputType) {
        Screen form = new Page().field("body", inputType, "", text -> {}).screen();
        Observation seen = Observation.builder(Ending.COMPLETED).screen(form).build();
        Observation compared =
                seen.toBuilder().operands(List.of("#a", "*b*", "> c", "[d]")).build();
        Step launch = Step.builder(FakeAppModel.DEFAULT, seen).build();
        Step typed = Step.builder(FakeAppModel.DEFAULT, compared)
                .previous(launch)
                .events(List.of(Event.type(Selector.id("body"), "Walnut")))
                .build();
        Run run = new RunAt(typed, false);
        TextStrategy strategy = new TextStrategy();

        strategy.learn(run);

        return strategy.propose(run).get(0).arguments().get("value");
    }
}
