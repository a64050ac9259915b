package dev.fumble.report.internal.page;

import dev.fumble.report.internal.picture.Picture;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.Optional;

/** Puts pictures into the page until their share of it is used up. Later ones are linked, and need the folder. */
final class Gallery {
    /** Up to this many pictures keep their size. More are halved, which makes them a third as large. */
    private static final int MOST_AT_FULL_SIZE = 300;

    private static final int FULL_SIDE = 720;
    private static final int SIZE_OFFSET = 16;

    private final int side;
    private long charactersLeft;

    Gallery(long pictures, long characters) {
        side = pictures <= MOST_AT_FULL_SIZE ? FULL_SIDE : FULL_SIDE / 2;
        charactersLeft = characters;
    }

    /** A button that enlarges the picture, or a blank of its size. {@code link} is relative to the page. */
    void show(Html html, Optional<Path> file, String link, String description) {
        byte[] png = file.map(Gallery::read).orElse(new byte[0]);
        if (png.length < SIZE_OFFSET + 2 * Integer.BYTES) {
            html.leaf("div.shot.blank", "No picture");
            return;
        }
        int width = ByteBuffer.wrap(png).getInt(SIZE_OFFSET);
        int height = ByteBuffer.wrap(png).getInt(SIZE_OFFSET + Integer.BYTES);
        String source = link;
        if (charactersLeft > 0) {
            byte[] small = Math.max(width, height) <= side ? png : reduced(png);
            String data = "data:image/png;base64," + Base64.getEncoder().encodeToString(small);
            charactersLeft -= data.length();
            source = charactersLeft >= 0 ? data : link;
        }
        html.open(width > height ? "button.shot.wide" : "button.shot", "type", "button")
                .empty(
                        "img",
                        "src",
                        source,
                        "alt",
                        description,
                        "width",
                        "" + width,
                        "height",
                        "" + height,
                        "loading",
                        "lazy")
                .close();
    }

    /** The same bytes if they are no picture. */
    private byte[] reduced(byte[] png) {
        return Picture.decode(png).map(picture -> picture.within(side).encode()).orElse(png);
    }

    private static byte[] read(Path file) {
        try {
            return Files.readAllBytes(file);
        } catch (IOException unreadable) {
            return new byte[0];
        }
    }
}
