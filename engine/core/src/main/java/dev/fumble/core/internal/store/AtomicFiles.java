package dev.fumble.core.internal.store;

import dev.fumble.core.FumbleException;
import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.lang3.exception.ExceptionUtils;

/** Writes files so that a reader, or a kill, sees the old content or the new and nothing between. */
public final class AtomicFiles {
    /** Fills a file. */
    public interface Content {
        void writeTo(Path file) throws IOException;
    }

    private AtomicFiles() {}

    public static void write(Path file, String text) {
        write(file, partial -> Files.write(partial, text.getBytes(StandardCharsets.UTF_8)));
    }

    /** Only one thread may write a given file at a time. What a kill leaves behind is reused by the next write. */
    public static void write(Path file, Content content) {
        Path partial = file.resolveSibling("." + file.getFileName() + ".partial");
        try {
            Path folder = file.toAbsolutePath().resolveSibling("");
            // Making one that exists costs an exception.
            if (!Files.isDirectory(folder)) {
                Files.createDirectories(folder);
            }
            content.writeTo(partial);
            Files.move(partial, file, StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException e) {
            FumbleException failure = new FumbleException("Cannot write " + file + ": " + explain(e, partial), e);
            try {
                Files.deleteIfExists(partial);
            } catch (IOException alsoFailed) {
                failure.addSuppressed(alsoFailed);
            }
            throw failure;
        }
    }

    /** Java has no exception for a full disk, and the system's words for it depend on its language. */
    private static String explain(IOException failure, Path file) {
        String cause = ExceptionUtils.getRootCauseMessage(failure);
        File folder = file.toAbsolutePath().resolveSibling(".").toFile();
        boolean full = cause.matches("(?s).*(No space left|not enough space|quota exceeded).*")
                || (folder.getTotalSpace() > 0 && folder.getUsableSpace() == 0);
        return full
                ? "the disk is full. What was saved is intact. Make room, and run the same command again."
                : ExceptionUtils.getMessage(failure);
    }

    /** Copies the plain files of one folder into another. A link is left out, since it could lead anywhere. */
    public static void copyFiles(Path from, Path to) {
        for (Path file : from.equals(to) ? List.<Path>of() : list(from)) {
            String name = file.getFileName().toString();
            if (!name.startsWith(".") && Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS)) {
                write(to.resolve(name), copy -> Files.write(copy, Files.readAllBytes(file)));
            }
        }
    }

    public static void delete(Path file) {
        try {
            Files.deleteIfExists(file);
        } catch (IOException e) {
            throw new FumbleException("Cannot delete " + file + ": " + ExceptionUtils.getMessage(e), e);
        }
    }

    /** What a folder holds, sorted, or nothing if it is missing. */
    public static List<Path> list(Path folder) {
        if (!Files.isDirectory(folder)) {
            return List.of();
        }
        try (Stream<Path> files = Files.list(folder)) {
            return files.sorted().toList();
        } catch (IOException e) {
            throw new FumbleException("Cannot read " + folder + ": " + ExceptionUtils.getMessage(e), e);
        }
    }
}
