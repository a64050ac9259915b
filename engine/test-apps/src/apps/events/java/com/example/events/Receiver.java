package com.example.events;

import android.app.RemoteInput;
import android.content.BroadcastReceiver;
import android.content.Context;
import android.content.Intent;
import android.os.Bundle;
import android.os.Parcelable;
import java.util.Arrays;
import java.util.TreeSet;

/** Logs each broadcast with its extras, in the order of their names. */
public class Receiver extends BroadcastReceiver {
    @Override
    public void onReceive(Context context, Intent intent) {
        StringBuilder line = new StringBuilder(lastWord(intent.getAction()));
        Bundle extras = intent.getExtras() == null ? Bundle.EMPTY : intent.getExtras();
        for (String name : new TreeSet<>(extras.keySet())) {
            Object value = extras.get(name);
            if (!(value instanceof Parcelable)) {
                line.append(' ')
                        .append(lastWord(name))
                        .append('=')
                        .append(value instanceof int[] ? Arrays.toString((int[]) value) : value);
            }
        }
        Bundle reply = RemoteInput.getResultsFromIntent(intent);
        EventsApplication.log(reply == null ? line.toString() : line + " " + reply.getCharSequence("reply"));
    }

    static String lastWord(String name) {
        return name.substring(name.lastIndexOf('.') + 1);
    }
}
