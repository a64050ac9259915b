package dev.fumble.os.internal.patch;

import android.Manifest;
import android.media.MediaRecorder;
import android.view.Surface;
import dev.fumble.os.internal.crash.Refusal;
import dev.fumble.os.internal.link.Patch;
import dev.fumble.os.internal.media.Peers;
import dev.fumble.os.internal.phone.Phone;
import dev.fumble.os.internal.pm.Permissions;
import dev.fumble.os.internal.storage.Mp4;
import dev.fumble.os.internal.util.Reflect;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.util.List;

/** The state machine of {@link MediaRecorder}. Every recording is an empty second. */
public final class RecorderPatches {
    private static final String RECORDER = "android.media.MediaRecorder";
    private static final int MILLIS = 1_000;

    private enum State {
        IDLE,
        HAS_SOURCE,
        HAS_FORMAT,
        PREPARED,
        RECORDING
    }

    /** What native code keeps for a recorder. */
    private static final class Recording {
        State state = State.IDLE;
        boolean hasVideo;
    }

    private RecorderPatches() {}

    @Patch(value = RECORDER, methods = "native_setup")
    public static void setUp(MediaRecorder recorder) {
        Peers.attach(recorder, new Recording());
    }

    @Patch(RECORDER)
    public static void release(MediaRecorder recorder) {
        Peers.detach(recorder);
    }

    @Patch(value = RECORDER, methods = "native_reset")
    public static void reset(MediaRecorder recorder) {
        move(recorder, State.IDLE, State.values());
    }

    @Patch(RECORDER)
    public static void setAudioSource(MediaRecorder recorder) {
        requirePermission(Manifest.permission.RECORD_AUDIO, "setAudioSource failed.");
        move(recorder, State.HAS_SOURCE, State.IDLE, State.HAS_SOURCE);
    }

    @Patch(RECORDER)
    public static void setVideoSource(MediaRecorder recorder, int source) {
        if (source != MediaRecorder.VideoSource.SURFACE) {
            requirePermission(Manifest.permission.CAMERA, "setVideoSource failed.");
        }
        move(recorder, State.HAS_SOURCE, State.IDLE, State.HAS_SOURCE);
        Peers.of(recorder, Recording.class).hasVideo = true;
    }

    @Patch(RECORDER)
    public static void setOutputFormat(MediaRecorder recorder) {
        move(recorder, State.HAS_FORMAT, State.HAS_SOURCE);
    }

    @Patch(
            value = RECORDER,
            methods = {"setAudioEncoder", "setVideoEncoder", "setVideoSize", "setVideoFrameRate"})
    public static void configure(MediaRecorder recorder) {
        move(recorder, State.HAS_FORMAT, State.HAS_FORMAT);
    }

    /** The framework closes the file straight after this call, so there is no later chance to write. */
    @Patch(value = RECORDER, methods = "_setOutputFile")
    public static void setOutputFile(MediaRecorder recorder, FileDescriptor file) throws IOException {
        configure(recorder);
        boolean hasVideo = Peers.of(recorder, Recording.class).hasVideo;
        try {
            new FileOutputStream(file).write(hasVideo ? Mp4.video(MILLIS) : Mp4.sound(MILLIS));
        } catch (IOException e) {
            throw Refusal.of(new IOException("setOutputFile failed.", e));
        }
    }

    @Patch(value = RECORDER, methods = "_prepare")
    public static void prepare(MediaRecorder recorder) {
        move(recorder, State.PREPARED, State.HAS_FORMAT);
    }

    @Patch(RECORDER)
    public static Surface getSurface(MediaRecorder recorder) {
        if (Peers.of(recorder, Recording.class).state.compareTo(State.PREPARED) < 0) {
            throw Refusal.of(new IllegalStateException("failed to get surface"));
        }
        Surface surface = new Surface();
        Reflect.set(surface, "mNativeObject", SurfacePatches.HANDLE);
        return surface;
    }

    @Patch(RECORDER)
    public static void start(MediaRecorder recorder) {
        move(recorder, State.RECORDING, State.PREPARED);
    }

    @Patch(
            value = RECORDER,
            methods = {"pause", "resume"})
    public static void pauseOrResume(MediaRecorder recorder) {
        move(recorder, State.RECORDING, State.RECORDING);
    }

    @Patch(RECORDER)
    public static void stop(MediaRecorder recorder) {
        move(recorder, State.IDLE, State.RECORDING);
    }

    private static void move(MediaRecorder recorder, State to, State... from) {
        Recording recording = Peers.of(recorder, Recording.class);
        if (!List.of(from).contains(recording.state)) {
            throw Refusal.of(new IllegalStateException());
        }
        recording.state = to;
        recording.hasVideo &= to != State.IDLE;
    }

    private static void requirePermission(String permission, String message) {
        if (!Phone.current().service(Permissions.class).isGranted(permission)) {
            throw Refusal.of(new RuntimeException(message));
        }
    }
}
