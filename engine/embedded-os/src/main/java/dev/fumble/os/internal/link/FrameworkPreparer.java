package dev.fumble.os.internal.link;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Makes the folder that workers of one API level boot from. Runs once, in a JVM of its own. */
public final class FrameworkPreparer {
    public static final String SHADOW_TABLE = "shadows.txt";

    private FrameworkPreparer() {}

    /** Takes the instrumented framework jar, its API level, the folder to fill, and "linked" or "stock". */
    public static void main(String[] arguments) throws IOException {
        Path androidJar = Path.of(arguments[0]);
        int api = Integer.parseInt(arguments[1]);
        Path out = Files.createDirectories(Path.of(arguments[2]));
        NativeFiles.unpack(androidJar, api, out);
        boolean linked = arguments[3].equals("linked");
        if (linked) {
            FrameworkResources.extract(androidJar, out);
        }
        try (FrameworkJar jar = new FrameworkJar(androidJar, api, linked)) {
            jar.write(out.resolve("framework.jar"));
            Files.write(out.resolve(SHADOW_TABLE), jar.shadowTable());
        }
    }
}
