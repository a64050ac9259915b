package com.example.pantry;

import android.content.Intent;
import android.graphics.Bitmap;

/** Reads the camera app's answer. */
final class CameraResult {
    private CameraResult() {}

    /** Null if no photo was taken. */
    static Bitmap photoIn(int result, Intent data) {
        // Planted bug: a camera that was cancelled sends no intent.
        return data.getParcelableExtra("data");
    }
}
