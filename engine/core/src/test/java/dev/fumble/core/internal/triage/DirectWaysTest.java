package dev.fumble.core.internal.triage;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fumble.core.event.Event;
import dev.fumble.core.internal.observe.Route;
import dev.fumble.core.screen.Selector;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DirectWaysTest {
    /** A step is its screen, a colon and its event. A screen is a letter for its shape, and perhaps a variant. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            a loop goes                      | a:1 b:2 a:3 c:4               | 0 | 3 4
            the longest leap is not the best | a:1 b:2 a:3 c:4 d:5 b:6 e:7   | 0 | 1 6 7
            a like screen will do            | a:1 b:2 a1:3 c:4              | 0 | 3 4
            an intent needs no way           | a:1 b:2 c:intent d:4          | 0 | intent 4
            a widget of two screens          | a:drawer b:2 c:drawer d:4     | 0 | drawer 4
            typing stays with its press      | a:type a:1 a:type a:type a:4  | 0 | type type 4
            typing elsewhere goes            | a:1 b:type a:3                | 0 | 3
            hurried events stay together     | a:1 :2 b:3 :4 c:5             | 0 | 1 2 3 4 5
            what comes before is left        | a:1 a:2 a:3 a:4 a:5           | 2 | 1 2 5
            """)
    void the_way_to_the_last_event(String rule, String steps, int from, String expected) {
        List<Event> events = new ArrayList<>();
        List<String> screens = new ArrayList<>();
        for (String step : List.of(steps.split(" +"))) {
            String screen = step.substring(0, step.indexOf(':'));
            screens.add(screen.isEmpty() ? "" : screen.substring(0, 1).repeat(12) + "-" + screen.substring(1));
            events.add(eventOf(step.substring(screen.length() + 1)));
        }
        screens.add("");

        Route way = DirectWays.through(new Route(events, screens), from, events.size() - 1);

        assertThat(way.events().stream()
                        .map(event -> event.target().map(Selector::id).orElse(event.kind()))
                        .collect(Collectors.joining(" ")))
                .as(rule)
                .isEqualTo(expected);
    }

    private static Event eventOf(String name) {
        return switch (name) {
            case "intent" -> Event.of("intent", null, Map.of());
            case "type" -> Event.type(Selector.id(name), "Walnut");
            default -> Event.tap(Selector.id(name));
        };
    }
}
