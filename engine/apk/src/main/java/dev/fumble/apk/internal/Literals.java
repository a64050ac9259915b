package dev.fumble.apk.internal;

import com.android.tools.smali.dexlib2.iface.ClassDef;
import com.android.tools.smali.dexlib2.iface.Method;
import com.android.tools.smali.dexlib2.iface.MethodImplementation;
import com.android.tools.smali.dexlib2.iface.instruction.FiveRegisterInstruction;
import com.android.tools.smali.dexlib2.iface.instruction.Instruction;
import com.android.tools.smali.dexlib2.iface.instruction.OneRegisterInstruction;
import com.android.tools.smali.dexlib2.iface.instruction.ReferenceInstruction;
import com.android.tools.smali.dexlib2.iface.instruction.RegisterRangeInstruction;
import com.android.tools.smali.dexlib2.iface.reference.MethodReference;
import com.android.tools.smali.dexlib2.iface.reference.StringReference;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Picks, from the string literals of an app's code, those that a user might type. */
final class Literals {
    /** A campaign types a few thousand texts, and each literal should get more than one turn. */
    static final int MAX = 300;

    private static final int MAX_LENGTH = 40;

    /** A string switch compiles to calls of equals. Kotlin's default arguments add a suffix. */
    private static final Pattern COMPARISON =
            Pattern.compile("(equals|equalsIgnoreCase|contentEquals|areEqual|compareTo|compareToIgnoreCase"
                    + "|startsWith|endsWith|contains|indexOf|lastIndexOf|split)(\\$default)?");

    /** These take messages, keys and names, which are the bulk of an app's literals and mean nothing in a field. */
    private static final Pattern FOR_PROGRAMMERS = Pattern.compile(
            "L(kotlin/jvm/internal/\\w+|android/(util|os|database)/.*|android/content/(Intent|SharedPref|ContentV).*"
                    + "|java/lang/(StringBuilder|StringBuffer|Class|Enum)|org/json/.*|.*(Exception|Error|Logger));");

    private static final Pattern QUALIFIED_NAME = Pattern.compile("\\w+(\\.\\w+){2,}");

    private final Set<String> compared = new HashSet<>();
    private final Set<String> others = new HashSet<>();
    private final Set<String> forProgrammers = new HashSet<>();

    void addFrom(ClassDef definition) {
        for (Method method : definition.getMethods()) {
            MethodImplementation code = method.getImplementation();
            if (code != null) {
                addFrom(code);
            }
        }
    }

    /** Those that the app compares come first, and within each kind the shorter. */
    List<String> best() {
        Comparator<String> order = Comparator.comparingInt(String::length).thenComparing(Comparator.naturalOrder());
        return Stream.concat(
                        compared.stream().sorted(order),
                        others.stream()
                                .filter(text -> !forProgrammers.contains(text))
                                .sorted(order))
                .distinct()
                .limit(MAX)
                .toList();
    }

    /** Ignores branches: compilers load a literal just before its use. */
    private void addFrom(MethodImplementation code) {
        Map<Integer, String> registers = new HashMap<>();
        for (Instruction instruction : code.getInstructions()) {
            Object reference = instruction instanceof ReferenceInstruction user ? user.getReference() : null;
            if (reference instanceof MethodReference callee) {
                arguments(instruction)
                        .filter(registers::containsKey)
                        .forEach(register -> passedTo(callee, registers.getOrDefault(register, "")));
            } else if (instruction.getOpcode().setsRegister() && instruction instanceof OneRegisterInstruction write) {
                registers.remove(write.getRegisterA());
                if (reference instanceof StringReference literal && canBeTyped(literal.getString())) {
                    registers.put(write.getRegisterA(), literal.getString());
                    others.add(literal.getString());
                }
            }
        }
    }

    private void passedTo(MethodReference callee, String literal) {
        if (COMPARISON.matcher(callee.getName()).matches()) {
            compared.add(literal);
        } else if (FOR_PROGRAMMERS.matcher(callee.getDefiningClass()).matches()) {
            forProgrammers.add(literal);
        }
    }

    private static IntStream arguments(Instruction call) {
        if (call instanceof RegisterRangeInstruction range) {
            return IntStream.range(range.getStartRegister(), range.getStartRegister() + range.getRegisterCount());
        }
        return call instanceof FiveRegisterInstruction five
                ? IntStream.of(
                                five.getRegisterC(),
                                five.getRegisterD(),
                                five.getRegisterE(),
                                five.getRegisterF(),
                                five.getRegisterG())
                        .limit(five.getRegisterCount())
                : IntStream.empty();
    }

    private static boolean canBeTyped(String text) {
        return text.length() <= MAX_LENGTH
                && !text.isBlank()
                && text.codePoints()
                        .noneMatch(c -> Character.isISOControl(c) || Character.getType(c) == Character.SURROGATE)
                && !QUALIFIED_NAME.matcher(text).matches();
    }
}
