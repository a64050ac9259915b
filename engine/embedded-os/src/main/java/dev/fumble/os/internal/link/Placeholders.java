package dev.fumble.os.internal.link;

import dev.fumble.os.internal.util.Tables;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;

/**
 * Empty classes in the place of those that an API level lacks. Reflection on a class fails if any of its signatures
 * names one that is missing, and our services are found by reflection. The app's class loader hides them.
 */
final class Placeholders {
    private static final Pattern FRAMEWORK_TYPE = Pattern.compile("L((?:android|com/android|libcore)/[^;]+);");

    private Placeholders() {}

    static SortedSet<String> needed(ClassSource ours, ClassSource framework) {
        SortedSet<String> names = new TreeSet<>(Tables.lines(Placeholders.class, "placeholders.txt"));
        ours.names().stream()
                .filter(name -> name.startsWith("dev/fumble/"))
                .map(ours::read)
                .flatMap(Placeholders::descriptors)
                .flatMap(descriptor -> FRAMEWORK_TYPE.matcher(descriptor).results())
                .forEach(type -> names.add(type.group(1)));
        names.removeIf(framework::has);
        return names;
    }

    private static Stream<String> descriptors(ClassNode node) {
        return Stream.concat(
                node.fields.stream().map(field -> field.desc),
                node.methods.stream().map(method -> method.desc));
    }

    static byte[] emptyClass(String name) {
        ClassWriter writer = new ClassWriter(0);
        writer.visit(Opcodes.V1_8, Opcodes.ACC_PUBLIC | Opcodes.ACC_SYNTHETIC, name, null, "java/lang/Object", null);
        return writer.toByteArray();
    }
}
