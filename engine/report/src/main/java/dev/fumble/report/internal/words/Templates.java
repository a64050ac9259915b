package dev.fumble.report.internal.words;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Objects;

/** The fixed parts of the files that this module writes. */
public final class Templates {
    private Templates() {}

    /** With Unix line ends whatever the checkout had, since a browser hashes a script only after making them so. */
    public static String read(String name) {
        try (InputStream in = Objects.requireNonNull(
                Templates.class.getResourceAsStream("/dev/fumble/report/internal/" + name), name)) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8).replace("\r\n", "\n");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
