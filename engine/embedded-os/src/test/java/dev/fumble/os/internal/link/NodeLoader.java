package dev.fumble.os.internal.link;

import java.util.List;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.tree.ClassNode;

/** Loads rewritten classes over the JDK alone. Their frames are written as they are, so the JVM's verifier checks them. */
final class NodeLoader extends ClassLoader {
    private final List<ClassNode> classes;

    NodeLoader(List<ClassNode> classes) {
        super(getPlatformClassLoader());
        this.classes = classes;
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
        classes.stream()
                .filter(node -> node.name.equals(name.replace('.', '/')))
                .findFirst()
                .orElseThrow(() -> new ClassNotFoundException(name))
                .accept(writer);
        byte[] bytes = writer.toByteArray();
        return defineClass(name, bytes, 0, bytes.length);
    }
}
