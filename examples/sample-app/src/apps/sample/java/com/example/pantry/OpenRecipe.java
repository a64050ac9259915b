package com.example.pantry;

import android.content.Context;
import android.content.Intent;

/** Tells the recipe screen which recipe to show. */
final class OpenRecipe {
    private static Recipe current;

    private OpenRecipe() {}

    static Intent intentFor(Context context, Recipe recipe) {
        // Planted bug: the system keeps the intent when it kills the process, but not this field.
        current = recipe;
        return new Intent(context, RecipeActivity.class);
    }

    static Recipe in(Intent intent) {
        return current;
    }
}
