package dev.fumble.jvm.internal.rewrite;

import dev.fumble.jvm.internal.boot.Fuel;
import dev.fumble.jvm.internal.boot.Heap;
import dev.fumble.jvm.internal.boot.ListIteration;
import java.util.HashSet;
import java.util.Set;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.FrameNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.LookupSwitchInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TableSwitchInsnNode;
import org.objectweb.asm.tree.TypeInsnNode;

/** Rewrites one method of the app. No branch is added within its code, so its frames stay true. */
final class AppMethod {
    /** How much a method may grow. Each step down is taken only if the method would pass the JVM's 64 KB. */
    enum Room {
        AMPLE,
        /** Every class that it uses is initialised on entry, and its loops burn no fuel. */
        TIGHT,
        NONE
    }

    private static final Hook BURN = Hook.of(Fuel.class, "burn", "()V");
    private static final Set<String> LISTS = Set.of(
            "java/lang/Iterable",
            "java/util/Collection",
            "java/util/List",
            "java/util/ArrayList",
            "java/util/Vector",
            "java/util/Stack");
    private static final Hook ITERATE =
            Hook.of(ListIteration.class, "asOnAndroid", "(Ljava/util/Iterator;)Ljava/util/Iterator;");
    private static final Hook PIN = Hook.of(Heap.class, "pin", "(Ljava/lang/Object;)V");
    private static final Hook MAY_FINALIZE = Hook.of(Heap.class, "mayFinalize", "()Z");
    private static final Set<String> REFERENCES =
            Set.of("java/lang/ref/WeakReference", "java/lang/ref/SoftReference", "java/lang/ref/PhantomReference");

    private final AppClasses classes;
    private final StaticsProtocol statics;
    private final String owner;
    private final MethodNode method;
    private final Room room;
    private final Tracing tracing;
    private final InsnList prologue = new InsnList();
    /** The classes known to be initialised on every path to the present instruction. */
    private final Set<String> ensured = new HashSet<>();

    private final Set<LabelNode> passed = new HashSet<>();

    AppMethod(AppClasses classes, StaticsProtocol statics, String owner, MethodNode method, Room room) {
        this.classes = classes;
        this.statics = statics;
        this.owner = owner;
        this.method = method;
        this.room = room;
        tracing = new Tracing(owner, method);
    }

    void rewrite() {
        if (method.instructions.size() == 0 || AppClasses.isCoverage(method.name) || room == Room.NONE) {
            return;
        }
        boolean isStatic = (method.access & Opcodes.ACC_STATIC) != 0;
        if (!isStatic && method.name.equals("finalize") && method.desc.equals("()V")) {
            returnUnlessCalledByApp();
        }
        // Checking in the callee covers reflection, method handles and the framework as well.
        boolean entersClass = isStatic ? !method.name.equals("<clinit>") : method.name.equals("<init>");
        if (entersClass && classes.needsInitializing(owner)) {
            prologue.add(statics.ensure(owner, owner));
        }
        if (room == Room.AMPLE) {
            prologue.add(tracing.onEntry());
        }
        for (AbstractInsnNode instruction : method.instructions.toArray()) {
            rewrite(instruction);
        }
        method.instructions.insert(prologue);
        method.maxStack += 2;
    }

    private void rewrite(AbstractInsnNode instruction) {
        int opcode = instruction.getOpcode();
        if (instruction instanceof LabelNode label) {
            passed.add(label);
        } else if (instruction instanceof FrameNode && room == Room.AMPLE) {
            ensured.clear();
        } else if (instruction instanceof FieldInsnNode field
                && (opcode == Opcodes.GETSTATIC || opcode == Opcodes.PUTSTATIC)) {
            String declarer = classes.declarerOfField(field.owner, field.name, field.desc);
            if (declarer != null) {
                method.instructions.insertBefore(field, ensure(declarer, field.owner));
            }
        } else if (instruction instanceof TypeInsnNode type && opcode == Opcodes.NEW && room == Room.AMPLE) {
            // Before the arguments are evaluated, but after the instruction, whose offset the frames refer to.
            method.instructions.insert(type, ensure(type.desc, type.desc));
        } else if (instruction instanceof MethodInsnNode call) {
            rewriteCall(call);
        } else if (room == Room.AMPLE && jumpsBack(instruction)) {
            method.instructions.insertBefore(instruction, BURN.call());
        }
    }

    private void rewriteCall(MethodInsnNode call) {
        if (call.name.equals("<init>") && REFERENCES.contains(call.owner) && room == Room.AMPLE) {
            InsnList pin = new InsnList();
            if (Type.getArgumentCount(call.desc) == 2) {
                pin.add(new InsnNode(Opcodes.DUP2));
                pin.add(new InsnNode(Opcodes.POP));
            } else {
                pin.add(new InsnNode(Opcodes.DUP));
            }
            pin.add(PIN.call());
            method.instructions.insertBefore(call, pin);
            return;
        }
        if (room == Room.AMPLE
                && call.name.equals("iterator")
                && call.desc.equals("()Ljava/util/Iterator;")
                && LISTS.contains(call.owner)) {
            method.instructions.insert(call, ITERATE.call());
        }
        if (room == Room.AMPLE) {
            method.instructions.insertBefore(call, tracing.before(call));
        }
        Hook hook = AppCalls.replacement(call);
        if (hook != null) {
            method.instructions.set(call, hook.call());
        }
    }

    private InsnList ensure(String target, String named) {
        if (!classes.needsInitializing(target) || classes.isSameOrSubclass(owner, target) || !ensured.add(target)) {
            return new InsnList();
        }
        InsnList code = statics.ensure(target, named);
        if (room == Room.TIGHT) {
            // This moves the instructions, and leaves nothing to insert in place.
            prologue.add(code);
        }
        return code;
    }

    private boolean jumpsBack(AbstractInsnNode instruction) {
        if (instruction instanceof JumpInsnNode jump) {
            return passed.contains(jump.label);
        }
        if (instruction instanceof TableSwitchInsnNode table) {
            return passed.contains(table.dflt) || table.labels.stream().anyMatch(passed::contains);
        }
        return instruction instanceof LookupSwitchInsnNode lookup
                && (passed.contains(lookup.dflt) || lookup.labels.stream().anyMatch(passed::contains));
    }

    private void returnUnlessCalledByApp() {
        LabelNode proceed = new LabelNode();
        prologue.add(MAY_FINALIZE.call());
        prologue.add(new JumpInsnNode(Opcodes.IFNE, proceed));
        prologue.add(new InsnNode(Opcodes.RETURN));
        prologue.add(proceed);
        prologue.add(new FrameNode(Opcodes.F_SAME, 0, null, 0, null));
        // The method may begin with a frame of its own, and two cannot share an offset.
        prologue.add(new InsnNode(Opcodes.NOP));
    }
}
