package dev.fumble.os.internal.patch;

import static android.system.OsConstants.EACCES;
import static android.system.OsConstants.EBADF;

import android.system.ErrnoException;
import android.system.Int64Ref;
import android.system.OsConstants;
import android.system.StructStat;
import dev.fumble.os.internal.link.Patch;
import dev.fumble.os.internal.util.Reflect;
import java.io.Closeable;
import java.io.File;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import org.jspecify.annotations.Nullable;

/** The system calls on open files, done through {@code java.io} so that the sandbox sees them. */
public final class DescriptorPatches {
    private static final String LINUX = "libcore.io.Linux";

    private interface Transfer {
        long run() throws IOException;
    }

    private DescriptorPatches() {}

    @Patch(LINUX)
    public static FileDescriptor open(String path, int flags) throws ErrnoException {
        File file = new File(path);
        boolean creates = (flags & OsConstants.O_CREAT) != 0;
        if (file.exists() && creates && (flags & OsConstants.O_EXCL) != 0) {
            throw FilePatches.error("open", OsConstants.EEXIST);
        }
        FilePatches.existing(
                "open", creates ? String.valueOf(file.getAbsoluteFile().getParent()) : path);
        boolean writes = (flags & (OsConstants.O_WRONLY | OsConstants.O_RDWR)) != 0;
        try {
            if (writes && (flags & OsConstants.O_APPEND) != 0) {
                return new FileOutputStream(file, true).getFD();
            }
            RandomAccessFile opened = new RandomAccessFile(file, writes || !file.exists() ? "rw" : "r");
            if (writes && (flags & OsConstants.O_TRUNC) != 0) {
                opened.setLength(0);
            }
            return opened.getFD();
        } catch (IOException e) {
            throw FilePatches.error("open", file.isDirectory() ? OsConstants.EISDIR : EACCES);
        }
    }

    /** Closing a stream over the descriptor would not do: as on Android, such a stream only borrows it. */
    @Patch(LINUX)
    public static void close(FileDescriptor descriptor) throws ErrnoException {
        attempt("close", () -> {
            // The sandbox gives a stream something harmless in place of a standard descriptor.
            FileDescriptor permitted = new FileInputStream(descriptor).getFD();
            Closeable itself = () -> Reflect.call(permitted, "close");
            Reflect.call(permitted, "closeAll", itself);
            return 0;
        });
    }

    /** The JDK cannot duplicate a descriptor, so this opens the file again. The two do not share their position. */
    @Patch(LINUX)
    public static FileDescriptor dup(FileDescriptor descriptor) throws ErrnoException {
        long position = lseek(descriptor, 0, OsConstants.SEEK_CUR);
        Object opener = Reflect.find(descriptor, "parent");
        if (opener == null || !(Reflect.find(opener, "path") instanceof String path)) {
            throw FilePatches.error("dup", EBADF);
        }
        boolean writes = opener instanceof FileOutputStream
                || (opener instanceof RandomAccessFile && Reflect.get(opener, "rw", Boolean.class));
        FileDescriptor copy = open(path, writes ? OsConstants.O_RDWR : OsConstants.O_RDONLY);
        lseek(copy, position, OsConstants.SEEK_SET);
        return copy;
    }

    @Patch(LINUX)
    public static StructStat fstat(FileDescriptor descriptor) throws ErrnoException {
        return FilePatches.status(
                OsConstants.S_IFREG, attempt("fstat", () -> reader(descriptor).size()), 0);
    }

    @Patch(LINUX)
    public static long lseek(FileDescriptor descriptor, long offset, int whence) throws ErrnoException {
        return attempt("lseek", () -> {
            FileChannel channel = reader(descriptor);
            long base = whence == OsConstants.SEEK_SET
                    ? 0
                    : whence == OsConstants.SEEK_CUR ? channel.position() : channel.size();
            return channel.position(base + offset).position();
        });
    }

    @Patch(LINUX)
    public static int readBytes(FileDescriptor descriptor, Object bytes, int start, int count) throws ErrnoException {
        return (int) attempt("read", () -> Math.max(0, reader(descriptor).read(window(bytes, start, count))));
    }

    @Patch(LINUX)
    public static int preadBytes(FileDescriptor descriptor, Object bytes, int start, int count, long position)
            throws ErrnoException {
        return (int) attempt(
                "pread", () -> Math.max(0, reader(descriptor).read(window(bytes, start, count), position)));
    }

    @Patch(LINUX)
    public static int writeBytes(FileDescriptor descriptor, Object bytes, int start, int count) throws ErrnoException {
        return (int) attempt("write", () -> writer(descriptor).write(window(bytes, start, count)));
    }

    @Patch(LINUX)
    public static int pwriteBytes(FileDescriptor descriptor, Object bytes, int start, int count, long position)
            throws ErrnoException {
        return (int) attempt("pwrite", () -> writer(descriptor).write(window(bytes, start, count), position));
    }

    @Patch(value = LINUX, minApi = 28)
    public static long sendfile(FileDescriptor to, FileDescriptor from, @Nullable Int64Ref offset, long count)
            throws ErrnoException {
        return attempt("sendfile", () -> {
            FileChannel source = reader(from);
            long start = offset == null ? source.position() : offset.value;
            long sent = source.transferTo(start, count, writer(to));
            if (offset == null) {
                source.position(start + sent);
            } else {
                offset.value += sent;
            }
            return sent;
        });
    }

    @Patch(LINUX)
    public static void ftruncate(FileDescriptor descriptor, long length) throws ErrnoException {
        attempt("ftruncate", () -> writer(descriptor).truncate(length).size());
        posixFallocate(descriptor, 0, length);
    }

    @Patch(value = LINUX, methods = "posix_fallocate")
    public static void posixFallocate(FileDescriptor descriptor, long offset, long length) throws ErrnoException {
        attempt("posix_fallocate", () -> {
            FileChannel file = writer(descriptor);
            return file.size() < offset + length ? file.write(ByteBuffer.allocate(1), offset + length - 1) : 0;
        });
    }

    /** The framework passes an array, or a direct buffer. */
    private static ByteBuffer window(Object bytes, int start, int count) {
        return bytes instanceof ByteBuffer buffer
                ? buffer.slice(start, count)
                : ByteBuffer.wrap((byte[]) bytes, start, count);
    }

    private static FileChannel reader(FileDescriptor descriptor) {
        return new FileInputStream(descriptor).getChannel();
    }

    private static FileChannel writer(FileDescriptor descriptor) {
        return new FileOutputStream(descriptor).getChannel();
    }

    private static long attempt(String call, Transfer transfer) throws ErrnoException {
        try {
            return transfer.run();
        } catch (IllegalArgumentException e) {
            throw FilePatches.error(call, OsConstants.EINVAL);
        } catch (IOException e) {
            throw FilePatches.error(
                    call, String.valueOf(e.getMessage()).contains("ENOSPC") ? OsConstants.ENOSPC : EBADF);
        }
    }
}
