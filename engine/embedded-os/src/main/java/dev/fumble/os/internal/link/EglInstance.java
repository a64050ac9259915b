package dev.fumble.os.internal.link;

import java.util.List;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** Has {@code EGLContext} hand out our stand-in. No {@link Patch} can, because Robolectric has not instrumented it. */
final class EglInstance {
    private static final String CONTEXT = "javax/microedition/khronos/egl/EGLContext";

    /** {@code EGL10} makes one for a constant, and its initialiser only calls native code. */
    private static final String DRIVER = "com/google/android/gles_jni/GLImpl";

    static final List<String> CLASSES = List.of(CONTEXT, DRIVER);

    private static final String EGL = "Ljavax/microedition/khronos/egl/EGL;";
    private static final String STAND_IN = "dev/fumble/os/internal/graphics/Egl";

    private EglInstance() {}

    static void apply(ClassNode node) {
        if (!CLASSES.contains(node.name)) {
            return;
        }
        node.methods.removeIf(method -> method.name.equals("<clinit>"));
        if (node.name.equals(CONTEXT)) {
            MethodNode method = new MethodNode(Opcodes.ACC_STATIC, "<clinit>", "()V", null, null);
            method.instructions.add(new MethodInsnNode(Opcodes.INVOKESTATIC, STAND_IN, "create", "()" + EGL));
            method.instructions.add(new FieldInsnNode(Opcodes.PUTSTATIC, CONTEXT, "EGL_INSTANCE", EGL));
            method.instructions.add(new InsnNode(Opcodes.RETURN));
            node.methods.add(method);
        }
    }
}
