package dev.fumble.os.internal.link;

import static org.objectweb.asm.Opcodes.ACC_STATIC;
import static org.objectweb.asm.Opcodes.INVOKESPECIAL;
import static org.objectweb.asm.Opcodes.INVOKESTATIC;
import static org.objectweb.asm.Opcodes.INVOKEVIRTUAL;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TypeInsnNode;

/**
 * Takes Robolectric's run-time dispatch out of a framework class. A unit test may change its shadows at any time, so
 * Robolectric sends each call through a chain of method handles. Our shadows are fixed, so each call can go straight to
 * where that chain would end, and most methods can have their own code back.
 */
final class Linker {
    private static final String INITIALIZER = "__staticInitializer__";
    private static final String UNMODELLED = "dev/fumble/os/internal/patch/UnmodelledPatches";

    private final Shadows shadows;
    private final ShadowObjects shadowObjects;

    Linker(ClassSource framework, ClassSource robolectric, Shadows shadows) {
        this.shadows = shadows;
        shadowObjects = new ShadowObjects(framework, robolectric, shadows);
    }

    void link(ClassNode node, Set<MethodNode> patched) {
        shadowObjects.link(node);
        boolean shadowed = shadows.of(node.name).isPresent();
        if (!shadowed) {
            // Only a shadow calls these, to run the constructor that it replaces.
            node.methods.removeIf(method -> method.name.equals("__constructor__"));
        }
        Map<String, MethodNode> methods = new HashMap<>();
        node.methods.forEach(method -> methods.put(method.name + method.desc, method));
        Set<MethodNode> spent = new HashSet<>();
        for (MethodNode method : node.methods) {
            if (method.name.equals("<clinit>")) {
                linkInitializer(node, method);
            }
            Stub.of(method).ifPresent(stub -> {
                MethodNode twin =
                        methods.get(stub.twin().getName() + stub.twin().getDesc());
                if (twin != null && !patched.contains(method) && answersNull(node, stub)) {
                    twin.instructions.insert(noteGap(node, method));
                }
                if (twin == null || patched.contains(method)) {
                    linkCall(node, stub);
                } else if (shadowed) {
                    linkInShadowedClass(node, stub, twin);
                } else if (!method.name.equals("<init>")) {
                    moveCode(twin, method);
                    spent.add(twin);
                } else if (Constructors.join(node.name, stub, twin)) {
                    spent.add(twin);
                } else {
                    linkCall(node, stub);
                }
            });
        }
        node.methods.removeAll(spent);
    }

    /** Robolectric answers null for a native method that nothing implements. */
    private boolean answersNull(ClassNode node, Stub stub) {
        return stub.wasNative()
                && Stub.isReference(stub.returnType())
                && !isBound(node, stub)
                && shadowOf(node, stub).isEmpty();
    }

    private static InsnList noteGap(ClassNode node, MethodNode method) {
        InsnList code = new InsnList();
        code.add(new LdcInsnNode(node.name.substring(node.name.lastIndexOf('/') + 1) + "." + method.name));
        code.add(new MethodInsnNode(INVOKESTATIC, UNMODELLED, "answeringNull", "(Ljava/lang/String;)V"));
        return code;
    }

    private boolean isBound(ClassNode node, Stub stub) {
        return stub.wasNative()
                && shadows.of(node.name).filter(Shadows.Choice::callsNatives).isPresent();
    }

    /** Shadows reach twins by reflection, so a twin that gives its code back stays, and calls the method. */
    private void linkInShadowedClass(ClassNode node, Stub stub, MethodNode twin) {
        MethodNode method = stub.method();
        if (method.name.equals("<init>")
                || stub.wasNative()
                || shadowOf(node, stub).isPresent()) {
            linkCall(node, stub);
            return;
        }
        InsnList call = stub.loadFrom(0);
        call.add(new MethodInsnNode(
                stub.isStatic() ? INVOKESTATIC : INVOKESPECIAL, node.name, method.name, method.desc));
        call.add(new InsnNode(stub.returnType().getOpcode(Opcodes.IRETURN)));
        moveCode(twin, method);
        twin.instructions = call;
        twin.tryCatchBlocks = new ArrayList<>();
        twin.localVariables = null;
    }

    private Optional<Shadows.Target> shadowOf(ClassNode node, Stub stub) {
        return shadows.find(node.name, stub.dispatch().name, Type.getArgumentTypes(stub.method().desc));
    }

    private static void moveCode(MethodNode from, MethodNode to) {
        to.instructions = from.instructions;
        to.tryCatchBlocks = from.tryCatchBlocks;
        to.localVariables = null;
    }

    private void linkCall(ClassNode node, Stub stub) {
        Optional<Shadows.Target> target = shadowOf(node, stub);
        if (target.isPresent()) {
            linkShadowCall(node, stub, target.get());
            return;
        }
        String name = isBound(node, stub)
                ? "$$robo$$" + stub.method().name + "$nativeBinding"
                : stub.twin().getName();
        InsnList code = stub.loadFrom(0);
        code.add(new MethodInsnNode(
                stub.isStatic() ? INVOKESTATIC : INVOKESPECIAL,
                node.name,
                name,
                stub.twin().getDesc()));
        stub.replaceDispatch(code);
    }

    private static void linkShadowCall(ClassNode node, Stub stub, Shadows.Target target) {
        MethodNode shadow = target.method();
        boolean isStatic = (shadow.access & ACC_STATIC) != 0;
        Type result = Type.getReturnType(shadow.desc);
        boolean plain = Annotations.find(shadow.visibleAnnotations, "Filter").isEmpty()
                && !stub.method().name.equals("<init>")
                && (isStatic || !stub.isStatic())
                && (result.equals(stub.returnType())
                        || (Stub.isReference(result) && Stub.isReference(stub.returnType())));
        if (!plain) {
            // The few calls that need more than a cast stay with Robolectric.
            return;
        }
        InsnList code = new InsnList();
        if (!isStatic) {
            code.add(stub.load(0));
            code.add(new MethodInsnNode(INVOKEVIRTUAL, node.name, "$$robo$getData", "()Ljava/lang/Object;"));
            code.add(new TypeInsnNode(Opcodes.CHECKCAST, target.owner().name));
        }
        code.add(stub.loadFrom(stub.isStatic() ? 0 : 1));
        code.add(new MethodInsnNode(
                isStatic ? INVOKESTATIC : INVOKEVIRTUAL, target.owner().name, shadow.name, shadow.desc));
        code.add(stub.adaptResult(result));
        stub.replaceDispatch(code);
    }

    private void linkInitializer(ClassNode node, MethodNode initializer) {
        for (AbstractInsnNode instruction : initializer.instructions) {
            if (instruction instanceof MethodInsnNode call && call.name.equals("classInitializing")) {
                Optional<Shadows.Target> shadow = shadows.find(node.name, INITIALIZER, new Type[0]);
                initializer.instructions.remove(call.getPrevious());
                call.owner = shadow.map(target -> target.owner().name).orElse(node.name);
                call.name = shadow.map(target -> target.method().name).orElse(INITIALIZER);
                call.desc = "()V";
            }
        }
    }
}
