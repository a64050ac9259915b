package com.example.pantry;

import android.content.Context;
import android.content.Intent;

/** Tells the recipe screen which recipe to show. */
final class OpenRecipe {
    private OpenRecipe() {}

    static Intent intentFor(Context context, Recipe recipe) {
        return new Intent(context, RecipeActivity.class).putExtra("recipe", recipe.ordinal());
    }

    static Recipe in(Intent intent) {
        return Recipe.values()[intent.getIntExtra("recipe", 0)];
    }
}
