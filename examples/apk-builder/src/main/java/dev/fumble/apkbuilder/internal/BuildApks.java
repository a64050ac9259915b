package dev.fumble.apkbuilder.internal;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;

/**
 * Turns each folder {@code APPS/name} into {@code OUT/name.apk}. A folder holds {@code AndroidManifest.xml}, {@code
 * java}, and perhaps {@code res} and {@code assets}, or is an overlay of another: see {@link Layers}.
 */
public final class BuildApks {
    private BuildApks() {}

    public static void main(String[] arguments) throws IOException {
        if (arguments.length != 3) {
            throw new IllegalArgumentException("Usage: BuildApks APPS OUT WORK");
        }
        Path out = Files.createDirectories(Path.of(arguments[1]));
        Path work = Files.createDirectories(Path.of(arguments[2]));
        ApkBuilder builder = new ApkBuilder(work);
        try (Stream<Path> folders = Files.list(Path.of(arguments[0]))) {
            for (Path app : folders.filter(Files::isDirectory).sorted().toList()) {
                Path apk = out.resolve(app.getFileName() + ".apk");
                Layers layers = Layers.of(app);
                if (!Files.exists(apk) || layers.changedSince(Files.getLastModifiedTime(apk))) {
                    builder.build(layers, apk);
                }
            }
        }
    }
}
