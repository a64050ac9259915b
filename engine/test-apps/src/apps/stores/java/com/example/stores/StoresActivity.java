package com.example.stores;

import android.Manifest;
import android.accounts.Account;
import android.accounts.AccountManager;
import android.app.Activity;
import android.app.AlertDialog;
import android.app.NotificationChannel;
import android.app.NotificationChannelGroup;
import android.app.NotificationManager;
import android.content.SharedPreferences;
import android.database.DatabaseUtils;
import android.database.sqlite.SQLiteDatabase;
import android.os.Bundle;
import android.security.keystore.KeyGenParameterSpec;
import android.security.keystore.KeyProperties;
import android.util.Log;
import android.webkit.CookieManager;
import android.widget.Button;
import android.widget.LinearLayout;
import java.io.File;
import java.security.KeyPairGenerator;
import java.security.KeyStore;
import java.util.UUID;
import java.util.concurrent.Callable;

/** Stores something in each place where apps keep a session, and logs what it finds there as it starts. */
public class StoresActivity extends Activity {
    private static final String KEYSTORE = "AndroidKeyStore";
    private static final String SITE = "https://example.com";
    private static final Account ACCOUNT = new Account("ada", "com.example.stores");

    private SQLiteDatabase database;
    private SharedPreferences preferences;

    @Override
    protected void onCreate(Bundle state) {
        super.onCreate(state);
        preferences = getPreferences(MODE_PRIVATE);
        database = openOrCreateDatabase("rows.db", MODE_ENABLE_WRITE_AHEAD_LOGGING, null);
        database.execSQL("CREATE TABLE IF NOT EXISTS rows (id TEXT PRIMARY KEY)");
        LinearLayout buttons = new LinearLayout(this);
        addButton(buttons, "Store", this::store);
        addButton(
                buttons,
                "Dialog",
                () -> new AlertDialog.Builder(this).setMessage("In front").show());
        setContentView(buttons);
        Log.i("Found", run(this::find));
    }

    private boolean store() throws Exception {
        preferences.edit().putLong("time", System.currentTimeMillis()).apply();
        database.execSQL(
                "INSERT INTO rows VALUES (?)", new Object[] {UUID.randomUUID().toString()});
        AccountManager.get(this).addAccountExplicitly(ACCOUNT, "secret", null);
        CookieManager.getInstance().setCookie(SITE, "session=1");
        KeyPairGenerator keys = KeyPairGenerator.getInstance("EC", KEYSTORE);
        keys.initialize(new KeyGenParameterSpec.Builder("pair", KeyProperties.PURPOSE_SIGN).build());
        keys.generateKeyPair();
        NotificationManager notifications = getSystemService(NotificationManager.class);
        notifications.createNotificationChannelGroup(new NotificationChannelGroup("all", "All"));
        NotificationChannel channel = new NotificationChannel("news", "News", NotificationManager.IMPORTANCE_LOW);
        channel.setGroup("all");
        notifications.createNotificationChannel(channel);
        requestPermissions(new String[] {Manifest.permission.CAMERA}, 0);
        return new File(getExternalFilesDir(null), "token").createNewFile();
    }

    private String find() throws Exception {
        KeyStore keys = KeyStore.getInstance(KEYSTORE);
        keys.load(null);
        return "past=" + (preferences.getLong("time", Long.MAX_VALUE) < System.currentTimeMillis())
                + " rows=" + DatabaseUtils.queryNumEntries(database, "rows")
                + " file=" + new File(getExternalFilesDir(null), "token").exists()
                + " password=" + AccountManager.get(this).getPassword(ACCOUNT)
                + " cookie=" + CookieManager.getInstance().getCookie(SITE)
                + " key=" + (keys.getEntry("pair", null) instanceof KeyStore.PrivateKeyEntry)
                + " channel=" + (getSystemService(NotificationManager.class).getNotificationChannel("news") != null)
                + " camera=" + (checkSelfPermission(Manifest.permission.CAMERA) == 0);
    }

    private void addButton(LinearLayout parent, String label, Callable<?> action) {
        Button button = new Button(this);
        button.setText(label);
        button.setOnClickListener(view -> run(action));
        parent.addView(button);
    }

    private static <T> T run(Callable<T> action) {
        try {
            return action.call();
        } catch (Exception e) {
            throw new IllegalStateException(e);
        }
    }
}
