package com.example.pantry;

import android.app.Activity;
import android.content.Intent;
import android.graphics.Bitmap;

/** Reads the camera app's answer. */
final class CameraResult {
    private CameraResult() {}

    /** Null if no photo was taken. */
    static Bitmap photoIn(int result, Intent data) {
        return result == Activity.RESULT_OK && data != null ? data.getParcelableExtra("data") : null;
    }
}
