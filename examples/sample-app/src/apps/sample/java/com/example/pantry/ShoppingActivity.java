package com.example.pantry;

import android.app.Activity;
import android.content.IntentFilter;
import android.content.SharedPreferences;
import android.net.ConnectivityManager;
import android.os.Bundle;
import android.widget.ArrayAdapter;
import android.widget.EditText;
import android.widget.ListView;
import android.widget.TextView;
import java.util.ArrayList;
import java.util.List;

/** The shopping list. A tap ticks an entry off. */
public class ShoppingActivity extends Activity implements Prompt.Listener {
    private final List<String> entries = new ArrayList<>();
    private final SharedPreferences.OnSharedPreferenceChangeListener onExport = (preferences, key) -> showOutcome();
    private ShoppingList store;
    private SharedPreferences exports;
    private ArrayAdapter<String> rows;
    private OfflineBanner offline;

    @Override
    protected void onCreate(Bundle state) {
        super.onCreate(state);
        setContentView(R.layout.shopping);
        store = new ShoppingList(this);
        exports = getSharedPreferences("exports", MODE_PRIVATE);
        offline = new OfflineBanner(findViewById(R.id.offline));
        rows = new ArrayAdapter<>(this, android.R.layout.simple_list_item_1, entries);

        ListView list = findViewById(R.id.entries);
        list.setAdapter(rows);
        list.setOnItemClickListener((parent, row, position, id) -> {
            entries.remove(position);
            save();
        });
        EditText entry = findViewById(R.id.entry);
        if (getIntent().getData() != null) {
            entry.setText(BuyLink.itemIn(getIntent().getData()));
        }
        entry.setOnEditorActionListener((field, action, key) -> {
            add(entry.getText().toString().trim());
            entry.setText("");
            return true;
        });
        findViewById(R.id.clear)
                .setOnClickListener(
                        button -> Prompt.confirm(this, getString(R.string.clear_question), R.string.clear, 0));
        findViewById(R.id.export).setOnClickListener(button -> export());
    }

    @Override
    protected void onStart() {
        super.onStart();
        registerReceiver(offline, new IntentFilter(ConnectivityManager.CONNECTIVITY_ACTION));
        exports.registerOnSharedPreferenceChangeListener(onExport);
    }

    @Override
    protected void onResume() {
        super.onResume();
        offline.update();
        showOutcome();
        load();
    }

    @Override
    protected void onStop() {
        exports.unregisterOnSharedPreferenceChangeListener(onExport);
        unregisterReceiver(offline);
        super.onStop();
    }

    @Override
    public void onConfirmed(long subject) {
        entries.clear();
        save();
    }

    private void add(String entry) {
        if (!entry.isEmpty()) {
            entries.add(entry);
            save();
        }
    }

    /** Reads the list back, so that the screen never shows more than was saved. */
    private void save() {
        store.write(entries);
        load();
    }

    private void load() {
        entries.clear();
        entries.addAll(store.read());
        rows.notifyDataSetChanged();
    }

    private void export() {
        List<String> snapshot = new ArrayList<>(entries);
        Runnable work = () -> exports.edit()
                .putInt("length", ShoppingMessage.of(snapshot).length())
                .apply();
        new Thread(work, "export").start();
    }

    private void showOutcome() {
        TextView outcome = findViewById(R.id.outcome);
        outcome.setText(exports.contains("length") ? getString(R.string.exported, exports.getInt("length", 0)) : "");
    }
}
