package dev.fumble.os.internal.link;

import static org.objectweb.asm.Opcodes.ACONST_NULL;
import static org.objectweb.asm.Opcodes.DCONST_0;
import static org.objectweb.asm.Opcodes.FCONST_0;
import static org.objectweb.asm.Opcodes.ICONST_0;
import static org.objectweb.asm.Opcodes.ILOAD;
import static org.objectweb.asm.Opcodes.LCONST_0;

import java.util.Arrays;
import java.util.Optional;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FrameNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TryCatchBlockNode;
import org.objectweb.asm.tree.TypeInsnNode;
import org.objectweb.asm.tree.VarInsnNode;

/**
 * A method as Robolectric leaves it. Its own code has moved to a private twin, and it only loads its operands (the
 * receiver and the parameters) and hands them to one {@code invokedynamic}, which picks the twin or a shadow.
 */
record Stub(MethodNode method, InvokeDynamicInsnNode dispatch) {
    static final String SUPPORT = "org/robolectric/internal/bytecode/InvokeDynamicSupport";

    static Optional<Stub> of(MethodNode method) {
        if (method.name.startsWith("$$robo$")) {
            return Optional.empty();
        }
        for (AbstractInsnNode instruction : method.instructions) {
            if (instruction instanceof InvokeDynamicInsnNode call
                    && call.bsm.getOwner().equals(SUPPORT)
                    && (call.bsm.getName().equals("bootstrap")
                            || call.bsm.getName().equals("bootstrapStatic"))) {
                return Optional.of(new Stub(method, call));
            }
        }
        return Optional.empty();
    }

    boolean isStatic() {
        return (method.access & Opcodes.ACC_STATIC) != 0;
    }

    boolean wasNative() {
        return dispatch.bsmArgs[1].equals(1);
    }

    Handle twin() {
        return (Handle) dispatch.bsmArgs[0];
    }

    Type[] operands() {
        return Type.getArgumentTypes(dispatch.desc);
    }

    Type returnType() {
        return Type.getReturnType(dispatch.desc);
    }

    int slotOf(int operand) {
        return Arrays.stream(operands()).limit(operand).mapToInt(Type::getSize).sum();
    }

    VarInsnNode load(int operand) {
        return new VarInsnNode(operands()[operand].getOpcode(ILOAD), slotOf(operand));
    }

    InsnList loadFrom(int firstOperand) {
        InsnList code = new InsnList();
        for (int i = firstOperand; i < operands().length; i++) {
            code.add(load(i));
        }
        return code;
    }

    /** Puts code before the operands are loaded. In a constructor, that is after the call to its superclass. */
    void prepend(InsnList code) {
        method.instructions.insertBefore(firstLoad(), code);
    }

    void append(InsnList code) {
        method.instructions.insert(dispatch, code);
    }

    /** Repeats the dispatch after an exception of a type, for as long as {@code verdict} turns that into true. */
    void retryIf(Type exception, InsnList verdict) {
        Object[] thrown = {exception.getInternalName()};
        LabelNode again = new LabelNode();
        LabelNode done = new LabelNode();
        LabelNode caught = new LabelNode();
        LabelNode givenUp = new LabelNode();
        InsnList start = new InsnList();
        start.add(again);
        start.add(new FrameNode(Opcodes.F_SAME, 0, null, 0, null));
        prepend(start);
        method.instructions.insert(dispatch, done);
        InsnList code = method.instructions;
        code.add(caught);
        code.add(new FrameNode(Opcodes.F_SAME1, 0, null, 1, thrown));
        code.add(new InsnNode(Opcodes.DUP));
        code.add(verdict);
        code.add(new JumpInsnNode(Opcodes.IFEQ, givenUp));
        code.add(new InsnNode(Opcodes.POP));
        code.add(new JumpInsnNode(Opcodes.GOTO, again));
        code.add(givenUp);
        code.add(new FrameNode(Opcodes.F_SAME1, 0, null, 1, thrown));
        code.add(new InsnNode(Opcodes.ATHROW));
        method.tryCatchBlocks.add(0, new TryCatchBlockNode(again, done, caught, exception.getInternalName()));
    }

    /** Replaces the loads and the dispatch by code that leaves the result on the stack. */
    void replaceDispatch(InsnList code) {
        AbstractInsnNode first = firstLoad();
        method.instructions.insertBefore(first, code);
        for (int i = operands().length; i > 0; i--) {
            method.instructions.remove(dispatch.getPrevious());
        }
        method.instructions.remove(dispatch);
    }

    private AbstractInsnNode firstLoad() {
        AbstractInsnNode first = dispatch;
        for (int i = operands().length; i > 0; i--) {
            first = first.getPrevious();
        }
        return first;
    }

    /** Code that turns a result of type {@code given} into one of this method's type. */
    InsnList adaptResult(Type given) {
        InsnList code = new InsnList();
        Type wanted = returnType();
        if (given.getSort() == Type.VOID && wanted.getSort() != Type.VOID) {
            code.add(new InsnNode(
                    switch (wanted.getSort()) {
                        case Type.LONG -> LCONST_0;
                        case Type.FLOAT -> FCONST_0;
                        case Type.DOUBLE -> DCONST_0;
                        case Type.OBJECT, Type.ARRAY -> ACONST_NULL;
                        default -> ICONST_0;
                    }));
        } else if (given.getSort() != Type.VOID && wanted.getSort() == Type.VOID) {
            code.add(new InsnNode(given.getSize() == 2 ? Opcodes.POP2 : Opcodes.POP));
        } else if (isReference(wanted) && !given.equals(wanted)) {
            code.add(new TypeInsnNode(Opcodes.CHECKCAST, wanted.getInternalName()));
        }
        return code;
    }

    static boolean isReference(Type type) {
        return type.getSort() == Type.OBJECT || type.getSort() == Type.ARRAY;
    }
}
