package dev.fumble.os.internal.link;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URISyntaxException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.tree.ClassNode;

/** Reads class files from jars without loading them. */
final class ClassSource implements AutoCloseable {
    private static final String SUFFIX = ".class";

    private final ZipFile jar;
    private final Map<String, String> superclasses = new ConcurrentHashMap<>();

    ClassSource(Path jar) throws IOException {
        this.jar = new ZipFile(jar.toFile());
    }

    /** The jar that a class of this JVM came from. */
    static ClassSource around(Class<?> type) throws IOException {
        try {
            return new ClassSource(Path.of(
                    type.getProtectionDomain().getCodeSource().getLocation().toURI()));
        } catch (URISyntaxException e) {
            throw new IOException(e);
        }
    }

    /** Internal names, sorted. */
    List<String> names() {
        return jar.stream()
                .map(ZipEntry::getName)
                .filter(name -> name.endsWith(SUFFIX))
                .map(name -> name.substring(0, name.length() - SUFFIX.length()))
                .sorted()
                .toList();
    }

    boolean has(String name) {
        return jar.getEntry(name + SUFFIX) != null;
    }

    /** A class and its superclasses, as far as they are in this jar and not the JDK's. */
    List<String> lineage(String name) {
        List<String> names = new ArrayList<>();
        for (String next = name;
                !next.startsWith("java/") && has(next);
                next = superclasses.computeIfAbsent(next, key -> reader(key).getSuperName())) {
            names.add(next);
        }
        return names;
    }

    ClassNode read(String name) {
        ClassNode node = new ClassNode();
        reader(name).accept(node, 0);
        return node;
    }

    ClassReader reader(String name) {
        try (InputStream in = jar.getInputStream(jar.getEntry(name + SUFFIX))) {
            return new ClassReader(in.readAllBytes());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public void close() throws IOException {
        jar.close();
    }
}
