package dev.fumble.os.internal.am;

import android.app.ResultInfo;
import com.android.internal.content.ReferrerIntent;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The results and new intents that go to an activity. A list is null and never empty, as the framework expects. */
record Deliveries(
        @Nullable List<ResultInfo> results, @Nullable List<ReferrerIntent> newIntents) {
    /** Takes all that waits for the activity. */
    static Deliveries take(ActivityRecord activity) {
        List<ResultInfo> results = new ArrayList<>(activity.results);
        List<ReferrerIntent> intents = new ArrayList<>();
        activity.newIntents.forEach(intent -> intents.add(new ReferrerIntent(intent, activity.info.packageName)));
        activity.results.clear();
        activity.newIntents.clear();
        return new Deliveries(results.isEmpty() ? null : results, intents.isEmpty() ? null : intents);
    }

    /** They keep waiting while the activity is only visible. */
    static Deliveries takeIf(boolean resumes, ActivityRecord activity) {
        return resumes ? take(activity) : new Deliveries(null, null);
    }
}
