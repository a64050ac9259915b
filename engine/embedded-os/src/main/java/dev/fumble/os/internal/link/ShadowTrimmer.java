package dev.fumble.os.internal.link;

import java.util.Arrays;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Fits a class of Robolectric's to one API level. Shadows mention classes of every level, and reflection on a class
 * fails if any of its signatures names one that is missing. Dropping those members saves a second framework download.
 */
final class ShadowTrimmer {
    private static final int NOT_PUBLIC = Opcodes.ACC_PRIVATE | Opcodes.ACC_PROTECTED | Opcodes.ACC_FINAL;

    private final ClassSource framework;

    ShadowTrimmer(ClassSource framework) {
        this.framework = framework;
    }

    void trim(ClassNode shadow) {
        shadow.fields.removeIf(field -> isMissing(Type.getType(field.desc)));
        shadow.methods.removeIf(method -> isMissing(Type.getReturnType(method.desc))
                || Arrays.stream(Type.getArgumentTypes(method.desc)).anyMatch(this::isMissing));
        // The linked framework calls shadows directly, from other packages.
        shadow.access |= Opcodes.ACC_PUBLIC;
        shadow.fields.stream()
                .filter(ShadowObjects::holdsRealObject)
                .forEach(field -> field.access = (field.access & ~NOT_PUBLIC) | Opcodes.ACC_PUBLIC);
        for (MethodNode method : shadow.methods) {
            if ((method.access & Opcodes.ACC_PROTECTED) != 0) {
                method.access = (method.access & ~Opcodes.ACC_PROTECTED) | Opcodes.ACC_PUBLIC;
            }
        }
    }

    private boolean isMissing(Type type) {
        Type element = type.getSort() == Type.ARRAY ? type.getElementType() : type;
        String name = element.getInternalName();
        return (name.startsWith("android/") || name.startsWith("com/android/") || name.startsWith("libcore/"))
                && !framework.has(name);
    }
}
