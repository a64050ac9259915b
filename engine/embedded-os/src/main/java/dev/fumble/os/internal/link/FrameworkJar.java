package dev.fumble.os.internal.link;

import dev.fumble.jvm.internal.rewrite.FrameworkRewriter;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.zip.CRC32;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;
import org.robolectric.shadows.ShadowParcel;

/** Writes the jar that goes before Robolectric's framework jar and shadows on a worker's class path. */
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
        linker = linked ? new Linker(framework, shadows) : null;
    }

    void write(Path jar) throws IOException {
        List<String> names = new ArrayList<>(robolectric.names());
        names.removeIf(name -> !name.startsWith("org/robolectric/shadows/"));
        framework.names().stream().filter(APP_SIDE.asMatchPredicate()).forEach(names::add);
        try (ZipOutputStream out = new ZipOutputStream(new BufferedOutputStream(Files.newOutputStream(jar)))) {
            names.parallelStream().forEach(name -> store(out, name + ".class", rewrite(name)));
            for (String name : Placeholders.needed(ours, framework)) {
                store(out, name + ".class", Placeholders.emptyClass(name));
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

    private byte[] rewrite(String name) {
        boolean isShadow = robolectric.has(name);
        ClassNode node = (isShadow ? robolectric : framework).read(name);
        if (isShadow) {
            new ShadowTrimmer(framework).trim(node);
        }
        redirects.apply(node);
        ProcessIsolation.apply(node);
        Set<MethodNode> patched = patches.apply(node);
        if (linker != null) {
            linker.link(node, patched);
        }
        ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
        node.accept(writer);
        return FrameworkRewriter.rewrite(writer.toByteArray());
    }

    /** Entries are not compressed, because every worker reads thousands of them as it starts. */
    private static void store(ZipOutputStream out, String name, byte[] bytes) {
        CRC32 checksum = new CRC32();
        checksum.update(bytes);
        ZipEntry entry = new ZipEntry(name);
        entry.setMethod(ZipEntry.STORED);
        entry.setSize(bytes.length);
        entry.setCrc(checksum.getValue());
        synchronized (out) {
            try {
                out.putNextEntry(entry);
                out.write(bytes);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }

    @Override
    public void close() throws IOException {
        framework.close();
        robolectric.close();
        ours.close();
    }
}
