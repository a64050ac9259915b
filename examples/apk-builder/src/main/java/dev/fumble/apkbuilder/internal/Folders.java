package dev.fumble.apkbuilder.internal;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** Lists, copies and empties folders, which may be inside archives. */
final class Folders {
    private Folders() {}

    /** The files under a folder whose names end so, sorted. A folder that is not there has none. */
    static List<Path> files(Path root, String suffix) throws IOException {
        if (!Files.isDirectory(root)) {
            return List.of();
        }
        try (Stream<Path> files = Files.walk(root)) {
            return files.filter(
                            file -> Files.isRegularFile(file) && file.toString().endsWith(suffix))
                    .sorted()
                    .toList();
        }
    }

    static void copy(Path from, Path to) throws IOException {
        for (Path file : files(from, "")) {
            Path copy = to;
            for (Path name : from.relativize(file)) {
                Files.createDirectories(copy);
                copy = copy.resolve(name.toString());
            }
            Files.copy(file, copy);
        }
    }

    static Path empty(Path folder) throws IOException {
        try (Stream<Path> old = Files.walk(Files.createDirectories(folder))) {
            for (Path path : old.sorted(Comparator.reverseOrder()).toList()) {
                Files.delete(path);
            }
        }
        return Files.createDirectory(folder);
    }
}
