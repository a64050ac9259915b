package dev.fumble.oracles.internal.compare;

import dev.fumble.core.screen.Screen;
import dev.fumble.core.screen.Screen.Layer;
import dev.fumble.core.trace.Step;
import java.util.Map;

/** Places as the first run of the search that came to them named them. Naming a dialog reads the whole run. */
final class KnownPlaces {
    /** By the screen's identity and the title. */
    private final Memo<Map.Entry<String, String>, String> dialogs = new Memo<>();

    String of(Step step) {
        Screen screen = History.screen(step);
        return screen.layer() == Layer.DIALOG
                ? dialogs.get(Map.entry(step.screenId(), screen.root().label()), () -> Names.place(step))
                : screen.activity();
    }
}
