package com.example.home;

import android.appwidget.AppWidgetManager;
import android.appwidget.AppWidgetProvider;
import android.content.Context;
import android.widget.RemoteViews;

/** A widget that has a screen of settings, and gets its text by a partial update. */
public class NoteWidget extends AppWidgetProvider {
    @Override
    public void onUpdate(Context context, AppWidgetManager widgets, int[] ids) {
        RemoteViews line = ListWidget.line(context, "Loading");
        line.setOnClickPendingIntent(R.id.line, ListWidget.opening(context, "the note"));
        widgets.updateAppWidget(ids, line);
        int width = widgets.getAppWidgetOptions(ids[0]).getInt(AppWidgetManager.OPTION_APPWIDGET_MIN_WIDTH);
        widgets.partiallyUpdateAppWidget(ids, ListWidget.line(context, width > 0 ? "My note" : "No room"));
    }

    @Override
    public void onDeleted(Context context, int[] ids) {
        Main.log("deleted");
    }
}
