package com.example.pantry;

import android.app.Activity;
import android.content.Intent;
import android.os.Bundle;
import android.view.ContextMenu;
import android.view.Menu;
import android.view.MenuItem;
import android.view.View;
import android.widget.AdapterView;
import android.widget.ArrayAdapter;
import android.widget.ListView;
import android.widget.PopupMenu;
import android.widget.TextView;
import android.widget.Toast;
import java.util.ArrayList;
import java.util.List;

/** The first screen: everything in the pantry. */
public class PantryActivity extends Activity implements Prompt.Listener {
    private static final int EDIT_REQUEST = 1;

    private final List<Item> shown = new ArrayList<>();
    private ArrayAdapter<String> rows;
    private PantryDatabase database;
    private Options options;

    @Override
    protected void onCreate(Bundle state) {
        super.onCreate(state);
        setContentView(R.layout.pantry);
        database = PantryDatabase.of(this);
        options = new Options(this);
        rows = new ArrayAdapter<>(this, android.R.layout.simple_list_item_1);

        ListView list = findViewById(R.id.items);
        list.setAdapter(rows);
        list.setOnItemClickListener((parent, row, position, id) -> edit(shown.get(position)));
        registerForContextMenu(list);
        findViewById(R.id.add).setOnClickListener(button -> edit(new Item(Item.NEW, "", 1, 0)));
        findViewById(R.id.sort).setOnClickListener(this::askForOrder);
        findViewById(R.id.shop).setOnClickListener(button -> open(ShoppingActivity.class));
        findViewById(R.id.cook).setOnClickListener(button -> open(RecipesActivity.class));
        findViewById(R.id.timer).setOnClickListener(button -> toggleTimer());
    }

    @Override
    protected void onResume() {
        super.onResume();
        refresh();
    }

    @Override
    public boolean onCreateOptionsMenu(Menu menu) {
        getMenuInflater().inflate(R.menu.options, menu);
        return true;
    }

    @Override
    public boolean onOptionsItemSelected(MenuItem choice) {
        if (choice.getItemId() == R.id.plan_meals) {
            Prompt.showOnce(this, new MealPlanner(), null);
        } else if (choice.getItemId() == R.id.find_scales) {
            ScalesSearch.start(getApplicationContext());
        } else if (choice.getItemId() == R.id.statistics) {
            open(StatisticsActivity.class);
        } else if (choice.getItemId() == R.id.settings) {
            open(SettingsActivity.class);
        } else {
            return super.onOptionsItemSelected(choice);
        }
        return true;
    }

    @Override
    public void onCreateContextMenu(ContextMenu menu, View view, ContextMenu.ContextMenuInfo info) {
        getMenuInflater().inflate(R.menu.item, menu);
    }

    @Override
    public boolean onContextItemSelected(MenuItem choice) {
        int position = ((AdapterView.AdapterContextMenuInfo) choice.getMenuInfo()).position;
        if (position >= shown.size()) {
            return false;
        }
        Item item = shown.get(position);
        if (choice.getItemId() == R.id.edit) {
            edit(item);
        } else if (choice.getItemId() == R.id.use_one) {
            database.save(item.lessOne());
            refresh();
        } else {
            Prompt.confirm(this, getString(R.string.delete_question, item.name), R.string.delete, item.id);
        }
        return true;
    }

    @Override
    protected void onActivityResult(int request, int result, Intent data) {
        if (request == EDIT_REQUEST && result == RESULT_OK) {
            database.save(EditItemActivity.itemIn(data));
        }
    }

    @Override
    public void onConfirmed(long itemToDelete) {
        database.delete(itemToDelete);
        refresh();
    }

    private void open(Class<? extends Activity> screen) {
        startActivity(new Intent(this, screen));
    }

    private void edit(Item item) {
        startActivityForResult(EditItemActivity.with(item, new Intent(this, EditItemActivity.class)), EDIT_REQUEST);
    }

    private void toggleTimer() {
        Usage usage = Usage.of(this);
        if (usage.timerRuns()) {
            Toast.makeText(this, getString(R.string.timer_seconds, usage.stopTimer()), Toast.LENGTH_SHORT)
                    .show();
        } else {
            usage.startTimer();
        }
        refresh();
    }

    private void askForOrder(View anchor) {
        PopupMenu popup = new PopupMenu(this, anchor);
        popup.inflate(R.menu.sort);
        popup.setOnMenuItemClickListener(choice -> {
            int id = choice.getItemId();
            options.setOrder(id == R.id.by_quantity ? "quantity" : id == R.id.by_shelf ? "shelf" : "name");
            refresh();
            return true;
        });
        popup.show();
    }

    private void refresh() {
        shown.clear();
        rows.clear();
        for (Item item : database.items(options.order())) {
            if (item.quantity > 0 || !options.hidesEmpty()) {
                shown.add(item);
                rows.add(getString(R.string.item_line, item.quantity, item.name));
            }
        }
        TextView status = findViewById(R.id.status);
        status.setText(StatusLine.of(this));
    }
}
