package dev.fumble.os.internal.link;

import dev.fumble.jvm.internal.rewrite.FrameworkRewriter;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;
import org.robolectric.shadows.ShadowParcel;

/** Writes the jar that goes before Robolectric's jars and our own on a worker's class path. */
final class FrameworkJar implements AutoCloseable {
    /** What an app process can load. The code of the system server and of other system apps is left as it is. */
    private static final Pattern APP_SIDE =
            Pattern.compile("(android/(?!hardware/(radio|[a-z0-9_/]+/V\\d)|adservices|health)"
                    + "|com/android/internal/(?!telephony|org/)|dalvik/|libcore/|org/(kxml2|ccil|apache/http)/).*");

    private final ClassSource framework;
    private final ClassSource robolectric = ClassSource.around(ShadowParcel.class);
    private final ClassSource ours = ClassSource.around(FrameworkJar.class);
    private final Shadows shadows;
    private final Patches patches;
    private final CallRedirects redirects;
    private final @Nullable Linker linker;

    /** Without linking, the jar still has the changes that the device needs in order to work, but is no faster. */
    FrameworkJar(Path androidJar, int api, boolean linked) throws IOException {
        framework = new ClassSource(androidJar);
        shadows = new Shadows(robolectric, framework, api);
        patches = new Patches(ours, api);
        redirects = new CallRedirects(ours, linked);
        linker = linked ? new Linker(framework, robolectric, shadows) : null;
    }

    void write(Path jar) throws IOException {
        List<String> names = new ArrayList<>(robolectric.names());
        names.removeIf(name -> !name.startsWith("org/robolectric/shadows/"));
        framework.names().stream().filter(APP_SIDE.asMatchPredicate()).forEach(names::add);
        names.addAll(EglInstance.CLASSES);
        try (UncompressedZip out = new UncompressedZip(jar)) {
            names.parallelStream().forEach(name -> rewrite(name, out));
            for (String name : Placeholders.needed(ours, framework)) {
                out.add(name + ".class", Placeholders.emptyClass(name));
            }
            if (linker != null) {
                ours.names().stream().map(ours::read).forEach(node -> linkOurs(node, out));
            }
        }
        if (!patches.unused().isEmpty()) {
            throw new IllegalStateException("These patches match nothing in the framework: " + patches.unused());
        }
    }

    /** One line for each shadow: the class that it shadows, its own name, and whether it calls natives. */
    List<String> shadowTable() {
        return shadows.all().entrySet().stream()
                .map(entry -> String.join(
                                " ",
                                entry.getKey(),
                                entry.getValue().shadow().name,
                                Boolean.toString(entry.getValue().callsNatives()))
                        .replace('/', '.'))
                .toList();
    }

    private void rewrite(String name, UncompressedZip out) {
        boolean isShadow = robolectric.has(name);
        ClassNode node = (isShadow ? robolectric : framework).read(name);
        if (isShadow) {
            new ShadowTrimmer(framework).trim(node);
        }
        redirects.apply(node);
        EglInstance.apply(node);
        ProcessIsolation.apply(node);
        Set<MethodNode> patched = patches.apply(node);
        if (linker != null && isShadow) {
            extractLambdas(node, out);
        } else if (linker != null) {
            linker.link(node, patched);
            // Linking has made new calls to shadows, and some of those have shortcuts.
            redirects.apply(node);
        }
        out.add(name + ".class", FrameworkRewriter.rewrite(bytesOf(node)));
    }

    private static void linkOurs(ClassNode node, UncompressedZip out) {
        if (extractLambdas(node, out)) {
            out.add(node.name + ".class", bytesOf(node));
        }
    }

    /** Returns whether there were any. */
    private static boolean extractLambdas(ClassNode node, UncompressedZip out) {
        List<ClassNode> lambdas = Lambdas.extract(node);
        lambdas.forEach(lambda -> out.add(lambda.name + ".class", bytesOf(lambda)));
        return !lambdas.isEmpty();
    }

    private static byte[] bytesOf(ClassNode node) {
        ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
        node.accept(writer);
        return writer.toByteArray();
    }

    @Override
    public void close() throws IOException {
        framework.close();
        robolectric.close();
        ours.close();
    }
}
