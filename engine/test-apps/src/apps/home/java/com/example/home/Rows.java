package com.example.home;

import android.content.Intent;
import android.widget.RemoteViews;
import android.widget.RemoteViewsService;

/** The rows of the list. It has no third one, whatever it has counted. */
public class Rows extends RemoteViewsService implements RemoteViewsService.RemoteViewsFactory {
    private static final String[] NAMES = {"First", "Second"};

    private int count;

    @Override
    public RemoteViewsFactory onGetViewFactory(Intent intent) {
        return this;
    }

    @Override
    public void onDataSetChanged() {
        count = Main.store(this).getInt("rows", 0);
    }

    @Override
    public int getCount() {
        return count;
    }

    @Override
    public RemoteViews getViewAt(int position) {
        RemoteViews row = ListWidget.line(this, NAMES[position]);
        row.setOnClickFillInIntent(R.id.line, new Intent().putExtra("what", NAMES[position]));
        return row;
    }

    @Override
    public RemoteViews getLoadingView() {
        return null;
    }

    @Override
    public int getViewTypeCount() {
        return 1;
    }

    @Override
    public long getItemId(int position) {
        return position;
    }

    @Override
    public boolean hasStableIds() {
        return true;
    }
}
