package dev.fumble.os.internal.ui;

import dev.fumble.core.screen.Widget;
import dev.fumble.os.internal.phone.Phone;
import dev.fumble.os.internal.wm.Windows;
import java.util.List;

/** Reads all that a {@link Screenshot} draws, also toasts and what lies behind a dialog. */
public final class DrawnWindows {
    private DrawnWindows() {}

    public static List<Widget> of(Phone phone) {
        if (phone.outcome().hasEnded()) {
            return List.of();
        }
        return phone.process()
                .onMainThread(() -> phone.service(Windows.class).showing().stream()
                        .flatMap(window -> new ViewReader(window, List.of(), new Placements()).read().stream())
                        .toList())
                .orElse(List.of());
    }
}
