package com.example.pantry;

import android.content.ContentValues;
import android.content.Context;
import android.database.Cursor;
import android.database.sqlite.SQLiteDatabase;
import android.database.sqlite.SQLiteOpenHelper;
import java.util.ArrayList;
import java.util.List;

/** The items, in SQLite. A new pantry comes stocked. */
final class PantryDatabase extends SQLiteOpenHelper {
    private static final String STAPLES = "Apples,Beans,Bread,Butter,Carrots,Cheese,Coffee,Eggs,Flour,Garlic,Honey,"
            + "Lentils,Milk,Oats,Onions,Pasta,Peas,Rice,Salt,Sugar,Tea,Tomatoes,Vinegar,Yoghurt";

    private static PantryDatabase instance;

    private final Usage usage;

    private PantryDatabase(Context context) {
        super(context, "pantry.db", null, 1);
        usage = Usage.of(context);
    }

    static synchronized PantryDatabase of(Context context) {
        if (instance == null) {
            instance = new PantryDatabase(context.getApplicationContext());
        }
        return instance;
    }

    @Override
    public void onCreate(SQLiteDatabase database) {
        database.execSQL("CREATE TABLE item (_id INTEGER PRIMARY KEY, name TEXT, quantity INTEGER, shelf INTEGER)");
        String[] names = STAPLES.split(",");
        for (int i = 0; i < names.length; i++) {
            database.insert("item", null, values(new Item(Item.NEW, names[i], 1 + i % 7, i % 3)));
        }
    }

    @Override
    public void onUpgrade(SQLiteDatabase database, int oldVersion, int newVersion) {}

    List<Item> items(String orderBy) {
        List<Item> items = new ArrayList<>();
        try (Cursor rows = getReadableDatabase().query("item", null, null, null, null, null, orderBy + ", _id")) {
            while (rows.moveToNext()) {
                items.add(new Item(rows.getLong(0), rows.getString(1), rows.getInt(2), rows.getInt(3)));
            }
        }
        return items;
    }

    int portions() {
        int portions = 0;
        for (Item item : items("name")) {
            portions += item.quantity;
        }
        return portions;
    }

    void save(Item item) {
        if (item.id == Item.NEW) {
            getWritableDatabase().insert("item", null, values(item));
        } else {
            getWritableDatabase().update("item", values(item), "_id = " + item.id, null);
        }
        usage.countChange();
    }

    void delete(long id) {
        getWritableDatabase().delete("item", "_id = " + id, null);
        usage.countChange();
    }

    private static ContentValues values(Item item) {
        ContentValues values = new ContentValues();
        values.put("name", item.name);
        values.put("quantity", item.quantity);
        values.put("shelf", item.shelf);
        return values;
    }
}
