package dev.fumble.apkbuilder.internal;

import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** An AAR, unpacked into a folder. A plain jar is the same with nothing but classes. */
record AndroidLibrary(Path folder) {
    private static final Pattern PACKAGE = Pattern.compile("\\bpackage=\"([^\"]+)\"");

    static List<AndroidLibrary> unpackAll(Path archives, Path into) throws IOException {
        List<AndroidLibrary> libraries = new ArrayList<>();
        for (Path archive : Folders.files(archives, "")) {
            Path folder = Files.createDirectories(into.resolve(archive.getFileName()));
            if (archive.toString().endsWith(".aar")) {
                try (FileSystem content = FileSystems.newFileSystem(archive)) {
                    Folders.copy(content.getPath("/"), folder);
                }
            } else {
                Files.copy(archive, folder.resolve("classes.jar"));
            }
            libraries.add(new AndroidLibrary(folder));
        }
        return libraries;
    }

    Optional<Path> part(String name) {
        return Optional.of(folder.resolve(name)).filter(Files::exists);
    }

    List<Path> jars() throws IOException {
        List<Path> jars = new ArrayList<>(Folders.files(folder.resolve("libs"), ".jar"));
        part("classes.jar").ifPresent(jars::add);
        return jars;
    }

    /** The package in which its code looks for the class {@code R}. */
    Optional<String> resourcePackage() throws IOException {
        Optional<Path> symbols = part("R.txt");
        return symbols.isPresent() && Files.size(symbols.get()) > 0
                ? Optional.of(packageOf(folder.resolve("AndroidManifest.xml")))
                : Optional.empty();
    }

    static String packageOf(Path manifest) throws IOException {
        Matcher name = PACKAGE.matcher(Files.readString(manifest));
        if (!name.find()) {
            throw new IOException(manifest + " names no package");
        }
        return name.group(1);
    }
}
