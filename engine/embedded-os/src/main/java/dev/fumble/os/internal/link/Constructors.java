package dev.fumble.os.internal.link;

import java.util.ArrayList;
import java.util.List;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FrameNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.MethodNode;

/** Joins the halves of a constructor. Robolectric moves all that follows the call to the superclass into a twin. */
final class Constructors {
    private Constructors() {}

    /** Puts the twin's code in place of the dispatch. False, with nothing changed, if more than a return follows it. */
    static boolean join(String owner, Stub constructor, MethodNode twin) {
        MethodNode method = constructor.method();
        AbstractInsnNode end = constructor.dispatch().getNext();
        while (end.getOpcode() < 0) {
            end = end.getNext();
        }
        if (end.getOpcode() != Opcodes.RETURN || !isLast(end) || !method.tryCatchBlocks.isEmpty()) {
            return false;
        }
        for (AbstractInsnNode instruction : twin.instructions) {
            if (instruction instanceof FrameNode first) {
                spellOut(first, initialLocals(owner, twin));
                break;
            }
        }
        while (constructor.dispatch().getNext() != null) {
            method.instructions.remove(constructor.dispatch().getNext());
        }
        constructor.replaceDispatch(new InsnList());
        method.instructions.add(twin.instructions);
        method.tryCatchBlocks = twin.tryCatchBlocks;
        method.localVariables = null;
        return true;
    }

    private static boolean isLast(AbstractInsnNode instruction) {
        AbstractInsnNode next = instruction.getNext();
        return next == null || (next.getOpcode() < 0 && isLast(next));
    }

    /** A frame is given as a change to the one before, and before a constructor's first, "this" is uninitialised. */
    private static void spellOut(FrameNode frame, List<Object> locals) {
        switch (frame.type) {
            case Opcodes.F_FULL -> {
                return;
            }
            case Opcodes.F_APPEND -> locals.addAll(frame.local);
            case Opcodes.F_CHOP ->
                locals.subList(locals.size() - frame.local.size(), locals.size())
                        .clear();
            default -> {}
        }
        frame.stack = frame.type == Opcodes.F_SAME1 ? frame.stack : new ArrayList<>();
        frame.local = locals;
        frame.type = Opcodes.F_FULL;
    }

    private static List<Object> initialLocals(String owner, MethodNode twin) {
        List<Object> locals = new ArrayList<>(List.of(owner));
        for (Type parameter : Type.getArgumentTypes(twin.desc)) {
            locals.add(
                    switch (parameter.getSort()) {
                        case Type.OBJECT, Type.ARRAY -> parameter.getInternalName();
                        case Type.LONG -> Opcodes.LONG;
                        case Type.DOUBLE -> Opcodes.DOUBLE;
                        case Type.FLOAT -> Opcodes.FLOAT;
                        default -> Opcodes.INTEGER;
                    });
        }
        return locals;
    }
}
