package com.example.pantry;

import android.widget.EditText;

/** The field for the cook's note on a recipe. */
final class NoteField {
    private NoteField() {}

    static void fill(EditText field, String note) {
        field.setText(note);
        field.setSelection(field.length());
    }
}
