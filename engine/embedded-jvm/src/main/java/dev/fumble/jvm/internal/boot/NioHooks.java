package dev.fumble.jvm.internal.boot;

import java.io.IOException;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The sandbox's guards in java.nio.file, at the last step before each system call. */
public final class NioHooks {
    private static final int EACCES = 13;
    private static final int EEXIST = 17;
    private static final int ACCESS_MODE_MASK = 3;
    private static final int W_OK = 2;
    /** No such mode exists, so access(2) fails. */
    private static final int INVALID_ACCESS = 0x100;

    private static final List<String> TIMES = List.of("st_mtime", "st_atime", "st_ctime", "st_birthtime");

    private NioHooks() {}

    public static byte[] toHost(byte[] real, Path path) {
        PhonePaths paths = Sandbox.confinement();
        return paths == null ? real : paths.toHost(path.toString()).getBytes(StandardCharsets.UTF_8);
    }

    public static byte[] toPhone(byte[] host) {
        PhonePaths paths = Sandbox.confinement();
        return paths == null
                ? host
                : paths.toPhone(new String(host, StandardCharsets.UTF_8)).getBytes(StandardCharsets.UTF_8);
    }

    public static byte[] workingFolder(byte[] real) {
        return Sandbox.applies() ? new byte[] {'/'} : real;
    }

    /** Calls relative to an open folder would pass by the mapping. */
    public static boolean mayUseOpenat(boolean supported) {
        return supported && !Sandbox.applies();
    }

    public static void opening(Path path, int flags) {
        PhonePaths paths = Sandbox.confinement();
        if (paths != null && (flags & ACCESS_MODE_MASK) != 0) {
            if (!paths.isWritable(path.toString())) {
                throw failure(EACCES);
            }
            allocate(paths, path);
        }
    }

    public static void changing(Path path) {
        PhonePaths paths = Sandbox.confinement();
        if (paths != null && !mayChange(paths, path)) {
            throw failure(EACCES);
        }
    }

    public static void renaming(Path from, Path to) {
        changing(from);
        changing(to);
        PhonePaths paths = Sandbox.confinement();
        if (paths != null) {
            Disk.setModified(paths.toHost(to.toString()), Disk.modified(paths.toHost(from.toString())));
        }
    }

    public static void makingFolder(Path path) {
        PhonePaths paths = Sandbox.confinement();
        if (paths != null) {
            if (Files.exists(path)) {
                throw failure(EEXIST);
            }
            changing(path);
            allocate(paths, path);
        }
    }

    /** A link could lead out of the root. */
    public static void linking() {
        if (Sandbox.applies()) {
            throw failure("symlink failed: EACCES (Permission denied)");
        }
    }

    public static int accessMode(int mode, Path path) {
        PhonePaths paths = Sandbox.confinement();
        return paths != null && (mode & W_OK) != 0 && !paths.isWritable(path.toString()) ? INVALID_ACCESS : mode;
    }

    /** Attributes are set through a descriptor that is open for reading, so opening does not check them. */
    public static void settingAttribute(Path path) throws IOException {
        PhonePaths paths = Sandbox.confinement();
        if (paths != null && !mayChange(paths, path)) {
            throw new java.nio.file.AccessDeniedException(path.toString());
        }
    }

    public static void settingTimes(Path path, @Nullable FileTime modified) throws IOException {
        settingAttribute(path);
        PhonePaths paths = Sandbox.confinement();
        if (paths != null && modified != null) {
            Disk.setModified(paths.toHost(path.toString()), modified.toMillis());
        }
    }

    public static void copying(Path source) throws IOException {
        if (Sandbox.applies()) {
            Disk.charge(source.toFile().length());
        }
    }

    /** Puts virtual times in what stat(2) returned. The JDK keys its open jars by theirs, so the host's are kept. */
    public static void statted(Path path, Object attributes) {
        PhonePaths paths = Sandbox.confinement();
        String host = paths == null ? "" : paths.toHost(path.toString());
        if (paths == null || !paths.isInRoot(host)) {
            return;
        }
        Instant time = Instant.ofEpochMilli(Disk.modified(host));
        for (String name : TIMES) {
            setIfPresent(attributes, name.concat("_sec"), time.getEpochSecond());
            setIfPresent(attributes, name.concat("_nsec"), time.getNano());
        }
    }

    public static FileChannel opened(FileChannel channel, Path path) {
        FileHooks.opened(channel, path);
        return channel;
    }

    public static DirectoryStream<Path> sorted(DirectoryStream<Path> stream) throws IOException {
        if (!Sandbox.applies()) {
            return stream;
        }
        List<Path> entries = new ArrayList<>();
        try (stream) {
            stream.forEach(entries::add);
        }
        Collections.sort(entries);
        return new DirectoryStream<>() {
            @Override
            public Iterator<Path> iterator() {
                return entries.iterator();
            }

            @Override
            public void close() {}
        };
    }

    private static boolean mayChange(PhonePaths paths, Path path) {
        return paths.isWritable(path.toString()) && paths.isInRoot(paths.toHost(path.toString()));
    }

    private static void allocate(PhonePaths paths, Path path) {
        try {
            FileHooks.allocate(path.toString());
        } catch (IOException full) {
            throw failure(String.valueOf(full.getMessage()));
        }
        Disk.touch(paths.toHost(path.toString()));
    }

    private static void setIfPresent(Object attributes, String name, long value) {
        Field field = JdkAccess.find(attributes.getClass().getName(), name);
        if (field != null) {
            JdkAccess.set(field, attributes, value);
        }
    }

    /** Throws what the system call would, so that the JDK turns it into the right IOException. */
    private static RuntimeException failure(int errno) {
        return failure(int.class, errno);
    }

    /** For the errors that are not held against the app. They are known by their text, and the JDK's own varies. */
    private static RuntimeException failure(String message) {
        return failure(String.class, message);
    }

    private static <T> RuntimeException failure(Class<T> type, T cause) {
        try {
            Constructor<?> constructor =
                    Class.forName("sun.nio.fs.UnixException").getDeclaredConstructor(type);
            constructor.setAccessible(true);
            return JdkAccess.rethrow((Throwable) constructor.newInstance(cause));
        } catch (ReflectiveOperationException e) {
            return JdkAccess.unsupported(e);
        }
    }
}
