package com.example.pantry;

import android.database.DatabaseUtils;
import android.database.sqlite.SQLiteDatabase;

/** Keeps two items from having one name. */
final class Duplicates {
    private Duplicates() {}

    static boolean exist(SQLiteDatabase database, Item item) {
        // Planted bug: an apostrophe in the name ends the SQL string.
        String others = "name = '" + item.name + "' AND _id != " + item.id;
        return DatabaseUtils.queryNumEntries(database, "item", others) > 0;
    }
}
