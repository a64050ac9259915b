package com.example.pantry;

import android.app.Activity;
import android.app.AlertDialog;
import android.app.Dialog;
import android.app.DialogFragment;
import android.os.Bundle;

/** Asks how many people eat at home, and says how long the pantry will last. */
public class MealPlanner extends DialogFragment {
    private int people = 2;

    @Override
    public Dialog onCreateDialog(Bundle state) {
        if (state != null) {
            people = state.getInt("people");
        }
        Activity activity = getActivity();
        return new AlertDialog.Builder(activity)
                .setTitle(R.string.who_eats)
                .setSingleChoiceItems(R.array.households, people, (dialog, row) -> people = row)
                .setNegativeButton(R.string.cancel, null)
                .setPositiveButton(android.R.string.ok, (dialog, button) -> answer(activity))
                .create();
    }

    @Override
    public void onSaveInstanceState(Bundle state) {
        super.onSaveInstanceState(state);
        state.putInt("people", people);
    }

    private void answer(Activity activity) {
        int meals = Meals.count(PantryDatabase.of(activity).portions(), people);
        Prompt.tell(activity, activity.getString(R.string.meals_left, meals));
    }
}
