package com.example.pantry;

import android.content.Context;
import android.util.Log;
import java.io.BufferedReader;
import java.io.File;
import java.io.FileReader;
import java.io.FileWriter;
import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.List;

/** What to buy, in a text file. Until it is first edited, it suggests what is running low. */
final class ShoppingList {
    private final Context context;
    private final File file;

    ShoppingList(Context context) {
        this.context = context;
        file = new File(context.getFilesDir(), "shopping.txt");
    }

    boolean isSaved() {
        return file.exists();
    }

    List<String> read() {
        if (!isSaved()) {
            return runningLow();
        }
        List<String> entries = new ArrayList<>();
        try (BufferedReader lines = new BufferedReader(new FileReader(file))) {
            for (String line = lines.readLine(); line != null; line = lines.readLine()) {
                entries.add(line);
            }
        } catch (IOException e) {
            Log.w("Pantry", "Cannot read the shopping list", e);
        }
        return entries;
    }

    void write(List<String> entries) {
        try (Writer out = new FileWriter(file)) {
            for (String entry : entries) {
                out.write(entry + "\n");
            }
        } catch (IOException e) {
            Log.w("Pantry", "Cannot save the shopping list", e);
        }
    }

    private List<String> runningLow() {
        List<String> names = new ArrayList<>();
        int limit = new Options(context).lowStock();
        for (Item item : PantryDatabase.of(context).items("name")) {
            if (item.quantity <= limit) {
                names.add(item.name);
            }
        }
        return names;
    }
}
