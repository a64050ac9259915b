package dev.fumble.jvm.internal.boot;

import java.io.Closeable;
import java.io.File;
import java.io.FileDescriptor;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The sandbox's guards in java.io. A File keeps the phone's path; only what goes to the system is mapped. */
public final class FileHooks {
    /** Every operation fails on this path, which is how the methods of File are made to return false. */
    private static final String NOWHERE = "/dev/null/denied";

    /** What the phone says of its storage, whatever the host has: 32 GB, half of it free. */
    private static final long TOTAL_BYTES = 32L << 30;

    private static final int READ_ONLY_MODE = 1;
    private static final Map<String, String> ERRNO_NAMES = Map.of(
            "No such file or directory", "ENOENT",
            "Permission denied", "EACCES",
            "Is a directory", "EISDIR",
            "Not a directory", "ENOTDIR",
            "File name too long", "ENAMETOOLONG",
            "Too many open files", "EMFILE");

    private static final String NULL_DEVICE = "/dev/null";

    static volatile List<String> unlistable = List.of();
    static volatile @Nullable String fullFolder;

    private FileHooks() {}

    public static File forReading(File file) {
        PhonePaths paths = Sandbox.confinement();
        if (paths == null) {
            return file;
        }
        return new File(file.getPath().isEmpty() ? NOWHERE : paths.toHost(file.getPath()));
    }

    public static File forListing(File file) {
        PhonePaths paths = Sandbox.confinement();
        boolean denied = paths != null && unlistable.contains(paths.canonical(PhonePaths.normalize(file.getPath())));
        if (paths != null && paths.isInRoot(paths.toHost(file.getPath()))) {
            Scheduler.beginSlowWork();
        }
        return denied ? new File(NOWHERE) : forReading(file);
    }

    public static File forChanging(File file) {
        PhonePaths paths = Sandbox.confinement();
        return paths == null || paths.isWritable(file.getPath()) ? forReading(file) : new File(NOWHERE);
    }

    /** For deleting and renaming, which the null device must be spared although it is writable. */
    public static File forRemoving(File file) {
        PhonePaths paths = Sandbox.confinement();
        File host = forChanging(file);
        return paths == null || paths.isInRoot(host.getPath()) ? host : new File(NOWHERE);
    }

    public static File forNewFolder(File file) {
        try {
            requireRoom(file.getPath());
            Disk.charge(Disk.BLOCK_BYTES);
            return forRemoving(file);
        } catch (IOException full) {
            return new File(NOWHERE);
        }
    }

    public static String forNewFile(String path) throws IOException {
        PhonePaths paths = Sandbox.confinement();
        if (paths == null) {
            return path;
        }
        String host = path.isEmpty() ? "" : paths.toHost(path);
        if (!new File(path).exists()) {
            if (!paths.isWritable(path)) {
                throw new IOException("Permission denied");
            }
            allocate(path);
            Disk.touch(host);
        }
        return host;
    }

    public static String openToRead(String path) {
        PhonePaths paths = Sandbox.confinement();
        return paths == null || path.isEmpty() ? path : paths.toHost(path);
    }

    public static String openToWrite(String path) throws FileNotFoundException {
        PhonePaths paths = Sandbox.confinement();
        if (paths == null || path.isEmpty()) {
            return path;
        }
        if (!paths.isWritable(path)) {
            throw accessDenied(path);
        }
        try {
            allocate(path);
        } catch (IOException full) {
            throw new FileNotFoundException(path + ": open failed: ENOSPC (No space left on device)");
        }
        String host = paths.toHost(path);
        Disk.touch(host);
        return host;
    }

    public static String openInMode(String path, int mode) throws FileNotFoundException {
        return (mode & READ_ONLY_MODE) != 0 ? openToRead(path) : openToWrite(path);
    }

    /** Files of the host are left alone: class loaders and the framework keep theirs open from run to run. */
    public static void opened(Closeable file, Object path) {
        PhonePaths paths = Sandbox.confinement();
        if (paths != null && paths.isInRoot(paths.toHost(path.toString()))) {
            Disk.opened(file);
            Scheduler.beginSlowWork();
        }
    }

    /** Words the reason as Android does. The JVM passes the host's path, which the app must not see. */
    public static @Nullable String failedPath(@Nullable String host, @Nullable String reason) {
        PhonePaths paths = Sandbox.confinement();
        if (paths == null || host == null) {
            return host;
        }
        String errno = reason == null ? null : ERRNO_NAMES.get(reason);
        return errno == null ? paths.toPhone(host) : paths.toPhone(host) + ": open failed: " + errno;
    }

    static FileNotFoundException accessDenied(String path) {
        return new FileNotFoundException(path + ": open failed: EACCES (Permission denied)");
    }

    /** The standard streams carry the worker's protocol. */
    public static @Nullable FileDescriptor unlessStandard(@Nullable FileDescriptor descriptor) throws IOException {
        boolean standard =
                descriptor == FileDescriptor.in || descriptor == FileDescriptor.out || descriptor == FileDescriptor.err;
        if (!standard || !Sandbox.applies()) {
            return descriptor;
        }
        RandomAccessFile nothing = new RandomAccessFile(NULL_DEVICE, "rw");
        Disk.opened(nothing);
        return nothing.getFD();
    }

    public static String absolutePath(String real, File file) {
        if (file.isAbsolute() || !Sandbox.applies()) {
            return real;
        }
        return "/".concat(file.getPath());
    }

    public static @Nullable String canonicalPath(String path) {
        PhonePaths paths = Sandbox.confinement();
        if (paths == null) {
            return null;
        }
        String normal = PhonePaths.normalize(path);
        return paths.isHosts(normal) ? normal : paths.canonical(normal);
    }

    public static String @Nullable [] sorted(String @Nullable [] names) {
        if (names != null) {
            Arrays.sort(names);
        }
        return names;
    }

    public static long lastModified(long real, File file) {
        PhonePaths paths = Sandbox.confinement();
        return paths == null || real == 0 ? real : Disk.modified(paths.toHost(file.getPath()));
    }

    public static boolean modifiedAt(boolean done, File file, long millis) {
        PhonePaths paths = Sandbox.confinement();
        if (done && paths != null) {
            Disk.setModified(paths.toHost(file.getPath()), millis);
        }
        return done;
    }

    public static boolean modifiedNow(boolean done, File file) {
        return modifiedAt(done, file, VirtualClock.currentTimeMillis());
    }

    public static boolean renamed(boolean done, File from, File to) {
        return done && modifiedAt(true, to, lastModified(1, from));
    }

    public static long totalSpace(long real) {
        return real == 0 || !Sandbox.applies() ? real : TOTAL_BYTES;
    }

    public static long freeSpace(long real) {
        if (real == 0 || !Sandbox.applies()) {
            return real;
        }
        return fullFolder == null ? TOTAL_BYTES / 2 : 0;
    }

    /** A file that exists can be opened for writing although the storage is full. */
    static void allocate(String path) throws IOException {
        if (fullFolder != null && !new File(path).exists()) {
            requireRoom(path);
        }
        Disk.charge(Disk.BLOCK_BYTES);
    }

    private static void requireRoom(@Nullable String path) throws IOException {
        String full = fullFolder;
        PhonePaths paths = full == null ? null : Sandbox.confinement();
        if (paths != null
                && path != null
                && paths.canonical(PhonePaths.normalize(path)).startsWith(full + "/")) {
            throw new IOException("write failed: ENOSPC (No space left on device)");
        }
    }

    /** A stream with no path is one of the standard streams, which must work although the phone is full. */
    public static int writingTo(int bytes, @Nullable String path) throws IOException {
        requireRoom(path);
        return path == null ? bytes : writing(bytes);
    }

    public static int writingByteTo(int value, @Nullable String path) throws IOException {
        requireRoom(path);
        return path == null ? value : writingByte(value);
    }

    public static int writingByte(int value) throws IOException {
        Disk.charge(1);
        return value;
    }

    public static int writing(int bytes) throws IOException {
        Disk.charge(bytes);
        return bytes;
    }

    public static long writingMany(long bytes) throws IOException {
        Disk.charge(bytes);
        return bytes;
    }
}
