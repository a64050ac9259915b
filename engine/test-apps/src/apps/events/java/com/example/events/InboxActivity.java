package com.example.events;

import android.app.SearchManager;
import android.appwidget.AppWidgetManager;
import android.content.Intent;
import android.net.Uri;
import android.os.Bundle;
import java.util.List;

/** Shows what another app has sent. */
public class InboxActivity extends LoggingActivity {
    @Override
    protected void onCreate(Bundle state) {
        super.onCreate(state);
        status.setText(subjectOf(getIntent()) + (isTaskRoot() ? ", at the root" : ""));
        button("Close", this::finish);
    }

    private String subjectOf(Intent intent) {
        Object stream = intent.getExtras() == null ? null : intent.getExtras().get(Intent.EXTRA_STREAM);
        Uri file =
                stream == null ? intent.getData() : (Uri) (stream instanceof List ? ((List<?>) stream).get(0) : stream);
        if (intent.hasCategory(Intent.CATEGORY_BROWSABLE)) {
            return "link " + file;
        } else if (file != null && "file".equals(file.getScheme())) {
            return file.getPath() + " " + read(file);
        } else if (file != null) {
            int access = checkCallingOrSelfUriPermission(file, Intent.FLAG_GRANT_READ_URI_PERMISSION);
            return intent.getType() + " " + (access == 0 ? read(file) : "denied");
        } else if (intent.hasExtra(AppWidgetManager.EXTRA_APPWIDGET_ID)) {
            return "widget " + intent.getIntExtra(AppWidgetManager.EXTRA_APPWIDGET_ID, 0);
        }
        return intent.hasExtra(SearchManager.QUERY)
                ? "query " + intent.getStringExtra(SearchManager.QUERY)
                : "text " + intent.getStringExtra(Intent.EXTRA_TEXT);
    }
}
