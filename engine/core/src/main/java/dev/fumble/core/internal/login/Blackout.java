package dev.fumble.core.internal.login;

import dev.fumble.core.FumbleException;
import dev.fumble.core.screen.Bounds;
import dev.fumble.core.screen.Widget;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import javax.imageio.ImageIO;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** Paints over the widgets of a screenshot that hold a secret. */
final class Blackout {
    private static final int BLACK = 0xff000000;

    private Blackout() {}

    static byte[] of(byte[] png, List<Widget> windows, Secrets secrets) {
        List<Bounds> boxes = new ArrayList<>();
        collect(windows, secrets, boxes);
        if (boxes.isEmpty()) {
            return png;
        }
        try {
            // These streams keep ImageIO from putting the picture in a temporary file.
            BufferedImage picture = ImageIO.read(new MemoryCacheImageInputStream(new ByteArrayInputStream(png)));
            if (picture == null) {
                throw new IOException("it is not a PNG image");
            }
            boxes.forEach(box -> fill(picture, box));
            ByteArrayOutputStream bytes = new ByteArrayOutputStream();
            try (ImageOutputStream out = new MemoryCacheImageOutputStream(bytes)) {
                ImageIO.write(picture, "png", out);
            }
            return bytes.toByteArray();
        } catch (IOException e) {
            throw new FumbleException("Cannot take the login's secrets out of a screenshot: " + e.getMessage(), e);
        }
    }

    private static void collect(List<Widget> widgets, Secrets secrets, List<Bounds> boxes) {
        for (Widget widget : widgets) {
            // An id is never drawn, but a widget that draws its own text may say it in its description.
            if (secrets.occurIn(widget.text())
                    || secrets.occurIn(widget.hint())
                    || secrets.occurIn(widget.description())) {
                boxes.add(widget.bounds());
            }
            collect(widget.children(), secrets, boxes);
        }
    }

    /** Pixel by pixel, because a Graphics needs the desktop's libraries. */
    private static void fill(BufferedImage picture, Bounds box) {
        for (int y = Math.max(0, box.top()); y < Math.min(picture.getHeight(), box.bottom()); y++) {
            for (int x = Math.max(0, box.left()); x < Math.min(picture.getWidth(), box.right()); x++) {
                picture.setRGB(x, y, BLACK);
            }
        }
    }
}
