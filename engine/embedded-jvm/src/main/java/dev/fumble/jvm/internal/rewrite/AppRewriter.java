package dev.fumble.jvm.internal.rewrite;

import dev.fumble.jvm.internal.boot.AppStatics;
import dev.fumble.jvm.internal.rewrite.AppMethod.Room;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodTooLargeException;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** Rewrites an app's classes for the worker: scheduled threads, virtual time, stable hashes and resettable statics. */
public final class AppRewriter {
    /** Changes whenever the same input gives other output. Part of the key of cached jars. */
    public static final String VERSION = "8";

    /** The platform's class wins over an app's of the same name, such as the stub that R8 adds for a newer API. */
    private static final Pattern PLATFORM = Pattern.compile(
            "(android/(?!support/|arch/|databinding/)|java/|dalvik/|org/(json|xmlpull|w3c/dom|xml/sax)/).*");

    private static final LocalDateTime ENTRY_TIME = LocalDateTime.of(2020, 1, 1, 0, 0);
    private static final int MAGIC = 0xCAFEBABE;
    private static final int HEADER_BYTES = 10;

    private AppRewriter() {}

    /** Classes must be of version 52, with frames. Every other entry is copied. The same input gives the same bytes. */
    public static void rewrite(Path classesJar, Path outJar) throws IOException {
        try (ZipFile in = new ZipFile(classesJar.toFile());
                ZipOutputStream out = new ZipOutputStream(new BufferedOutputStream(Files.newOutputStream(outJar)))) {
            List<? extends ZipEntry> entries = Collections.list(in.entries());
            AppClasses classes = new AppClasses();
            for (ZipEntry entry : entries) {
                ClassReader reader = entry.getName().endsWith(".class") ? asClass(entry, read(in, entry)) : null;
                if (reader != null && !PLATFORM.matcher(reader.getClassName()).matches()) {
                    classes.add(reader);
                }
            }
            classes.link();
            out.setLevel(java.util.zip.Deflater.BEST_SPEED);
            for (ZipEntry entry : entries) {
                byte[] bytes = read(in, entry);
                ClassReader reader = asClass(entry, bytes);
                ZipEntry copy = new ZipEntry(entry.getName());
                copy.setTimeLocal(ENTRY_TIME);
                out.putNextEntry(copy);
                out.write(reader != null && classes.contains(reader.getClassName()) ? rewrite(classes, reader) : bytes);
            }
        }
    }

    private static byte[] read(ZipFile zip, ZipEntry entry) throws IOException {
        try (InputStream in = zip.getInputStream(entry)) {
            return in.readAllBytes();
        }
    }

    /** An APK's resources may include files named like classes, which are not its code. */
    private static @Nullable ClassReader asClass(ZipEntry entry, byte[] bytes) {
        ByteBuffer header = ByteBuffer.wrap(bytes);
        if (bytes.length < HEADER_BYTES || header.getInt() != MAGIC || header.getInt() != Opcodes.V1_8) {
            return null;
        }
        ClassReader reader = new ClassReader(bytes);
        return entry.getName().equals(reader.getClassName() + ".class") ? reader : null;
    }

    private static byte[] rewrite(AppClasses classes, ClassReader reader) {
        Map<String, Room> rooms = new HashMap<>();
        while (true) {
            try {
                return rewrite(classes, reader, rooms);
            } catch (MethodTooLargeException e) {
                String name = e.getMethodName().equals(AppStatics.INITIALIZER_NAME) ? "<clinit>" : e.getMethodName();
                Room before = rooms.getOrDefault(name + e.getDescriptor(), Room.AMPLE);
                if (before == Room.NONE) {
                    throw e;
                }
                rooms.put(name + e.getDescriptor(), before == Room.AMPLE ? Room.TIGHT : Room.NONE);
            }
        }
    }

    private static byte[] rewrite(AppClasses classes, ClassReader reader, Map<String, Room> rooms) {
        ClassNode type = new ClassNode();
        reader.accept(type, 0);
        StaticsProtocol statics = new StaticsProtocol(classes, type);
        Set<String> full = new HashSet<>();
        for (MethodNode method : type.methods) {
            Room room = rooms.getOrDefault(method.name + method.desc, Room.AMPLE);
            new AppMethod(classes, statics, type.name, method, room).rewrite();
            if (room == Room.NONE) {
                full.add(method.name + method.desc);
            }
        }
        statics.addIfStateful();
        StableHash.addIfInherited(classes, type);
        // Keeping the constant pool keeps each ldc at its size, so that an untouched method still fits.
        ClassWriter writer = new ClassWriter(reader, 0);
        type.accept(new SchedulingPoints(writer, call -> isInheritedFromThread(classes, call), full));
        return writer.toByteArray();
    }

    private static boolean isInheritedFromThread(AppClasses classes, MethodInsnNode call) {
        String declarer = classes.declarerOfMethod(call.owner, call.name, call.desc);
        return !classes.contains(declarer) && declarer.endsWith("Thread");
    }
}
