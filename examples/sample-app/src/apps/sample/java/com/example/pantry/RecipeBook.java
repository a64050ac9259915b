package com.example.pantry;

import android.content.Context;
import android.content.SharedPreferences;
import android.graphics.Bitmap;
import android.graphics.BitmapFactory;
import android.net.Uri;
import android.util.Log;
import java.io.File;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;

/** The recipes that the user has kept, with their notes and photos. */
final class RecipeBook {
    private final SharedPreferences saved;
    private final File photos;

    RecipeBook(Context context) {
        saved = context.getSharedPreferences("recipes", Context.MODE_PRIVATE);
        photos = context.getFilesDir();
    }

    List<Recipe> recipes() {
        List<Recipe> kept = new ArrayList<>();
        for (Recipe recipe : Recipe.values()) {
            if (!saved.getBoolean("removed " + recipe, false)) {
                kept.add(recipe);
            }
        }
        return kept;
    }

    /** Null if the book is empty. */
    Recipe tonight() {
        int row = saved.getInt("tonight", 0);
        return row == Suggestion.NONE ? null : recipes().get(row);
    }

    void remove(int row) {
        List<Recipe> recipes = recipes();
        if (row < recipes.size()) {
            saved.edit()
                    .putBoolean("removed " + recipes.get(row), true)
                    .putInt("tonight", Suggestion.afterRemoval(saved.getInt("tonight", 0), row, recipes.size() - 1))
                    .apply();
        }
    }

    String note(Recipe recipe) {
        return Uri.decode(saved.getString("note " + recipe, ""));
    }

    /** Preferences are kept as XML, which cannot hold every character. */
    void setNote(Recipe recipe, String note) {
        saved.edit().putString("note " + recipe, Uri.encode(note)).apply();
    }

    /** Null if none was taken. */
    Bitmap photo(Recipe recipe) {
        File file = fileOf(recipe);
        return file.exists() ? BitmapFactory.decodeFile(file.getPath()) : null;
    }

    void setPhoto(Recipe recipe, Bitmap photo) {
        try (OutputStream out = new FileOutputStream(fileOf(recipe))) {
            photo.compress(Bitmap.CompressFormat.PNG, 100, out);
        } catch (IOException e) {
            Log.w("Pantry", "Cannot save the photo", e);
        }
    }

    private File fileOf(Recipe recipe) {
        return new File(photos, recipe + ".png");
    }
}
