package dev.fumble.os.internal.link;

import static org.objectweb.asm.Opcodes.INVOKESTATIC;

import dev.fumble.os.internal.util.Tables;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FrameNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.VarInsnNode;

/** Applies the {@link Patch} methods, and the fixed results of {@code constants.txt}, for one API level. */
final class Patches {
    private static final String PACKAGE = "dev/fumble/os/internal/patch/";

    private static final String ONLY_FOR_25 = PACKAGE + "api25/";

    private final int api;
    private final Map<String, List<Entry>> byClass = new HashMap<>();
    private final Set<Entry> unused = ConcurrentHashMap.newKeySet();

    /** One change to the methods of one name. {@code apply} says whether an overload was suitable. */
    private record Entry(String owner, String method, boolean comesLast, Predicate<Stub> apply) {}

    Patches(ClassSource ours, int api) {
        this.api = api;
        for (String name : ours.names()) {
            if (name.startsWith(PACKAGE) && (api == 25 || !name.startsWith(ONLY_FOR_25))) {
                for (MethodNode patch : ours.read(name).methods) {
                    Annotations.find(patch.invisibleAnnotations, "Patch")
                            .filter(values -> values.covers(api, "minApi", "maxApi"))
                            .ifPresent(values -> addPatch(name, patch, values));
                }
            }
        }
        Tables.lines(Patches.class, "constants.txt").forEach(line -> addConstant(line.split("\\s+")));
        // A replacement removes the dispatch, by which the other modes find their place. A retry must not take them in.
        byClass.values().forEach(entries -> entries.sort(Comparator.comparing(Entry::comesLast)));
    }

    /** Returns the methods that were changed. */
    Set<MethodNode> apply(ClassNode node) {
        Set<MethodNode> changed = new HashSet<>();
        for (Entry entry : byClass.getOrDefault(node.name, List.of())) {
            for (MethodNode method : node.methods) {
                if (method.name.equals(entry.method())
                        && Stub.of(method).filter(entry.apply()).isPresent()) {
                    changed.add(method);
                    unused.remove(entry);
                }
            }
        }
        return changed;
    }

    /** The patches that have found no target so far. */
    List<String> unused() {
        return unused.stream()
                .map(entry -> entry.owner() + "." + entry.method())
                .sorted()
                .toList();
    }

    /** Changes are written against API 28, so on 25 only those made for it must find their target. */
    private void add(Entry entry, boolean onlyFor25) {
        String owner = api == 25 && entry.owner().equals("libcore/io/Linux") ? "libcore/io/Posix" : entry.owner();
        byClass.computeIfAbsent(owner, key -> new ArrayList<>()).add(entry);
        if (api > 25 || onlyFor25) {
            unused.add(entry);
        }
    }

    private void addPatch(String patchClass, MethodNode patch, Annotations values) {
        String owner = values.text("value", "").replace('.', '/');
        Patch.Mode mode = values.values().get("mode") instanceof String[] constant
                ? Patch.Mode.valueOf(constant[1])
                : Patch.Mode.REPLACE;
        List<?> names = (List<?>) values.values().getOrDefault("methods", List.of(patch.name));
        for (Object name : names) {
            add(
                    new Entry(
                            owner,
                            (String) name,
                            mode == Patch.Mode.REPLACE || mode == Patch.Mode.RETRY_IF,
                            stub -> call(stub, patchClass, patch, mode)),
                    patchClass.startsWith(ONLY_FOR_25));
        }
    }

    private void addConstant(String[] columns) {
        String[] range = columns[0].split("-", -1);
        if (api < Integer.parseInt(range[0]) || (!range[1].isEmpty() && api > Integer.parseInt(range[1]))) {
            return;
        }
        for (String method : columns[2].split(",", -1)) {
            add(
                    new Entry(columns[1].replace('.', '/'), method, true, stub -> {
                        stub.replaceDispatch(
                                columns.length > 3 ? constant(stub, columns[3]) : stub.adaptResult(Type.VOID_TYPE));
                        return true;
                    }),
                    range[1].equals("25"));
        }
    }

    private static InsnList constant(Stub stub, String value) {
        InsnList code = new InsnList();
        code.add(new LdcInsnNode(
                switch (stub.returnType().getSort()) {
                    case Type.BOOLEAN -> (Object) (Boolean.parseBoolean(value) ? 1 : 0);
                    case Type.INT -> (Object) Integer.valueOf(value);
                    case Type.LONG -> (Object) Long.valueOf(value);
                    default -> value;
                }));
        return code;
    }

    private static boolean call(Stub stub, String patchClass, MethodNode patch, Patch.Mode mode) {
        InsnList code = new InsnList();
        Type[] operands = stub.operands();
        Type[] parameters = Type.getArgumentTypes(patch.desc);
        int next = 0;
        for (Type wanted : mode == Patch.Mode.RETRY_IF ? new Type[0] : parameters) {
            while (next < operands.length && !fits(operands[next], wanted)) {
                next++;
            }
            if (next == operands.length) {
                return false;
            }
            code.add(stub.load(next++));
        }
        code.add(new MethodInsnNode(INVOKESTATIC, patchClass, patch.name, patch.desc));
        switch (mode) {
            case REPLACE -> {
                code.add(stub.adaptResult(Type.getReturnType(patch.desc)));
                stub.replaceDispatch(code);
            }
            case BEFORE -> stub.prepend(code);
            case AFTER -> stub.append(code);
            case MAP_ARGUMENT -> {
                code.add(new VarInsnNode(operands[next - 1].getOpcode(Opcodes.ISTORE), stub.slotOf(next - 1)));
                stub.prepend(code);
            }
            case SKIP_IF -> {
                LabelNode carryOn = new LabelNode();
                code.add(new JumpInsnNode(Opcodes.IFEQ, carryOn));
                code.add(stub.adaptResult(Type.VOID_TYPE));
                code.add(new InsnNode(stub.returnType().getOpcode(Opcodes.IRETURN)));
                code.add(carryOn);
                code.add(new FrameNode(Opcodes.F_SAME, 0, null, 0, null));
                stub.prepend(code);
            }
            case RETRY_IF -> stub.retryIf(parameters[0], code);
        }
        return true;
    }

    private static boolean fits(Type operand, Type wanted) {
        return operand.equals(wanted) || (Stub.isReference(operand) && wanted.equals(Type.getType(Object.class)));
    }
}
