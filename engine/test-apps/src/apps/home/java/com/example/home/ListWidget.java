package com.example.home;

import android.app.PendingIntent;
import android.appwidget.AppWidgetManager;
import android.appwidget.AppWidgetProvider;
import android.content.Context;
import android.content.Intent;
import android.widget.RemoteViews;

/** A widget with buttons that are plain, hidden, nested or removed, a hidden list, and one that is empty at first. */
public class ListWidget extends AppWidgetProvider {
    static PendingIntent opening(Context context, String what) {
        return PendingIntent.getActivity(context, what.hashCode(), Opened.showing(context, what), 0);
    }

    static RemoteViews line(Context context, String text) {
        RemoteViews line = new RemoteViews(context.getPackageName(), R.layout.line);
        line.setTextViewText(R.id.line, text);
        return line;
    }

    @Override
    public void onUpdate(Context context, AppWidgetManager widgets, int[] ids) {
        RemoteViews views = new RemoteViews(context.getPackageName(), R.layout.list);
        Intent refresh = new Intent("refresh", null, context, ListWidget.class);
        views.setOnClickPendingIntent(R.id.refresh, PendingIntent.getBroadcast(context, 0, refresh, 0));
        views.setOnClickPendingIntent(R.id.hidden, opening(context, "hidden"));
        views.setOnClickPendingIntent(R.id.empty, opening(context, "empty"));
        RemoteViews removed = line(context, "Removed");
        removed.setOnClickPendingIntent(R.id.line, opening(context, "removed"));
        views.addView(R.id.extras, removed);
        views.removeAllViews(R.id.extras);
        for (String extra : new String[] {"Left", "Right"}) {
            RemoteViews line = line(context, extra);
            line.setOnClickPendingIntent(R.id.line, opening(context, extra));
            views.addView(R.id.extras, line);
        }
        views.setRemoteAdapter(R.id.rows, new Intent(context, Rows.class));
        views.setRemoteAdapter(R.id.hidden_rows, new Intent(context, Rows.class));
        views.setPendingIntentTemplate(R.id.hidden_rows, opening(context, "hidden rows"));
        views.setEmptyView(R.id.rows, R.id.empty);
        views.setPendingIntentTemplate(
                R.id.rows, PendingIntent.getActivity(context, 0, new Intent(context, Opened.class), 0));
        widgets.updateAppWidget(ids, views);
    }

    @Override
    public void onReceive(Context context, Intent intent) {
        super.onReceive(context, intent);
        if ("refresh".equals(intent.getAction())) {
            Main.log("refresh");
        }
    }
}
