package com.example.pantry;

import android.database.DatabaseUtils;
import android.database.sqlite.SQLiteDatabase;

/** Keeps two items from having one name. */
final class Duplicates {
    private Duplicates() {}

    static boolean exist(SQLiteDatabase database, Item item) {
        String others = "name = ? AND _id != " + item.id;
        return DatabaseUtils.queryNumEntries(database, "item", others, new String[] {item.name}) > 0;
    }
}
