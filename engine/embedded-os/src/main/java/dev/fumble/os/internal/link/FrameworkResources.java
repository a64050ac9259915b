package dev.fumble.os.internal.link;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/**
 * Android's own resources in a file of their own. From the framework jar, each worker would index tens of thousands
 * of classes and inflate a resource table of up to 30 MB.
 */
public final class FrameworkResources {
    private static final String FILE = "framework-res.apk";
    private static final String TABLE = "resources.arsc";
    private static final Pattern RESOURCE = Pattern.compile("resources\\.arsc|AndroidManifest\\.xml|(res|assets)/.*");

    private FrameworkResources() {}

    /** Where a worker finds the resources. A framework that is not linked has them only in Robolectric's jar. */
    public static Path find(Path frameworkFolder, Path androidJar) {
        Path own = frameworkFolder.resolve(FILE);
        return Files.exists(own) ? own : androidJar;
    }

    static void extract(Path androidJar, Path frameworkFolder) throws IOException {
        try (ZipFile jar = new ZipFile(androidJar.toFile());
                UncompressedZip out = new UncompressedZip(frameworkFolder.resolve(FILE))) {
            for (ZipEntry entry : Collections.list(jar.entries())) {
                if (RESOURCE.matcher(entry.getName()).matches()) {
                    try (InputStream in = jar.getInputStream(entry)) {
                        add(entry, in.readAllBytes(), out);
                    }
                }
            }
        }
    }

    /** Robolectric treats stored and deflated files differently, and on API 25 cannot close a stored one. */
    private static void add(ZipEntry entry, byte[] bytes, UncompressedZip out) {
        if (entry.getMethod() == ZipEntry.STORED || entry.getName().equals(TABLE)) {
            out.add(entry.getName(), bytes);
        } else {
            out.addAsDeflated(entry.getName(), bytes);
        }
    }
}
