package dev.fumble.os.internal.link;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TypeInsnNode;
import org.objectweb.asm.tree.VarInsnNode;

/**
 * Links the making of shadow objects. Robolectric gives every class a field for one, and every constructor a virtual
 * call that fills it through method handles. Few classes have a shadow, and for those the class of it is known.
 */
final class ShadowObjects {
    private static final String MAKE = "$$robo$init";
    private static final String GET = "$$robo$getData";
    private static final String FIELD = "__robo_data__";
    private static final String INTERFACE = "org/robolectric/internal/bytecode/ShadowedObject";

    private final ClassSource framework;
    private final ClassSource robolectric;
    private final Shadows shadows;
    private final Set<String> shadowedOrAbove = new HashSet<>();

    ShadowObjects(ClassSource framework, ClassSource robolectric, Shadows shadows) {
        this.framework = framework;
        this.robolectric = robolectric;
        this.shadows = shadows;
        shadows.all().keySet().forEach(name -> shadowedOrAbove.addAll(framework.lineage(name)));
    }

    void link(ClassNode node) {
        List<String> lineage = framework.lineage(node.name);
        Optional<Shadows.Choice> nearest =
                lineage.stream().flatMap(name -> shadows.of(name).stream()).findFirst();
        if (nearest.isEmpty() && !shadowedOrAbove.contains(node.name)) {
            removeAll(node);
            return;
        }
        for (MethodNode method : node.methods) {
            if (method.name.equals(MAKE) && nearest.isPresent()) {
                creation(nearest.get().shadow().name, lineage).ifPresent(code -> replaceCreation(method, code));
            } else if (method.name.equals(MAKE)) {
                method.instructions.clear();
                method.instructions.add(new InsnNode(Opcodes.RETURN));
            }
        }
    }

    private static void removeAll(ClassNode node) {
        node.interfaces.remove(INTERFACE);
        if (node.signature != null) {
            node.signature = node.signature.replace("L" + INTERFACE + ";", "");
        }
        node.fields.removeIf(field -> field.name.equals(FIELD));
        node.methods.removeIf(method -> method.name.equals(MAKE) || method.name.equals(GET));
        for (MethodNode method : node.methods) {
            for (AbstractInsnNode instruction : method.instructions) {
                if (instruction instanceof MethodInsnNode call && call.name.equals(MAKE)) {
                    method.instructions.set(call, new InsnNode(Opcodes.POP));
                }
            }
        }
    }

    private static void replaceCreation(MethodNode method, InsnList code) {
        for (AbstractInsnNode instruction : method.instructions) {
            if (instruction instanceof InvokeDynamicInsnNode call) {
                method.instructions.insert(call, code);
                method.instructions.set(call, new InsnNode(Opcodes.POP));
                return;
            }
        }
    }

    /** Code that leaves a new shadow of "this" on the stack. None if the shadow asks for more than its real object. */
    private Optional<InsnList> creation(String shadow, List<String> lineage) {
        List<String> realTypes = new ArrayList<>(lineage);
        realTypes.add(Type.getInternalName(Object.class));
        InsnList code = new InsnList();
        code.add(new TypeInsnNode(Opcodes.NEW, shadow));
        code.add(new InsnNode(Opcodes.DUP));
        code.add(new MethodInsnNode(Opcodes.INVOKESPECIAL, shadow, "<init>", "()V"));
        for (String owner : robolectric.lineage(shadow)) {
            for (FieldNode field : robolectric.read(owner).fields) {
                boolean real = holdsRealObject(field);
                if (Annotations.find(field.visibleAnnotations, "ReflectorObject")
                                .isPresent()
                        || (real && !realTypes.contains(Type.getType(field.desc).getInternalName()))) {
                    return Optional.empty();
                }
                if (real) {
                    code.add(new InsnNode(Opcodes.DUP));
                    code.add(new VarInsnNode(Opcodes.ALOAD, 0));
                    code.add(new FieldInsnNode(Opcodes.PUTFIELD, owner, field.name, field.desc));
                }
            }
        }
        return Optional.of(code);
    }

    static boolean holdsRealObject(FieldNode field) {
        return Annotations.find(field.visibleAnnotations, "RealObject").isPresent();
    }
}
