package dev.fumble.os.internal.link;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.CRC32;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** Writes a zip file without compression, for what every worker reads as it starts. Safe for several threads. */
final class UncompressedZip implements AutoCloseable {
    private final ZipOutputStream out;

    UncompressedZip(Path file) throws IOException {
        out = new ZipOutputStream(new BufferedOutputStream(Files.newOutputStream(file)));
        out.setLevel(Deflater.NO_COMPRESSION);
    }

    void add(String name, byte[] bytes) {
        CRC32 checksum = new CRC32();
        checksum.update(bytes);
        ZipEntry entry = new ZipEntry(name);
        entry.setMethod(ZipEntry.STORED);
        entry.setSize(bytes.length);
        entry.setCrc(checksum.getValue());
        write(entry, bytes);
    }

    /** Adds an entry that is in the deflate format, and yet costs no more to inflate than a copy. */
    void addAsDeflated(String name, byte[] bytes) {
        write(new ZipEntry(name), bytes);
    }

    private void write(ZipEntry entry, byte[] bytes) {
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
        out.close();
    }
}
