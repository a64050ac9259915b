package com.example.outside;

import android.app.Activity;
import android.content.Context;
import android.content.Intent;
import android.os.Bundle;

/** Logs what it was opened for. */
public class Opened extends Activity {
    static Intent showing(Context context, String what) {
        return new Intent(context, Opened.class).setAction(what);
    }

    @Override
    protected void onCreate(Bundle state) {
        super.onCreate(state);
        Main.log("opened " + getIntent().getAction());
    }
}
