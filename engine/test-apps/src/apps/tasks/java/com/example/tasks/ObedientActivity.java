package com.example.tasks;

import android.app.Activity;
import android.content.Intent;
import android.os.Bundle;
import android.widget.TextView;

/**
 * Shows its class and its place in the order of creation, as in "Plain2", then "+" for each new intent and "=7" for each
 * result. An order is a verb or the name of an activity to start, followed by the intent's flags.
 */
abstract class ObedientActivity extends Activity {
    private static int created;

    private TextView name;

    @Override
    protected void onCreate(Bundle state) {
        super.onCreate(state);
        setContentView(R.layout.screen);
        name = (TextView) findViewById(R.id.name);
        name.setText(getClass().getSimpleName() + ++created);
        TextView order = (TextView) findViewById(R.id.order);
        findViewById(R.id.obey)
                .setOnClickListener(button -> obey(order.getText().toString().split(" ")));
    }

    private void obey(String[] words) {
        switch (words[0]) {
            case "up":
                navigateUpTo(withFlags(getParentActivityIntent(), words, 1));
                break;
            case "ask":
                startActivityForResult(withFlags(intentFor(words[1]), words, 2), 1);
                break;
            case "answer":
                setResult(7);
                finish();
                break;
            case "finishAffinity":
                finishAffinity();
                break;
            default:
                startActivity(withFlags(intentFor(words[0]), words, 1));
        }
    }

    private Intent intentFor(String screen) {
        return new Intent().setClassName(this, Screens.class.getName() + "$" + screen);
    }

    private static Intent withFlags(Intent intent, String[] words, int first) {
        try {
            for (int i = first; i < words.length; i++) {
                intent.addFlags(
                        Intent.class.getField("FLAG_ACTIVITY_" + words[i]).getInt(null));
            }
            return intent;
        } catch (ReflectiveOperationException e) {
            throw new IllegalArgumentException(e);
        }
    }

    @Override
    protected void onNewIntent(Intent intent) {
        name.append("+");
    }

    @Override
    protected void onActivityResult(int request, int result, Intent data) {
        name.append("=" + result);
    }
}
