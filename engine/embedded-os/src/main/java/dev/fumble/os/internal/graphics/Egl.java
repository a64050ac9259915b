package dev.fumble.os.internal.graphics;

import dev.fumble.os.internal.binder.Answers;
import dev.fumble.os.internal.binder.Call;
import dev.fumble.os.internal.binder.Implementations;
import java.util.Set;
import javax.microedition.khronos.egl.EGL;
import javax.microedition.khronos.egl.EGL10;
import javax.microedition.khronos.egl.EGLConfig;
import javax.microedition.khronos.egl.EGLDisplay;

/** As much of EGL as picture libraries use to learn how large a texture may be. Whatever would draw is a limitation. */
public final class Egl {
    private static final int LARGEST_TEXTURE = 4096;
    private static final Set<Integer> SIZES = Set.of(EGL10.EGL_MAX_PBUFFER_WIDTH, EGL10.EGL_MAX_PBUFFER_HEIGHT);

    private final EGLDisplay display = new EGLDisplay() {};
    private final EGLConfig config = new EGLConfig() {};

    private Egl() {}

    public static EGL create() {
        return Implementations.of(EGL10.class, new Egl(), (method, arguments) -> {
            throw noDriver();
        });
    }

    private static LinkageError noDriver() {
        return new LinkageError("Fumble has no OpenGL driver");
    }

    @Answers
    EGLDisplay eglGetDisplay() {
        return display;
    }

    @Answers({"eglInitialize", "eglTerminate"})
    boolean succeed() {
        return true;
    }

    @Answers
    int eglGetError() {
        return EGL10.EGL_SUCCESS;
    }

    @Answers
    boolean eglGetConfigs(Call call) {
        EGLConfig[] configs = call.optional(EGLConfig[].class);
        if (configs != null && configs.length > 0) {
            configs[0] = config;
        }
        call.get(int[].class)[0] = 1;
        return true;
    }

    @Answers
    boolean eglGetConfigAttrib(Call call) {
        if (!SIZES.contains(call.integer(0))) {
            throw noDriver();
        }
        call.get(int[].class)[0] = LARGEST_TEXTURE;
        return true;
    }
}
