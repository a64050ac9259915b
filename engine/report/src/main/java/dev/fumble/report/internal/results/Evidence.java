package dev.fumble.report.internal.results;

import dev.fumble.core.InputException;
import dev.fumble.core.event.Sequence;
import dev.fumble.core.internal.text.Texts;
import java.nio.file.Path;
import java.util.List;

/**
 * What was learned by replaying a finding after the search.
 *
 * @param key names the steps and the build that it is about
 * @param replayed false if there was no time, so that the suspects come from the stack alone
 * @param shots one for each step that was reached
 * @param result the picture of the screen after the last step, or empty if the app was gone
 */
public record Evidence(String key, boolean replayed, List<Shot> shots, String result, List<Suspect> suspects) {
    public static final String FILE = "evidence.json";

    public static final Evidence NONE = new Evidence("", false, List.of(), "", List.of());

    /**
     * The moment before one step. Each text may be empty.
     *
     * @param label what a user would call the widget
     * @param foreign whether the screen was not the app's
     */
    public record Shot(String label, boolean foreign, String picture) {
        public static final Shot NONE = new Shot("", false, "");
    }

    public static String keyOf(Sequence sequence, String sha256) {
        return Texts.hash(sha256 + sequence.toYaml(), 16);
    }

    /** What a finding's folder holds on these steps and this build. It can be made again, so damage counts as none. */
    public static Evidence read(Path home, Sequence sequence, String sha256) {
        try {
            Evidence stored = JsonFiles.read(home.resolve(FILE), Evidence.class);
            return stored.key.equals(keyOf(sequence, sha256)) ? stored : NONE;
        } catch (InputException missingOrDamaged) {
            return NONE;
        }
    }

    public Shot shot(int step) {
        return step < shots.size() ? shots.get(step) : Shot.NONE;
    }
}
