package dev.fumble.apkbuilder.internal;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.CRC32;

/**
 * Turns the folder {@code APP} and the jars and AARs in {@code LIBRARIES} into {@code OUT/app.apk} and {@code
 * OUT/mapping.txt}. The folder holds {@code AndroidManifest.xml}, {@code rules.pro}, {@code res}, {@code java} and
 * {@code kotlin}. The compilers and the manifest merger must be on the class path.
 */
public final class BuildReleaseApk {
    private BuildReleaseApk() {}

    public static void main(String[] arguments) throws IOException {
        if (arguments.length != 4) {
            throw new IllegalArgumentException("Usage: BuildReleaseApk APP LIBRARIES OUT WORK");
        }
        Path app = Path.of(arguments[0]);
        Path libraries = Path.of(arguments[1]);
        Path apk = Files.createDirectories(Path.of(arguments[2])).resolve("app.apk");
        Path mapping = apk.resolveSibling("mapping.txt");
        Path work = Path.of(arguments[3]);
        Path stamp = work.resolve("inputs.txt");

        String inputs = describeInputs(app, libraries);
        if (List.of(apk, mapping, stamp).stream().allMatch(Files::exists)
                && Files.readString(stamp).equals(inputs)) {
            return;
        }
        Folders.empty(work);
        new ReleaseBuilder(app, AndroidLibrary.unpackAll(libraries, work.resolve("libraries")), work)
                .build(apk, mapping);
        Files.writeString(stamp, inputs);
    }

    /** By content, because a checkout or a fresh copy of the libraries changes dates, and a build takes minutes. */
    private static String describeInputs(Path app, Path libraries) throws IOException {
        List<String> lines = new ArrayList<>();
        for (Path root : List.of(app, libraries)) {
            for (Path file : Folders.files(root, "")) {
                lines.add(root.relativize(file) + " " + checksum(Files.readAllBytes(file)));
            }
        }
        ToolJars.all().forEach(jar -> lines.add(jar.getFileName().toString()));
        for (Class<?> step : List.of(ReleaseBuilder.class, AndroidLibrary.class)) {
            try (var code = step.getResourceAsStream(step.getSimpleName() + ".class")) {
                lines.add(step.getSimpleName() + " " + checksum(code.readAllBytes()));
            }
        }
        return String.join("\n", lines);
    }

    private static long checksum(byte[] content) {
        CRC32 crc = new CRC32();
        crc.update(content);
        return crc.getValue();
    }
}
