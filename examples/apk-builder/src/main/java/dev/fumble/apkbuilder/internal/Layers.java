package dev.fumble.apkbuilder.internal;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * The folders that make up an app, the lowest first. A folder whose {@code base.txt} names a sibling is an overlay: its
 * files replace or join those of the sibling.
 */
record Layers(List<Path> folders) {
    private static final String BASE = "base.txt";

    static Layers of(Path app) throws IOException {
        List<Path> folders = new ArrayList<>(List.of(app));
        while (Files.exists(folders.get(0).resolve(BASE))) {
            Path file = folders.get(0).resolve(BASE);
            String name = Files.readString(file).strip();
            Path base = app.resolveSibling(name);
            if (name.isEmpty() || !Files.isDirectory(base)) {
                throw new IOException("%s must name a folder beside %s, not \"%s\".".formatted(file, app, name));
            }
            if (folders.contains(base)) {
                throw new IOException("%s makes %s its own base.".formatted(file, name));
            }
            folders.add(0, base);
        }
        return new Layers(List.copyOf(folders));
    }

    /** Folders count too: deleting a source file changes only the time of its folder. */
    boolean changedSince(FileTime built) throws IOException {
        for (Path folder : folders) {
            try (Stream<Path> sources = Files.walk(folder)) {
                if (sources.anyMatch(source -> source.toFile().lastModified() >= built.toMillis())) {
                    return true;
                }
            }
        }
        return false;
    }

    /** One folder with all the sources. That of a plain app is its own, so that errors name the files to edit. */
    Path merged(Path scratch) throws IOException {
        if (folders.size() == 1) {
            return folders.get(0);
        }
        for (Path folder : folders) {
            try (Stream<Path> sources = Files.walk(folder)) {
                for (Path source : sources.filter(Files::isRegularFile).toList()) {
                    Path copy = scratch.resolve(folder.relativize(source));
                    Files.createDirectories(copy.getParent());
                    Files.copy(source, copy, StandardCopyOption.REPLACE_EXISTING);
                }
            }
        }
        return scratch;
    }
}
