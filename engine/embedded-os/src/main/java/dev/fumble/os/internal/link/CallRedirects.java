package dev.fumble.os.internal.link;

import static org.objectweb.asm.Opcodes.INVOKEINTERFACE;
import static org.objectweb.asm.Opcodes.INVOKESTATIC;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Changes the framework's calls that the JDK lacks or that Robolectric has intercepted and, when linking, calls from the
 * shadows to the slow parts of Robolectric.
 */
final class CallRedirects {
    private static final String SYSTEM = "java/lang/System";
    private static final String LIBCORE = "dev/fumble/os/internal/patch/LibcoreMethods";

    /** Gets the keys that no view has taken, such as those for media. Robolectric drops every call to it. */
    private static final String KEY_FALLBACK = "android/view/FallbackEventHandler";

    private static final String RESOURCES = "dev/fumble/os/internal/patch/ResourceCache";

    private static final String SHORTCUTS = "dev/fumble/os/internal/patch/ShadowShortcuts";

    private static final String ALLOCATIONS = "dev/fumble/os/internal/patch/NativeAllocations";

    /** The one class whose calls into the framework have shortcuts. */
    private static final String BITMAP_SHADOW = "org/robolectric/shadows/ShadowNativeBitmap";

    private final boolean linked;
    private final Map<String, String> supplierOf = new HashMap<>();

    CallRedirects(ClassSource ours, boolean linked) {
        this.linked = linked;
        for (String supplier : linked ? List.of(LIBCORE, RESOURCES, SHORTCUTS, ALLOCATIONS) : List.of(LIBCORE)) {
            ours.read(supplier).methods.stream()
                    .filter(method -> (method.access & Opcodes.ACC_PUBLIC) != 0)
                    .forEach(method -> supplierOf.put(method.name + method.desc, supplier));
        }
    }

    void apply(ClassNode node) {
        for (MethodNode method : node.methods) {
            for (AbstractInsnNode instruction : method.instructions) {
                if (instruction instanceof InvokeDynamicInsnNode call && isRestored(call)) {
                    method.instructions.set(call, new MethodInsnNode(INVOKESTATIC, SYSTEM, call.name, call.desc));
                } else if (instruction instanceof InvokeDynamicInsnNode call && intercepts(call, KEY_FALLBACK)) {
                    String descriptor = call.desc.replace("(L" + KEY_FALLBACK + ";", "(");
                    method.instructions.set(
                            call, new MethodInsnNode(INVOKEINTERFACE, KEY_FALLBACK, call.name, descriptor));
                } else if (instruction instanceof MethodInsnNode call
                        && (call.owner.startsWith("java/")
                                || call.owner.startsWith("org/robolectric/")
                                || node.name.equals(BITMAP_SHADOW))) {
                    supply(call);
                }
            }
        }
    }

    /** The clocks become plain calls again, so that they can be sent to the scheduler's virtual time like the app's. */
    private boolean isRestored(InvokeDynamicInsnNode call) {
        return intercepts(call, SYSTEM)
                && (call.name.equals("nanoTime")
                        || call.name.equals("currentTimeMillis")
                        || (linked && call.name.equals("arraycopy") && restoreArrayCopy(call)));
    }

    private static boolean intercepts(InvokeDynamicInsnNode call, String owner) {
        return call.bsm.getOwner().equals(Stub.SUPPORT)
                && call.bsm.getName().equals("bootstrapIntrinsic")
                && call.bsmArgs[0].equals(owner.replace('/', '.'));
    }

    /** Libcore has an overload of arraycopy for each primitive type, and the JDK has one for all. */
    private static boolean restoreArrayCopy(InvokeDynamicInsnNode call) {
        call.desc = "(Ljava/lang/Object;ILjava/lang/Object;II)V";
        return true;
    }

    private void supply(MethodInsnNode call) {
        String descriptor =
                call.getOpcode() == INVOKESTATIC ? call.desc : "(L" + call.owner + ";" + call.desc.substring(1);
        String supplier = supplierOf.get(call.name + descriptor);
        if (supplier != null) {
            call.setOpcode(INVOKESTATIC);
            call.owner = supplier;
            call.desc = descriptor;
            call.itf = false;
        }
    }
}
