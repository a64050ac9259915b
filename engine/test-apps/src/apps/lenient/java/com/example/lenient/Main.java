package com.example.lenient;

import android.app.Activity;
import android.content.BroadcastReceiver;
import android.content.ContentResolver;
import android.content.ContentValues;
import android.content.Context;
import android.content.Intent;
import android.graphics.Canvas;
import android.graphics.Movie;
import android.media.MediaMetadataRetriever;
import android.net.Uri;
import android.os.Bundle;
import android.provider.UserDictionary;
import android.speech.RecognizerIntent;
import android.system.Os;
import android.view.InputDevice;
import android.view.KeyEvent;
import android.view.View;
import android.view.autofill.AutofillManager;
import android.widget.Button;
import android.widget.FrameLayout;
import android.widget.GridLayout;
import android.widget.Magnifier;
import android.widget.TextView;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.Callable;

/** Does things that look wrong and that a phone allows, and their twins that it does not. */
public class Main extends Activity {
    private GridLayout buttons;
    private TextView status;
    private Movie gif;

    @Override
    protected void onCreate(Bundle state) {
        super.onCreate(state);
        buttons = new GridLayout(this);
        buttons.setColumnCount(3);
        status = new TextView(this);
        status.setText("idle");
        buttons.addView(status);
        add("redraw", () -> new Thread(status::invalidate).start());
        add("relayout", () -> new Thread(status::requestLayout).start());
        add("software", () -> startActivity(new Intent(this, InSoftware.class)));
        add("superless", () -> startActivity(new Intent(this, Superless.class)));
        add("magnify", () -> new Magnifier(status).show(1, 1));
        add("kernel", () -> status.setText(Os.uname().machine));
        add("permission", () -> must(() -> getPackageManager().getPermissionInfo("android.permission.CAMERA", 0)));
        add("package", () -> must(() -> getPackageManager().getPackageInfo("com.example.absent", 0)));
        add("settings", () -> must(() -> getPackageManager().getResourcesForApplication("com.android.settings")));
        addProviders(getContentResolver());
        add("mouse", () -> status.setText(InputDevice.getDevice(1).getName()));
        add(
                "keyboard",
                () -> status.setText(new KeyEvent(KeyEvent.ACTION_UP, KeyEvent.KEYCODE_A)
                        .getDevice()
                        .getName()));
        add("autofill", () -> getSystemService(AutofillManager.class).getUserDataId());
        add("gif", () -> gif = Movie.decodeByteArray(new byte[1], 0, 1));
        add("play", () -> status.setWidth(gif.width()));
        add("cover", () -> status.setWidth(new MediaMetadataRetriever().getEmbeddedPicture().length));
        add("buffer", () -> status.setWidth(ByteBuffer.allocateDirect(1).array().length));
        add("sort", this::sortInLoop);
        add("format", () -> status.setText(String.format("%0$s %%0$ %0$d", "a", 1)));
        add("hidden", () -> addUnready(0));
        add("visible", () -> addUnready(10));
        add(
                "place",
                () -> startActivityForResult(
                        Intent.createChooser(new Intent(Intent.ACTION_PICK, Uri.parse("geo:0,0")), ""), 1));
        add(
                "voices",
                () -> sendOrderedBroadcast(
                        RecognizerIntent.getVoiceDetailsIntent(this),
                        null,
                        new BroadcastReceiver() {
                            @Override
                            public void onReceive(Context context, Intent intent) {
                                status.setText("asked");
                            }
                        },
                        null,
                        RESULT_OK,
                        null,
                        null));
        setContentView(buttons);
    }

    @Override
    protected void onActivityResult(int request, int result, Intent data) {
        status.setText(result == RESULT_CANCELED ? "cancelled" : "answered");
    }

    private void addProviders(ContentResolver resolver) {
        Uri words = UserDictionary.Words.CONTENT_URI;
        add("word", () -> resolver.insert(words, new ContentValues()));
        add("words", () -> resolver.query(words, null, null, null, null).close());
        add("batch", () -> must(() -> resolver.applyBatch(UserDictionary.AUTHORITY, new ArrayList<>())));
        add("misspelt", () -> resolver.insert(Uri.parse("content://com.example.lenient.ntoes"), new ContentValues()));
    }

    private void add(String label, Runnable action) {
        Button button = new Button(this);
        button.setAllCaps(false);
        button.setText(label);
        button.setOnClickListener(view -> action.run());
        buttons.addView(button);
    }

    private void addUnready(int parentSize) {
        FrameLayout parent = new FrameLayout(this);
        parent.addView(
                new View(this) {
                    @Override
                    protected void onDraw(Canvas canvas) {
                        throw new IllegalStateException("not ready to draw");
                    }
                },
                10,
                10);
        buttons.addView(parent, parentSize, parentSize);
    }

    private static void must(Callable<?> question) {
        try {
            question.call();
        } catch (Exception e) {
            throw new IllegalStateException(e);
        }
    }

    private void sortInLoop() {
        List<String> letters = new ArrayList<>(Arrays.asList("c", "a", "b"));
        StringBuilder seen = new StringBuilder();
        for (String letter : letters) {
            seen.append(letter);
            Collections.sort(letters);
        }
        status.setText(seen);
    }

    /** The same screen in a window that is drawn in software on a phone too. */
    public static class InSoftware extends Main {}

    public static class Superless extends Activity {
        @Override
        protected void onStart() {}
    }
}
