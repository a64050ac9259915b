package com.example.pantry;

import android.app.Activity;
import android.os.Bundle;
import android.widget.LinearLayout;
import android.widget.TextView;
import java.util.List;

/** A long page of totals for each shelf. */
public class StatisticsActivity extends Activity {
    @Override
    protected void onCreate(Bundle state) {
        super.onCreate(state);
        setContentView(R.layout.statistics);
    }

    @Override
    protected void onStart() {
        super.onStart();
        LinearLayout lines = findViewById(R.id.lines);
        lines.removeAllViews();
        PantryDatabase database = PantryDatabase.of(this);
        List<Item> items = database.items("name");
        double average = Rounding.toTenths((double) database.portions() / Math.max(1, items.size()));
        addLine(getString(R.string.average_line, average), android.R.style.TextAppearance_Material_Title);
        String[] shelves = getResources().getStringArray(R.array.shelves);
        for (int shelf = 0; shelf < shelves.length; shelf++) {
            addLine(shelves[shelf], android.R.style.TextAppearance_Material_Headline);
            for (Item item : items) {
                if (item.shelf == shelf) {
                    String line = getString(R.string.shelf_line, item.name, item.quantity);
                    addLine(line, android.R.style.TextAppearance_Material_Subhead);
                }
            }
        }
        addLine(getString(R.string.total_line, database.portions()), android.R.style.TextAppearance_Material_Title);
    }

    private void addLine(String text, int appearance) {
        TextView line = new TextView(this);
        line.setTextAppearance(appearance);
        line.setText(text);
        line.setPadding(0, 16, 0, 16);
        LinearLayout lines = findViewById(R.id.lines);
        lines.addView(line);
    }
}
