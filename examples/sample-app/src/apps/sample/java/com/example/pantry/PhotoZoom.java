package com.example.pantry;

import android.graphics.drawable.Drawable;
import android.view.GestureDetector;
import android.view.MotionEvent;
import android.widget.ImageView;

/** A double tap on a photo fills the frame with it, and another shows all of it again. */
final class PhotoZoom extends GestureDetector.SimpleOnGestureListener {
    private final ImageView frame;

    private PhotoZoom(ImageView frame) {
        this.frame = frame;
    }

    static void attachTo(ImageView frame) {
        GestureDetector gestures = new GestureDetector(frame.getContext(), new PhotoZoom(frame));
        frame.setOnTouchListener((view, touch) -> gestures.onTouchEvent(touch));
    }

    @Override
    public boolean onDown(MotionEvent touch) {
        return true;
    }

    @Override
    public boolean onDoubleTap(MotionEvent touch) {
        Drawable photo = frame.getDrawable();
        // Planted bug: there may be no photo yet.
        if (photo.getIntrinsicWidth() != frame.getWidth()) {
            boolean whole = frame.getScaleType() == ImageView.ScaleType.FIT_CENTER;
            frame.setScaleType(whole ? ImageView.ScaleType.CENTER_CROP : ImageView.ScaleType.FIT_CENTER);
        }
        return true;
    }
}
