package com.example.pantry;

import android.app.Activity;
import android.content.Intent;
import android.os.Bundle;
import android.widget.EditText;
import android.widget.Spinner;

/** Edits one item, and hands it back as a result. */
public class EditItemActivity extends Activity {
    private EditText name;
    private EditText quantity;
    private Spinner shelf;

    static Intent with(Item item, Intent intent) {
        return intent.putExtra("id", item.id)
                .putExtra("name", item.name)
                .putExtra("quantity", item.quantity)
                .putExtra("shelf", item.shelf);
    }

    static Item itemIn(Intent intent) {
        return new Item(
                intent.getLongExtra("id", Item.NEW),
                intent.getStringExtra("name"),
                intent.getIntExtra("quantity", 0),
                intent.getIntExtra("shelf", 0));
    }

    @Override
    protected void onCreate(Bundle state) {
        super.onCreate(state);
        setContentView(R.layout.edit_item);
        name = findViewById(R.id.name);
        quantity = findViewById(R.id.quantity);
        shelf = findViewById(R.id.shelf);

        Item item = itemIn(getIntent());
        name.setText(item.name);
        quantity.setText(String.valueOf(item.quantity));
        shelf.setSelection(item.shelf);
        findViewById(R.id.cancel).setOnClickListener(button -> finish());
        findViewById(R.id.save).setOnClickListener(button -> save(item.id));
    }

    private void save(long id) {
        String text = name.getText().toString().trim();
        if (text.isEmpty()) {
            name.setError(getString(R.string.name_needed));
            return;
        }
        int count = Quantity.parse(quantity.getText().toString());
        if (count < 0) {
            quantity.setError(getString(R.string.quantity_needed));
            return;
        }
        Item item = new Item(id, text, count, shelf.getSelectedItemPosition());
        if (Duplicates.exist(PantryDatabase.of(this).getReadableDatabase(), item)) {
            name.setError(getString(R.string.name_taken));
            return;
        }
        setResult(RESULT_OK, with(item, new Intent()));
        finish();
    }
}
