package dev.fumble.jvm.internal.rewrite;

import dev.fumble.jvm.internal.boot.Callbacks;
import dev.fumble.jvm.internal.boot.Operands;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.IntInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.LookupSwitchInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TableSwitchInsnNode;

/** The code that reports an app's callbacks and comparisons. It goes beside the app's calls, and replaces none. */
final class Tracing {
    private static final String STRING = "java/lang/String";
    private static final String PATTERN = "java/util/regex/Pattern";
    private static final String NAME = "(Ljava/lang/String;)V";
    private static final Hook ADD = Hook.of(Callbacks.class, "add", NAME);
    private static final Hook TASK = Hook.of(Callbacks.class, "task", NAME);
    private static final Hook LIBRARY_TASK = Hook.of(Callbacks.class, "libraryTask", NAME);
    private static final Hook COMPARING =
            Hook.of(Operands.class, "comparing", "(Ljava/lang/Object;Ljava/lang/Object;)V");
    private static final Hook ENDING_IN =
            Hook.of(Operands.class, "endingIn", "(Ljava/lang/String;Ljava/lang/String;)V");
    private static final Hook MATCHING = Hook.of(Operands.class, "matching", "(Ljava/lang/Object;Ljava/lang/Object;)V");
    private static final Hook SWITCHING =
            Hook.of(Operands.class, "switching", "(Ljava/lang/String;Ljava/lang/String;)V");

    /** With the longest operands, this many still fit in one constant of a class file. */
    private static final int MAX_CASES = 64;

    private static final Pattern LIBRARY = Pattern.compile(
            "(androidx?|kotlinx?|okhttp3|okio|retrofit2|rx|io/reactivex|com/(google/(android/(material|gms)|common|gson)"
                    + "|squareup|bumptech))/.*");

    /** Kotlin compiles {@code ==} and {@code startsWith} to calls of these, so they compare on the app's behalf. */
    private static final Pattern KOTLIN_TEXT = Pattern.compile("kotlin/(jvm/internal/Intrinsics|text/.*)");

    /** Listeners that are called once for a gesture. A minifier must keep the names of the framework's. */
    private static final Pattern INPUT =
            Pattern.compile("on(Click|LongClick|Item(Long)?Click|(Child|Group|ListItem|MenuItem|Preference(Tree)?)Click"
                    + "|(Options|Context|Navigation)ItemSelected|ActionItemClicked|(Checked|Rating)Changed"
                    + "|PreferenceChange|EditorAction|BackPressed|BackInvoked|QueryText(Submit|Change)|(Date|Time)Set"
                    + "|StopTrackingTouch|Refresh|Swiped|Fling|DoubleTap|SingleTapUp|LongPress)|afterTextChanged");

    private static final Pattern TASKS = Pattern.compile(
            "run|call|invokeSuspend|handleMessage|(do|load)InBackground|doWork|performFiltering|publishResults"
                    + "|on(PostExecute|Cancelled|HandleIntent|HandleWork|LoadFinished|Response|Failure)");

    private static final Set<String> COMPARISONS = Set.of(
            "equals",
            "equalsIgnoreCase",
            "contentEquals",
            "startsWith",
            "endsWith",
            "contains",
            "compareTo",
            "compareToIgnoreCase");
    private static final Set<String> COMPARERS =
            Set.of(STRING, PATTERN, "java/lang/Object", "java/util/Objects", "android/text/TextUtils");

    private final String owner;
    private final MethodNode method;
    private final boolean inLibrary;

    Tracing(String owner, MethodNode method) {
        this.owner = owner;
        this.method = method;
        inLibrary = LIBRARY.matcher(owner).matches();
    }

    InsnList onEntry() {
        InsnList code = new InsnList();
        if ((method.access & Opcodes.ACC_STATIC) != 0) {
            return code;
        }
        if (!inLibrary && INPUT.matcher(method.name).matches()) {
            code.add(name("input "));
            code.add(ADD.call());
        } else if (TASKS.matcher(method.name).matches()) {
            code.add(name("background "));
            code.add((inLibrary ? LIBRARY_TASK : TASK).call());
        }
        return code;
    }

    InsnList before(MethodInsnNode call) {
        InsnList code = new InsnList();
        if (!COMPARERS.contains(call.owner)
                || (inLibrary && !KOTLIN_TEXT.matcher(owner).matches())) {
            return code;
        }
        int operands = Type.getArgumentCount(call.desc) + (call.getOpcode() == Opcodes.INVOKESTATIC ? 0 : 1);
        if (operands == 2 && COMPARISONS.contains(call.name)) {
            code.add(new InsnNode(Opcodes.DUP2));
            code.add((call.name.equals("endsWith") ? ENDING_IN : COMPARING).call());
        } else if (operands == 2 && (call.name.equals("matches") || call.name.equals("matcher"))) {
            code.add(new InsnNode(Opcodes.DUP2));
            if (call.owner.equals(PATTERN)) {
                code.add(new InsnNode(Opcodes.SWAP));
            }
            code.add(MATCHING.call());
        } else if (call.owner.equals(STRING) && (call.name.equals("replaceAll") || call.name.equals("replaceFirst"))) {
            // Copies the two values under the replacement.
            IntStream.of(Opcodes.DUP_X2, Opcodes.POP, Opcodes.DUP2_X1)
                    .forEach(opcode -> code.add(new InsnNode(opcode)));
            code.add(MATCHING.call());
        } else if (call.owner.equals(STRING) && call.name.equals("hashCode")) {
            String cases = cases();
            if (!cases.isEmpty()) {
                code.add(new InsnNode(Opcodes.DUP));
                code.add(new LdcInsnNode(cases));
                code.add(SWITCHING.call());
            }
        }
        return code;
    }

    private LdcInsnNode name(String kind) {
        return new LdcInsnNode(kind + owner.substring(owner.lastIndexOf('/') + 1) + "." + method.name);
    }

    /** The literals whose hashes the method has too, however the compiler laid its switches out. */
    private String cases() {
        Set<Integer> numbers = new HashSet<>();
        Set<String> texts = new LinkedHashSet<>();
        for (AbstractInsnNode instruction : method.instructions) {
            if (instruction instanceof LookupSwitchInsnNode lookup) {
                numbers.addAll(lookup.keys);
            } else if (instruction instanceof TableSwitchInsnNode table) {
                IntStream.rangeClosed(table.min, table.max).forEach(numbers::add);
            } else if (instruction instanceof IntInsnNode push) {
                numbers.add(push.operand);
            } else if (instruction instanceof LdcInsnNode load) {
                if (load.cst instanceof Integer number) {
                    numbers.add(number);
                } else if (load.cst instanceof String text && text.length() <= Operands.MAX_LENGTH) {
                    texts.add(text);
                }
            }
        }
        return texts.stream()
                .filter(text -> numbers.contains(text.hashCode()))
                .limit(MAX_CASES)
                .collect(Collectors.joining(Operands.SEPARATOR));
    }
}
