package dev.fumble.os.internal.patch;

import android.hardware.Camera;
import dev.fumble.os.internal.crash.Refusal;
import dev.fumble.os.internal.hardware.Cameras;
import dev.fumble.os.internal.link.Patch;
import dev.fumble.os.internal.phone.Phone;
import java.io.OutputStream;

/** The native half of the old camera API. */
public final class CameraPatches {
    private static final String CAMERA = "android.hardware.Camera";
    private static final int ACCESS_DENIED = -13;

    private CameraPatches() {}

    @Patch(CAMERA)
    public static int getNumberOfCameras() {
        return Cameras.COUNT;
    }

    @Patch(value = CAMERA, methods = "_getCameraInfo")
    public static void describe(int id, Camera.CameraInfo info) {
        if (id < 0 || id >= Cameras.COUNT) {
            throw Refusal.of(new RuntimeException("Fail to get camera info"));
        }
        info.facing = id;
        info.orientation = id == Camera.CameraInfo.CAMERA_FACING_BACK ? 90 : 270;
    }

    @Patch(value = CAMERA, methods = "native_setup")
    public static int open(Camera camera, int id) {
        return Phone.current().service(Cameras.class).open(camera, id) ? 0 : ACCESS_DENIED;
    }

    /** Apps make pictures of preview frames in this way. */
    @Patch("android.graphics.YuvImage")
    public static boolean nativeCompressToJpeg(int format, int width, int height, OutputStream out) {
        return Cameras.writePicture(width, height, out);
    }

    @Patch(value = CAMERA, methods = "native_release")
    public static void release(Camera camera) {
        Phone.current().service(Cameras.class).release(camera);
    }

    @Patch(value = CAMERA, methods = "native_getParameters")
    public static String getParameters(Camera camera) {
        return of(camera).parameters();
    }

    @Patch(value = CAMERA, methods = "native_setParameters")
    public static void setParameters(Camera camera, String flattened) {
        of(camera).setParameters(flattened);
    }

    @Patch(CAMERA)
    public static void startPreview(Camera camera) {
        of(camera).setPreviewing(true);
    }

    @Patch(value = CAMERA, methods = "_stopPreview")
    public static void stopPreview(Camera camera) {
        of(camera).setPreviewing(false);
    }

    @Patch(CAMERA)
    public static boolean previewEnabled(Camera camera) {
        return of(camera).isPreviewing();
    }

    @Patch(CAMERA)
    public static void setHasPreviewCallback(Camera camera) {
        of(camera).requestFrame();
    }

    @Patch(value = CAMERA, methods = "native_autoFocus")
    public static void autoFocus(Camera camera) {
        of(camera).focus();
    }

    @Patch(value = CAMERA, methods = "native_takePicture")
    public static void takePicture(Camera camera) {
        of(camera).takePicture();
    }

    private static Cameras.Open of(Camera camera) {
        return Phone.current().service(Cameras.class).of(camera);
    }
}
