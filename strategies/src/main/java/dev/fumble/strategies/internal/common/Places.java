package dev.fumble.strategies.internal.common;

import dev.fumble.core.extension.Run;
import dev.fumble.core.screen.Screen;
import dev.fumble.core.screen.Screen.Layer;
import dev.fumble.core.trace.Step;
import java.util.Map;
import java.util.Set;

/** Names where a run stands more coarsely than a screen's identity does. */
public final class Places {
    private static final Set<String> CHANGE_THE_LOOK =
            Set.of("language", "fontSize", "displaySize", "splitScreen", "orientation");

    private Places() {}

    public static Screen screen(Run run) {
        return run.lastStep().screen().orElseThrow();
    }

    /** An activity in all its states, or one dialog or menu. */
    public static String of(Step step) {
        Screen screen = step.screen().orElseThrow();
        return screen.layer() == Layer.ACTIVITY ? screen.activity() : step.screenId();
    }

    /** The changed settings that give every screen other labels or another layout. Empty on a phone as it was. */
    public static String look(Step step) {
        if (step.changedSettings().isEmpty()) {
            return "";
        }
        StringBuilder look = new StringBuilder();
        for (Map.Entry<String, String> setting : step.changedSettings().entrySet()) {
            if (CHANGE_THE_LOOK.contains(setting.getKey())) {
                look.append(setting);
            }
        }
        return look.toString();
    }
}
