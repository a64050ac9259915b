package dev.fumble.os.internal.hardware;

import android.Manifest;
import android.graphics.Bitmap;
import android.graphics.Color;
import android.hardware.Camera;
import android.util.Size;
import dev.fumble.os.internal.crash.Refusal;
import dev.fumble.os.internal.phone.Phone;
import dev.fumble.os.internal.phone.SystemService;
import dev.fumble.os.internal.phone.Timeline;
import dev.fumble.os.internal.pm.Permissions;
import dev.fumble.os.internal.util.Reflect;
import dev.fumble.os.internal.util.Tables;
import java.io.ByteArrayOutputStream;
import java.io.OutputStream;
import java.lang.ref.WeakReference;
import java.time.Duration;
import java.util.Arrays;
import java.util.IdentityHashMap;
import org.jspecify.annotations.Nullable;

/** A back and a front camera behind the old camera API. They see an even grey. */
public final class Cameras implements SystemService {
    public static final int COUNT = 2;
    public static final Size SIZE = new Size(640, 480);

    private static final int SHUTTER = 0x002;
    private static final int FOCUS = 0x004;
    private static final int PREVIEW_FRAME = 0x010;
    private static final int JPEG = 0x100;

    /** Apps that scan each frame ask for the next at once, and none will show anything new. */
    private static final Duration FRAME_INTERVAL = Duration.ofMillis(500);

    private static final String DEFAULTS = String.join(";", Tables.lines(Cameras.class, "camera-parameters.txt"));

    private final Phone phone;
    private final IdentityHashMap<Camera, Open> open = new IdentityHashMap<>();

    /** A camera between opening and release. */
    public final class Open {
        private final Camera camera;
        private final int id;
        private String parameters = DEFAULTS;
        private boolean previewing;
        private Timeline.@Nullable Timer frame;

        private Open(Camera camera, int id) {
            this.camera = camera;
            this.id = id;
        }

        public String parameters() {
            return parameters;
        }

        public void setParameters(String flattened) {
            parameters = flattened;
        }

        public boolean isPreviewing() {
            return previewing;
        }

        public void setPreviewing(boolean on) {
            previewing = on;
            requestFrame();
        }

        /** Sends one frame, if the app has a callback for it by then. */
        public void requestFrame() {
            phone.timeline().cancel(frame);
            frame = phone.timeline().after(FRAME_INTERVAL, () -> {
                if (previewing && open.containsKey(camera) && Reflect.find(camera, "mPreviewCallback") != null) {
                    // NV21 has a byte of brightness for each pixel, and half as many of colour.
                    byte[] pixels = new byte[SIZE.getWidth() * SIZE.getHeight() * 3 / 2];
                    Arrays.fill(pixels, (byte) 128);
                    post(PREVIEW_FRAME, 0, pixels);
                }
            });
        }

        public void focus() {
            post(FOCUS, 1, null);
        }

        public void takePicture() {
            if (!previewing) {
                throw Refusal.of(new RuntimeException("takePicture failed"));
            }
            previewing = false;
            ByteArrayOutputStream jpeg = new ByteArrayOutputStream();
            writePicture(SIZE.getWidth(), SIZE.getHeight(), jpeg);
            post(SHUTTER, 0, null);
            post(JPEG, 0, jpeg.toByteArray());
        }

        private void post(int what, int argument, byte @Nullable [] data) {
            Reflect.call(Camera.class, "postEventFromNative", new WeakReference<>(camera), what, argument, 0, data);
        }
    }

    Cameras(Phone phone) {
        this.phone = phone;
    }

    /** False if the app may not use the camera, or there is no such camera. A second opening takes it from the first. */
    public boolean open(Camera camera, int id) {
        if (id < 0 || id >= COUNT || !phone.service(Permissions.class).isGranted(Manifest.permission.CAMERA)) {
            return false;
        }
        open.values().stream().filter(other -> other.id == id).forEach(other -> other.previewing = false);
        open.put(camera, new Open(camera, id));
        return true;
    }

    public Open of(Camera camera) {
        Open found = open.get(camera);
        if (found == null) {
            throw Refusal.of(new RuntimeException("Camera is being used after Camera.release() was called"));
        }
        return found;
    }

    public void release(Camera camera) {
        open.remove(camera);
    }

    @Override
    public void processDied() {
        open.clear();
    }

    /** What the cameras see, as a JPEG. */
    public static boolean writePicture(int width, int height, OutputStream out) {
        Bitmap picture = Bitmap.createBitmap(width, height, Bitmap.Config.ARGB_8888);
        picture.eraseColor(Color.GRAY);
        return picture.compress(Bitmap.CompressFormat.JPEG, 50, out);
    }
}
