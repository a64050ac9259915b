package dev.fumble.os.internal.patch;

import android.system.ErrnoException;
import android.system.OsConstants;
import android.system.StructStat;
import android.system.StructStatVfs;
import dev.fumble.os.internal.crash.Refusal;
import dev.fumble.os.internal.link.Patch;
import dev.fumble.os.internal.phone.Phone;
import java.io.File;
import java.io.IOException;
import java.util.concurrent.TimeUnit;

/** The system calls on paths, done through {@code java.io} so that the sandbox sees them. */
public final class FilePatches {
    private static final String LINUX = "libcore.io.Linux";
    private static final long BLOCK = 4096;
    private static final long BLOCKS = 8L << 20;

    private FilePatches() {}

    @Patch(
            value = LINUX,
            methods = {"stat", "lstat"})
    public static StructStat stat(String path) throws ErrnoException {
        File file = existing("stat", path);
        int mode = (file.isDirectory() ? OsConstants.S_IFDIR : OsConstants.S_IFREG) | OsConstants.S_IRWXU;
        return status(mode, file.length(), TimeUnit.MILLISECONDS.toSeconds(file.lastModified()));
    }

    static StructStat status(int mode, long size, long seconds) {
        return new StructStat(
                0, 0, mode, 1, Phone.APP_UID, Phone.APP_UID, 0, size, seconds, seconds, seconds, BLOCK, size / BLOCK);
    }

    @Patch(LINUX)
    public static StructStatVfs statvfs(String path) throws ErrnoException {
        long free = existing("statvfs", path).getFreeSpace() / BLOCK;
        return new StructStatVfs(BLOCK, BLOCK, BLOCKS, free, free, BLOCKS, BLOCKS, BLOCKS, 0, 0, 255);
    }

    @Patch(LINUX)
    public static boolean access(String path, int mode) throws ErrnoException {
        File file = existing("access", path);
        if ((mode & OsConstants.W_OK) != 0 && !file.canWrite()) {
            throw error("access", OsConstants.EACCES);
        }
        return true;
    }

    /** There is one user, so modes and owners mean nothing. */
    @Patch(
            value = LINUX,
            methods = {"chmod", "chown", "lchown"})
    public static void chmod(String path) throws ErrnoException {
        existing("chmod", path);
    }

    /** A link could lead out of the sandbox. Shared storage refuses them on a phone too. */
    @Patch(
            value = LINUX,
            methods = {"symlink", "link", "mkfifo"})
    @SuppressWarnings("DoNotCallSuggester") // The framework calls it, and expects the error.
    public static void symlink() throws ErrnoException {
        throw error("symlink", OsConstants.EACCES);
    }

    @Patch(LINUX)
    public static String readlink(String path) throws ErrnoException {
        String target = realpath(path);
        if (target.equals(path)) {
            throw error("readlink", OsConstants.EINVAL);
        }
        return target;
    }

    @Patch(LINUX)
    public static String realpath(String path) throws ErrnoException {
        try {
            return existing("realpath", path).getCanonicalPath();
        } catch (IOException e) {
            throw error("realpath", OsConstants.EINVAL);
        }
    }

    @Patch(LINUX)
    public static StructStatVfs fstatvfs() throws ErrnoException {
        return statvfs("/");
    }

    @Patch(LINUX)
    public static void mkdir(String path) throws ErrnoException {
        File folder = new File(path);
        if (!folder.mkdir()) {
            throw error("mkdir", folder.exists() ? OsConstants.EEXIST : OsConstants.EACCES);
        }
    }

    @Patch(LINUX)
    public static void rename(String from, String to) throws ErrnoException {
        if (!existing("rename", from).renameTo(new File(to))) {
            throw error("rename", OsConstants.EACCES);
        }
    }

    @Patch(
            value = LINUX,
            methods = {"remove", "unlink"})
    public static void remove(String path) throws ErrnoException {
        if (!existing("remove", path).delete()) {
            throw error("remove", OsConstants.EACCES);
        }
    }

    @Patch(LINUX)
    public static long sysconf(int name) {
        return name == OsConstants._SC_PAGESIZE ? BLOCK : Runtime.getRuntime().availableProcessors();
    }

    static File existing(String call, String path) throws ErrnoException {
        File file = new File(path);
        if (!file.exists()) {
            throw error(call, OsConstants.ENOENT);
        }
        return file;
    }

    static ErrnoException error(String call, int errno) {
        return Refusal.of(new ErrnoException(call, errno));
    }
}
