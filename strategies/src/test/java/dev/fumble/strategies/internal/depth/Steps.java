package dev.fumble.strategies.internal.depth;

import dev.fumble.core.device.Ending;
import dev.fumble.core.device.Observation;
import dev.fumble.core.event.Event;
import dev.fumble.core.testing.FakeAppModel;
import dev.fumble.core.testing.Page;
import dev.fumble.core.trace.Step;
import java.util.List;

/** Makes the steps of a run by hand. */
final class Steps {
    private Steps() {}

    static Page rows(String... names) {
        return new Page().list(List.of(names), name -> {});
    }

    static Step after(Step before, Event event, Page page, String screenId) {
        return step(page, screenId).previous(before).events(List.of(event)).build();
    }

    static Step.Builder step(Page page, String screenId) {
        Observation seen =
                Observation.builder(Ending.COMPLETED).screen(page.screen()).build();
        return Step.builder(FakeAppModel.DEFAULT, seen).screenId(screenId);
    }
}
