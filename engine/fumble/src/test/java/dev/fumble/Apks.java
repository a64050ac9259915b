package dev.fumble;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;

/** Copies the apps that the build made out of their jars. */
public final class Apks {
    private Apks() {}

    public static Path unpack(String name, Path folder) throws IOException {
        Path apk = folder.resolve(name);
        String home = name.startsWith("sample") ? "/dev/fumble/sample/" : "/dev/fumble/testapps/";
        try (InputStream in = Apks.class.getResourceAsStream(home + name)) {
            Files.copy(in, apk);
        }
        return apk;
    }
}
