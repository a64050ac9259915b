package com.example.pantry;

import android.app.Activity;
import android.os.Bundle;
import android.view.ContextMenu;
import android.view.MenuItem;
import android.view.View;
import android.widget.AdapterView;
import android.widget.ListView;
import android.widget.TextView;

/** The recipe book. A long press deletes a recipe. */
public class RecipesActivity extends Activity {
    private RecipeBook book;
    private RecipeRows rows;

    @Override
    protected void onCreate(Bundle state) {
        super.onCreate(state);
        setContentView(R.layout.recipes);
        book = new RecipeBook(this);
        rows = new RecipeRows(this, book);

        ListView list = findViewById(R.id.recipes);
        list.setAdapter(rows);
        list.setOnItemClickListener((parent, row, position, id) ->
                startActivity(OpenRecipe.intentFor(this, book.recipes().get(position))));
        registerForContextMenu(list);
    }

    @Override
    protected void onResume() {
        super.onResume();
        refresh();
    }

    @Override
    public void onCreateContextMenu(ContextMenu menu, View view, ContextMenu.ContextMenuInfo info) {
        menu.add(R.string.delete);
    }

    @Override
    public boolean onContextItemSelected(MenuItem choice) {
        book.remove(((AdapterView.AdapterContextMenuInfo) choice.getMenuInfo()).position);
        refresh();
        return true;
    }

    private void refresh() {
        rows.refresh();
        Recipe tonight = book.tonight();
        TextView suggestion = findViewById(R.id.tonight);
        suggestion.setText(
                tonight == null
                        ? getString(R.string.no_recipes)
                        : getString(R.string.tonight, getString(tonight.title)));
    }
}
