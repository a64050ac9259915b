package com.example.pantry;

import android.content.Context;
import android.widget.ArrayAdapter;
import java.util.List;

/** The rows of the recipe book: each recipe with its note. */
final class RecipeRows extends ArrayAdapter<String> {
    private final RecipeBook book;

    RecipeRows(Context context, RecipeBook book) {
        super(context, android.R.layout.simple_list_item_1);
        this.book = book;
    }

    void refresh() {
        List<Recipe> recipes = book.recipes();
        clear();
        for (Recipe recipe : recipes) {
            String title = getContext().getString(recipe.title);
            String note = book.note(recipe);
            add(note.isEmpty() ? title : getContext().getString(R.string.recipe_line, title, note));
        }
    }
}
