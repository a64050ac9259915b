package com.example.pantry;

import android.content.Context;
import android.text.TextUtils;

/** Sums up every kind of state that the app keeps. Each has its own branch, so a leak shows in coverage as well. */
final class StatusLine {
    private StatusLine() {}

    static String of(Context context) {
        Options options = new Options(context);
        Usage usage = Usage.of(context);
        int items = PantryDatabase.of(context).items("name").size();
        String[] parts = {
            options.owner().isEmpty()
                    ? context.getString(R.string.nobodys_pantry, items)
                    : context.getString(R.string.owners_pantry, options.owner(), items),
            usage.changes() == 0
                    ? context.getString(R.string.no_changes)
                    : context.getString(R.string.changes, usage.changes()),
            context.getString(usage.timerRuns() ? R.string.timer_running : R.string.timer_off),
            context.getString(new ShoppingList(context).isSaved() ? R.string.written : R.string.nothing_written),
            context.getString(options.keepsScreenOn() ? R.string.screen_stays_on : R.string.screen_sleeps)
        };
        return TextUtils.join(" · ", parts);
    }
}
