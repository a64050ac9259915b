package dev.fumble.os.internal.graphics;

import java.awt.geom.Ellipse2D;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Loads what drawing needs from the host, which the sandbox would refuse later. */
public final class JavaGraphics {
    private static @Nullable TrueTypeFont font;

    private JavaGraphics() {}

    public static void load(Path fonts) throws IOException {
        font = new TrueTypeFont(Files.readAllBytes(fonts.resolve("Roboto-Regular.ttf")));
        // The JDK opens its native libraries for drawing, JPEG and colour profiles at their first use.
        Pixels sample = new Pixels(1, 1, Pixels.ARGB_8888);
        new Sheet(sample).draw(new Ellipse2D.Float(0, 0, 1, 1), new Pen());
        EncodedImage.of(EncodedImage.encode(sample, "jpeg")).orElseThrow().decode();
        java.awt.color.ColorSpace.getInstance(java.awt.color.ColorSpace.CS_GRAY).toRGB(new float[1]);
    }

    /** Every typeface is this one. */
    static TrueTypeFont font() {
        return Objects.requireNonNull(font);
    }
}
