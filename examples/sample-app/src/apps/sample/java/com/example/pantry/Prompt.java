package com.example.pantry;

import android.app.Activity;
import android.app.AlertDialog;
import android.app.Dialog;
import android.app.DialogFragment;
import android.app.FragmentManager;
import android.os.Bundle;

/** A message in a dialog that survives rotation, perhaps with an action to confirm. */
public class Prompt extends DialogFragment {
    /** An activity that asks for confirmations. */
    interface Listener {
        void onConfirmed(long subject);
    }

    static void tell(Activity activity, String message) {
        confirm(activity, message, 0, 0);
    }

    static void confirm(Activity activity, String message, int action, long subject) {
        Bundle arguments = new Bundle();
        arguments.putString("message", message);
        arguments.putInt("action", action);
        arguments.putLong("subject", subject);
        showOnce(activity, new Prompt(), arguments);
    }

    /** A double tap asks twice, and a late one may ask an activity that has gone. */
    static void showOnce(Activity activity, DialogFragment dialog, Bundle arguments) {
        FragmentManager fragments = activity.getFragmentManager();
        String tag = dialog.getClass().getName();
        if (!fragments.isDestroyed() && fragments.findFragmentByTag(tag) == null) {
            dialog.setArguments(arguments);
            fragments.beginTransaction().add(dialog, tag).commitNowAllowingStateLoss();
        }
    }

    @Override
    public Dialog onCreateDialog(Bundle state) {
        Activity activity = getActivity();
        Bundle arguments = getArguments();
        AlertDialog.Builder builder = new AlertDialog.Builder(activity).setMessage(arguments.getString("message"));
        int action = arguments.getInt("action");
        if (action == 0) {
            return builder.setPositiveButton(android.R.string.ok, null).create();
        }
        return builder.setNegativeButton(R.string.cancel, null)
                .setPositiveButton(
                        action, (dialog, button) -> ((Listener) activity).onConfirmed(arguments.getLong("subject")))
                .create();
    }
}
