package com.example.services;

import android.Manifest;
import android.app.Activity;
import android.os.Bundle;
import android.widget.EditText;
import java.lang.reflect.Method;

/** Runs the check whose name is typed in: a public method of one of the {@link Checks} classes. */
public class ChecksActivity extends Activity {
    private static final String[] PERMISSIONS = {
        Manifest.permission.ACCESS_FINE_LOCATION,
        Manifest.permission.CAMERA,
        Manifest.permission.RECORD_AUDIO,
        Manifest.permission.SEND_SMS
    };

    @Override
    protected void onCreate(Bundle state) {
        super.onCreate(state);
        setContentView(R.layout.checks);
        EditText name = findViewById(R.id.check);
        findViewById(R.id.run).setOnClickListener(view -> run(name.getText().toString()));
        findViewById(R.id.ask).setOnClickListener(view -> requestPermissions(PERMISSIONS, 0));
    }

    private void run(String name) {
        for (Checks group : new Checks[] {
            new SystemChecks(),
            new PackageChecks(),
            new HardwareChecks(),
            new MediaChecks(),
            new WebChecks(),
            new CryptoChecks(),
            new LibraryChecks()
        }) {
            group.activity = this;
            for (Method method : group.getClass().getDeclaredMethods()) {
                if (method.getName().equals(name)) {
                    try {
                        method.invoke(group);
                    } catch (ReflectiveOperationException e) {
                        throw new IllegalStateException(e);
                    }
                }
            }
        }
    }
}
