package com.example.pantry;

import android.app.Activity;
import android.content.ActivityNotFoundException;
import android.content.Intent;
import android.graphics.Bitmap;
import android.os.Bundle;
import android.provider.MediaStore;
import android.widget.EditText;
import android.widget.ImageView;
import android.widget.TextView;
import android.widget.Toast;

/** One recipe, with the cook's own photo and note. */
public class RecipeActivity extends Activity {
    private static final int PHOTO_REQUEST = 1;

    private RecipeBook book;
    private Recipe recipe;
    private ImageView photo;

    @Override
    protected void onCreate(Bundle state) {
        super.onCreate(state);
        setContentView(R.layout.recipe);
        book = new RecipeBook(this);
        recipe = OpenRecipe.in(getIntent());
        setTitle(recipe.title);
        TextView method = findViewById(R.id.method);
        method.setText(recipe.method);

        photo = findViewById(R.id.photo);
        showPhoto();
        if (state != null) {
            photo.setScaleType(ImageView.ScaleType.valueOf(state.getString("zoom")));
        }
        PhotoZoom.attachTo(photo);
        findViewById(R.id.add_photo).setOnClickListener(button -> openCamera());

        EditText note = findViewById(R.id.note);
        NoteField.fill(note, book.note(recipe));
        findViewById(R.id.save_note).setOnClickListener(button -> {
            book.setNote(recipe, note.getText().toString().trim());
            finish();
        });
    }

    @Override
    protected void onSaveInstanceState(Bundle state) {
        super.onSaveInstanceState(state);
        state.putString("zoom", photo.getScaleType().name());
    }

    @Override
    protected void onActivityResult(int request, int result, Intent data) {
        Bitmap taken = CameraResult.photoIn(result, data);
        if (taken != null) {
            book.setPhoto(recipe, taken);
            showPhoto();
        }
    }

    private void showPhoto() {
        Bitmap saved = book.photo(recipe);
        if (saved != null) {
            photo.setImageBitmap(saved);
        }
    }

    private void openCamera() {
        try {
            startActivityForResult(new Intent(MediaStore.ACTION_IMAGE_CAPTURE), PHOTO_REQUEST);
        } catch (ActivityNotFoundException e) {
            Toast.makeText(this, R.string.no_camera, Toast.LENGTH_SHORT).show();
        }
    }
}
