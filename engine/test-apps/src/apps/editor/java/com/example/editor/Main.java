package com.example.editor;

import android.app.Activity;
import android.os.Bundle;
import android.text.InputFilter;
import android.text.Spanned;
import android.view.ActionMode;
import android.view.Gravity;
import android.view.Menu;
import android.view.MenuItem;
import android.view.ViewGroup.LayoutParams;
import android.widget.Button;
import android.widget.EditText;
import android.widget.LinearLayout;

/** An editor with four bugs, each of which needs a selection, a moved cursor or a key. */
public class Main extends Activity {
    private EditText page;

    @Override
    protected void onCreate(Bundle state) {
        super.onCreate(state);
        page = new EditText(this);
        page.setGravity(Gravity.TOP);
        page.setFilters(new InputFilter[] {(source, start, end, text, from, to) -> indent(source, text, from)});
        page.setCustomSelectionActionModeCallback(new SelectionMenu());
        LinearLayout column = new LinearLayout(this);
        column.setOrientation(LinearLayout.VERTICAL);
        column.addView(page, new LinearLayout.LayoutParams(LayoutParams.MATCH_PARENT, 0, 1));
        column.addView(button("Bold", this::bold));
        column.addView(button("Heading", this::heading));
        setContentView(column);
    }

    private Button button(String label, Runnable action) {
        Button button = new Button(this);
        button.setText(label);
        button.setOnClickListener(view -> action.run());
        return button;
    }

    private void bold() {
        if (page.hasSelection()) {
            throw new IllegalStateException("bold on a selection");
        }
    }

    private void heading() {
        if (page.length() > 0 && page.getSelectionEnd() == 0) {
            throw new IllegalStateException("a heading at the start");
        }
    }

    private static CharSequence indent(CharSequence typed, Spanned text, int at) {
        if (typed.toString().equals("\n") && at == 0 && text.length() > 0) {
            throw new IllegalStateException("no line to indent like");
        }
        return null;
    }

    private static final class SelectionMenu implements ActionMode.Callback {
        @Override
        public boolean onCreateActionMode(ActionMode mode, Menu menu) {
            menu.clear();
            menu.add("Quote");
            return true;
        }

        @Override
        public boolean onPrepareActionMode(ActionMode mode, Menu menu) {
            return false;
        }

        @Override
        public boolean onActionItemClicked(ActionMode mode, MenuItem item) {
            if ("Quote".contentEquals(item.getTitle())) {
                throw new IllegalStateException("quoting a selection");
            }
            return false;
        }

        @Override
        public void onDestroyActionMode(ActionMode mode) {}
    }
}
