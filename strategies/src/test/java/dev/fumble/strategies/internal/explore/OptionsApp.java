package dev.fumble.strategies.internal.explore;

import dev.fumble.core.screen.Screen;
import dev.fumble.core.testing.ModelApp;
import dev.fumble.core.testing.Page;
import java.util.List;

/** Has tools in several rooms, each of which reads one setting. A setting runs no code of its own, as in most apps. */
final class OptionsApp extends ModelApp {
    private static final List<String> NAMES = List.of("Ash", "Beech", "Cedar", "Date", "Elm", "Fir", "Gum", "Holly");
    private static final List<String> OPTIONS = List.of("Usual", "North", "East", "South", "West");

    /** What the tools do under an option that is not the default. */
    static final int BEHAVIOURS = NAMES.size() * NAMES.size() * (OPTIONS.size() - 1);

    private final int[] chosen = new int[NAMES.size()];

    @Override
    protected void home(Page page) {
        NAMES.forEach(room -> page.button(room, () -> open(next -> room(next, room))));
        page.button("settings", () -> open(this::settings));
    }

    private void room(Page page, String room) {
        page.activity(room);
        for (String tool : NAMES) {
            page.button(tool, () -> {
                int option = chosen[NAMES.indexOf(tool)];
                reach((option == 0 ? "" : "under " + option) + room + tool);
            });
        }
    }

    private void settings(Page page) {
        page.activity("Settings").list(NAMES, name -> {
            int setting = NAMES.indexOf(name);
            int[] draft = {chosen[setting]};
            open(dialog -> {
                dialog.activity("Settings").layer(Screen.Layer.DIALOG).text(name);
                OPTIONS.forEach(option -> dialog.toggle(
                        option, OPTIONS.indexOf(option) == draft[0], () -> draft[0] = OPTIONS.indexOf(option)));
                dialog.button("button2", "Cancel", this::close).button("button1", "OK", () -> {
                    chosen[setting] = draft[0];
                    close();
                });
            });
        });
    }
}
