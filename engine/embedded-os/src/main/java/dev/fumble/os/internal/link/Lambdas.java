package dev.fumble.os.internal.link;

import static org.objectweb.asm.Opcodes.ACC_FINAL;
import static org.objectweb.asm.Opcodes.ACC_PRIVATE;
import static org.objectweb.asm.Opcodes.ACC_PUBLIC;
import static org.objectweb.asm.Opcodes.ACC_STATIC;
import static org.objectweb.asm.Opcodes.ALOAD;
import static org.objectweb.asm.Opcodes.DUP;
import static org.objectweb.asm.Opcodes.ILOAD;
import static org.objectweb.asm.Opcodes.INVOKESPECIAL;
import static org.objectweb.asm.Opcodes.INVOKESTATIC;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.objectweb.asm.Handle;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Turns lambdas into ordinary classes. Otherwise each worker generates those classes anew, and the quick compiler's
 * code calls into the JVM for every instance. Method references are left as they are.
 */
public final class Lambdas {
    /** Stands between the name of the enclosing class and a number. */
    public static final String MARK = "$$LinkedLambda";

    private static final String OBJECT = "java/lang/Object";
    private static final String FACTORY = "$create";

    private Lambdas() {}

    /** Changes a class so that it uses the classes that are returned. */
    static List<ClassNode> extract(ClassNode owner) {
        List<ClassNode> made = new ArrayList<>();
        if ((owner.access & Opcodes.ACC_INTERFACE) != 0) {
            return made;
        }
        for (MethodNode method : owner.methods) {
            for (AbstractInsnNode instruction : method.instructions) {
                if (instruction instanceof InvokeDynamicInsnNode site) {
                    bodyOf(site, owner).ifPresent(body -> {
                        String name = owner.name + MARK + made.size();
                        made.add(lambdaClass(name, owner, site, body));
                        method.instructions.set(site, new MethodInsnNode(INVOKESTATIC, name, FACTORY, site.desc));
                    });
                }
            }
        }
        return made;
    }

    /** The method that javac made of a lambda, as a static one that the package can call. */
    private static Optional<MethodNode> bodyOf(InvokeDynamicInsnNode site, ClassNode owner) {
        if (!site.bsm.getOwner().equals("java/lang/invoke/LambdaMetafactory")
                || !site.bsm.getName().equals("metafactory")
                || !(site.bsmArgs[1] instanceof Handle target)
                || !target.getOwner().equals(owner.name)
                || !target.getName().startsWith("lambda$")) {
            return Optional.empty();
        }
        // The trimmer drops a body that mentions a class of another API level.
        return owner.methods.stream()
                .filter(method -> method.name.equals(target.getName()))
                .findFirst()
                .map(body -> open(body, owner));
    }

    private static MethodNode open(MethodNode body, ClassNode owner) {
        if ((body.access & ACC_STATIC) == 0) {
            body.desc = "(L" + owner.name + ";" + body.desc.substring(1);
            body.parameters = null;
        }
        body.access = (body.access & ~ACC_PRIVATE) | ACC_STATIC;
        return body;
    }

    private static ClassNode lambdaClass(String name, ClassNode owner, InvokeDynamicInsnNode site, MethodNode body) {
        ClassNode lambda = new ClassNode();
        String[] implemented = {Type.getReturnType(site.desc).getInternalName()};
        lambda.visit(owner.version, ACC_FINAL | Opcodes.ACC_SYNTHETIC, name, null, OBJECT, implemented);
        Type[] captured = Type.getArgumentTypes(site.desc);
        for (int i = 0; i < captured.length; i++) {
            lambda.visitField(ACC_PRIVATE, "captured" + i, captured[i].getDescriptor(), null, null);
        }
        MethodVisitor constructor = lambda.visitMethod(ACC_PRIVATE, "<init>", "()V", null, null);
        constructor.visitVarInsn(ALOAD, 0);
        constructor.visitMethodInsn(INVOKESPECIAL, OBJECT, "<init>", "()V", false);
        constructor.visitInsn(Opcodes.RETURN);
        addFactory(lambda, site);
        addCall(lambda, owner, site, body);
        return lambda;
    }

    private static void addFactory(ClassNode lambda, InvokeDynamicInsnNode site) {
        MethodVisitor code = lambda.visitMethod(ACC_STATIC, FACTORY, site.desc, null, null);
        code.visitTypeInsn(Opcodes.NEW, lambda.name);
        code.visitInsn(DUP);
        code.visitMethodInsn(INVOKESPECIAL, lambda.name, "<init>", "()V", false);
        Type[] captured = Type.getArgumentTypes(site.desc);
        int slot = 0;
        for (int i = 0; i < captured.length; i++) {
            code.visitInsn(DUP);
            code.visitVarInsn(captured[i].getOpcode(ILOAD), slot);
            code.visitFieldInsn(Opcodes.PUTFIELD, lambda.name, "captured" + i, captured[i].getDescriptor());
            slot += captured[i].getSize();
        }
        code.visitInsn(Opcodes.ARETURN);
    }

    /** The body has the captured values as its first parameters, and then those of the interface, but not erased. */
    private static void addCall(ClassNode lambda, ClassNode owner, InvokeDynamicInsnNode site, MethodNode body) {
        Type erased = (Type) site.bsmArgs[0];
        MethodVisitor code = lambda.visitMethod(ACC_PUBLIC, site.name, erased.getDescriptor(), null, null);
        Type[] captured = Type.getArgumentTypes(site.desc);
        for (int i = 0; i < captured.length; i++) {
            code.visitVarInsn(ALOAD, 0);
            code.visitFieldInsn(Opcodes.GETFIELD, lambda.name, "captured" + i, captured[i].getDescriptor());
        }
        Type[] wanted = Type.getArgumentTypes(body.desc);
        Type[] given = erased.getArgumentTypes();
        int slot = 1;
        for (int i = 0; i < given.length; i++) {
            code.visitVarInsn(given[i].getOpcode(ILOAD), slot);
            if (!given[i].equals(wanted[captured.length + i])) {
                code.visitTypeInsn(Opcodes.CHECKCAST, wanted[captured.length + i].getInternalName());
            }
            slot += given[i].getSize();
        }
        code.visitMethodInsn(INVOKESTATIC, owner.name, body.name, body.desc, false);
        code.visitInsn(erased.getReturnType().getOpcode(Opcodes.IRETURN));
    }
}
